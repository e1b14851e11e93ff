#![deny(warnings)]
use pulumi_args::prelude::*;

#[derive(Clone, Debug, PulumiArgs)]
struct Args {
    #[deprecated = "use `zones`"]
    zone: Option<Output<String>>,
}

fn main() {
    let _ = Args::builder().zone("a");
}
