use pulumi_args::prelude::*;

fn main() {
    let name = Output::new("a");
    let _ = interpolate!("{} {}", name);
    let _ = interpolate!("nothing", name);
    let _ = interpolate!("{server.name}");
    let _ = interpolate!("{name");
}
