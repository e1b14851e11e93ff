//! Components, and what their children inherit.

use pulumi_args::testing::Inspect;

use super::*;

#[test]
fn children_inherit_parent_providers_and_protection() {
    let plan = Test::update().run(async |ctx| {
        let provider = Provider::new(&ctx, "eu", |a| a.region("eu"));
        let pair = Pair::new(&ctx.options().provider(&provider).protect(true), "pair", |a| a.prefix("p"));
        Thing::new(&pair.options().protect(false), "thing", |a| a);
        ctx.export("names", &pair.names);
        ctx.export("prefix", &pair.prefix);
        Ok(())
    });
    let plan = plan.unwrap();
    let (child, thing) = (plan.resource::<Server>("pair-1"), plan.resource::<Thing>("thing"));
    assert_eq!(child.urn, "urn:pulumi:test::project::acme:index:Pair$acme:index:Server::pair-1");
    assert_eq!((child.options.provider.as_deref(), child.options.protect), (Some("eu"), true));
    assert_eq!(
        (thing.parent.as_deref(), thing.options.provider.as_deref(), thing.options.protect),
        (Some("pair"), None, false)
    );
    assert_eq!(plan.export::<Vec<String>>("names").value(), ["p0", "p1"]);
    assert!(plan.export::<String>("prefix").is_secret());
    assert!(plan.resource::<Pair>("pair").outputs.get("prefix").unwrap().is_secret());
}

#[test]
fn a_component_stands_for_its_descendants() {
    let plan = Test::update().run(async |ctx| {
        let pair = Pair::new(&ctx, "pair", |a| a.prefix("p"));
        Pair::new(&pair, "inner", |a| a.prefix("i").count(1));
        let inside = pair.options().depends_on(&pair);
        Server::new(&inside, "first", |a| a);
        Server::new(&inside, "second", |a| a);
        Server::new(&ctx.options().depends_on(&pair), "outsider", |a| a);
        Ok(())
    });
    let plan = plan.unwrap();
    assert_eq!(plan.resource::<Server>("first").dependencies, ["inner-0", "pair-0", "pair-1"]);
    assert_eq!(plan.resource::<Server>("outsider").dependencies, ["first", "inner-0", "pair-0", "pair-1", "second"]);
}

#[test]
fn an_error_in_a_component_names_it() {
    let message = failure(Test::update(), async |ctx| {
        ctx.export("names", Pair::new(&ctx, "pair", |a| a.prefix("p").count(-1)).names);
        Ok(())
    });
    assert_mentions(&message, &["out of range", "shapes.rs:", "while building acme:index:Pair `pair`"]);
    assert_eq!(message.matches("out of range").count(), 1);
}
