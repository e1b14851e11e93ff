use pulumi_args_tests::shapes::*;

fn main() {
    let _ = ServerArgs::builder().name(3);
    let _ = ServerArgs::builder().size(0.5);
}
