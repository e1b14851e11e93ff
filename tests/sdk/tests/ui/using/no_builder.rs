use pulumi_args::prelude::*;

#[derive(Clone, PulumiObject)]
struct Endpoint {
    host: String,
}

#[derive(Clone, PulumiArgs)]
struct Args {
    endpoint: Option<Output<Endpoint>>,
}

fn main() {
    let _ = Args::builder().endpoint_with(|e| e);
}
