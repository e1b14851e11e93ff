//! This crate does not depend on `pulumi-args`, so any path that ignores `crate = …` fails to compile.
#![forbid(missing_docs)]

use pulumi_args_tests::runtime::prelude::*;

/// An enum.
#[derive(Clone, PulumiEnum)]
#[pulumi(crate = pulumi_args_tests::runtime)]
pub enum Tier {
    /// A value.
    Basic,
}

/// An object.
#[derive(Clone, PulumiObject)]
#[pulumi(crate = "pulumi_args_tests::runtime")]
pub struct Dot {
    #[pulumi(constant = "dot")]
    kind: String,
}

/// A union.
#[derive(Clone, PulumiUnion)]
#[pulumi(crate = pulumi_args_tests::runtime, tag = "kind")]
pub enum Mark {
    /// A member.
    Dot(Dot),
}

/// Args.
#[derive(Clone, PulumiArgs)]
#[pulumi(crate = pulumi_args_tests::runtime)]
pub struct Args {
    name: Output<String>,
    #[pulumi(default = Tier::Basic)]
    tier: Tier,
    children: Option<Output<Vec<Args>>>,
}

/// A resource.
#[derive(Clone, PulumiResource)]
#[pulumi(crate = pulumi_args_tests::runtime, token = "a:b:Thing", version = "1.0.0", args = Args)]
pub struct Thing {
    urn: Urn,
    /// An output.
    pub name: Output<String>,
}

/// A function.
#[derive(Clone, PulumiFunction)]
#[pulumi(crate = pulumi_args_tests::runtime, token = "a:b:find", args = Args, returns = Mark)]
pub struct Find;

#[test]
fn everything_works_through_the_reexport() {
    use pulumi_args_tests::runtime::testing::{Inspect, Test};
    let plan = Test::update().run(async |ctx| {
        let thing = Thing::new(&ctx, "thing", |a| a.name("a").children_with(|child| child.name("b")));
        ctx.export("name", interpolate!("{}!", field!(thing.name)));
        Ok(())
    });
    assert_eq!(plan.unwrap().export::<String>("name").value(), "a!");
}
