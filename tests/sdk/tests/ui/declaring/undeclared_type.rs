use pulumi_args::prelude::*;

#[derive(Clone)]
struct Forgotten;

#[derive(Clone, PulumiArgs)]
struct Args {
    inner: Option<Output<Forgotten>>,
    needed: Output<Vec<Forgotten>>,
}

#[derive(Clone, PulumiArgs)]
struct Mixed {
    name: Output<String>,
    plain: Option<Forgotten>,
}

#[derive(Clone, PulumiObject)]
struct Object {
    name: String,
    inner: Vec<Forgotten>,
}

#[derive(Clone, PulumiResource)]
#[pulumi(token = "acme:index:Thing", args = Forgotten)]
struct Thing {
    urn: Urn,
}

fn main() {}
