use pulumi_args::prelude::*;
use pulumi_args_tests::shapes::*;

fn main() {
    let _ = AuthArgs::builder().user(Some("me"));
    let _ = AuthArgs::builder().user(Output::new(Some("me")));
    let _ = AuthArgs::builder().user(Unset);
}
