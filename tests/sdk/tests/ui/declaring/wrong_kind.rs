use pulumi_args::prelude::*;

#[derive(Clone, PulumiArgs)]
enum NotAStruct {}

#[derive(Clone, PulumiArgs)]
struct Tuple(String);

#[derive(Clone, PulumiEnum)]
struct NotAnEnum {}

#[derive(Clone, PulumiEnum)]
enum Holding {
    Text(String),
}

#[derive(Clone, PulumiUnion)]
enum Members {
    Nothing,
    Text(String),
    Again(String),
}

fn main() {}
