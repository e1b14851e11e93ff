use pulumi_args::prelude::*;

#[derive(Clone, PulumiArgs)]
struct Wide {
    f00: Output<String>,
    f01: Output<String>,
    f02: Output<String>,
    f03: Output<String>,
    f04: Output<String>,
    f05: Output<String>,
    f06: Output<String>,
    f07: Output<String>,
    f08: Output<String>,
    f09: Output<String>,
    f10: Output<String>,
    f11: Output<String>,
    f12: Output<String>,
    f13: Output<String>,
    f14: Output<String>,
    f15: Output<String>,
    f16: Output<String>,
    f17: Output<String>,
    f18: Output<String>,
    f19: Output<String>,
}

fn main() {
    Wide::builder()
        .f00("x")
        .f01("x")
        .f02("x")
        .f04("x")
        .f05("x")
        .f06("x")
        .f07("x")
        .f08("x")
        .f09("x")
        .f10("x")
        .f11("x")
        .f12("x")
        .f13("x")
        .f14("x")
        .f15("x")
        .f16("x")
        .f18("x")
        .f19("x")
        .build();
}
