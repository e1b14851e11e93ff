use pulumi_args::prelude::*;

#[derive(Clone)]
struct Forgotten;

#[derive(Clone, PulumiArgs)]
struct Args {
    inner: Option<Output<Forgotten>>,
    needed: Output<Vec<Forgotten>>,
}

fn main() {}
