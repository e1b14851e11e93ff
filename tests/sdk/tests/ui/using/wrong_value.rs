use pulumi_args::prelude::*;
use pulumi_args_tests::shapes::*;

struct Mine;

fn main() {
    let server = ServerArgs::builder;
    let _ = server().name(true);
    let _ = server().size("three");
    let _ = server().size(3_u16);
    let _ = server().strict_tier("Basic");
    let _ = server().tier(Copies::One);
    let _ = server().zones("a");
    let _ = server().zones([true]);
    let _ = server().auth(Output::new("me"));
    let _ = server().name(Mine);
    let _ = server().zones(["a"].iter());
    let _ = server().region(Output::new("eu"));
}
