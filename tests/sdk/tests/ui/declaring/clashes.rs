use pulumi_args::prelude::*;

#[derive(Clone, PulumiArgs)]
struct Args {
    node_count: Option<Output<i64>>,
    #[pulumi(rename = "nodeCount")]
    nodes: Option<Output<i64>>,
}

#[derive(Clone, PulumiEnum)]
enum Tier {
    Basic,
    #[pulumi(rename = "Basic")]
    Free,
}

#[derive(Clone, PulumiArgs)]
struct Circle {
    #[pulumi(constant = "circle")]
    kind: String,
}

#[derive(Clone, PulumiArgs)]
struct Disc {
    #[pulumi(constant = "circle")]
    kind: String,
}

#[derive(Clone, PulumiArgs)]
struct Square {
    kind: Output<String>,
}

#[derive(Clone, PulumiUnion)]
#[pulumi(tag = "kind")]
enum Outline {
    Circle(Circle),
    Disc(Disc),
    Square(Square),
}

fn main() {}
