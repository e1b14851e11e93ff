use pulumi_args::prelude::*;

type Maybe<T> = Option<T>;

#[derive(Clone, PulumiArgs)]
struct Args {
    hidden: Maybe<i32>,
    #[pulumi(optional)]
    not_really: Output<i32>,
}

fn main() {}
