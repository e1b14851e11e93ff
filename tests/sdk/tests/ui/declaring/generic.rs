use pulumi_args::prelude::*;

#[derive(Clone, PulumiArgs)]
struct A<T = String>
where
    T: Clone,
{
    x: Option<T>,
}

fn main() {
    let _: A<String> = A::<String>::builder().x("x").build();
}
