use pulumi_args::prelude::*;
use pulumi_args_tests::shapes::*;

fn show(server: &Server, ctx: &Context) {
    println!("{}", server.name);
    let _ = interpolate!("{}", server.size);
    let _ = field!(server.endpoint.address);
    let _ = server.name.map(std::path::PathBuf::from);
    let _ = ctx.options().depends_on(&server.name);
}

fn main() {}
