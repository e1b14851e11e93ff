//! Each Kotlin overload, in its Rust form.

use std::collections::{BTreeMap, HashMap};

use pulumi_args::testing::Inspect;
use serde_json::json;

use super::*;

fn server() -> Builder<ServerArgs> {
    ServerArgs::builder()
}

#[track_caller]
fn all_send(expected: Json, builders: impl IntoIterator<Item = Builder<ServerArgs>>) {
    for (index, builder) in builders.into_iter().enumerate() {
        assert_eq!(sent(builder), expected, "form number {index}");
    }
}

#[test]
#[allow(clippy::needless_borrows_for_generic_args, reason = "references are among the forms under test")]
fn text_in_every_form() {
    let (text, output) = (String::from("a"), Output::new("a"));
    all_send(
        json!({"name": "a"}),
        [
            server().name("a"),
            server().name(&text),
            server().name(text.clone()),
            server().name(&output),
            server().name(output.clone()),
            server().name(Some("a")),
            server().name(Some(&output)),
            server().name(&Some(text.clone())),
            server().name(Output::new(Some("a"))),
            server().name(output.map(|_| "a")),
            server().name("b").name("a"),
        ],
    );
}

#[test]
fn none_unsets() {
    let set = || server().name("a");
    all_send(json!({}), [set().name(Unset), set().name(None::<&str>), set().name(Output::new(None::<String>))]);
}

#[test]
fn integer_literals_take_the_type_of_the_property() {
    assert_eq!(sent(server().size(5_000_000_000).ratio(2)), json!({"size": 5_000_000_000_i64, "ratio": 2}));
    assert_eq!(sent(server().size(Some(5_000_000_000)).ratio(0.5)), json!({"size": 5_000_000_000_i64, "ratio": 0.5}));
    assert_eq!(sent(server().ports([5_000_000_000])), json!({"ports": [5_000_000_000_i64]}));
    all_send(
        json!({"size": 3}),
        [server().size(Output::new(3)), server().size(Output::new("abc").map(|text| text.len()))],
    );
}

#[test]
fn string_or_enum() {
    let either = || Either::<String, Tier>::Right(Tier::Premium);
    all_send(
        json!({"tier": "premium-v2"}),
        [
            server().tier("premium-v2"),
            server().tier(Tier::Premium),
            server().tier(Either::Right(Tier::Premium)),
            server().tier(Output::secret(Either::Right(Tier::Premium)).unsecret()),
            server().tier(Either::Left("premium-v2".to_owned())),
            server().tier(Output::new(either())),
            server().tier(Output::new("premium-v2")),
            server().tier(Output::new(Tier::Premium)),
            server().tier(Some(Tier::Premium)),
        ],
    );
}

#[test]
fn strict_and_numeric_enums() {
    let expected = json!({"strictTier": "Basic", "copies": 3});
    assert_eq!(sent(server().strict_tier(Tier::Basic).copies(Output::new(Copies::Three))), expected);
}

#[test]
fn nested_args_in_every_form() {
    let auth = || AuthArgs::builder().user("me");
    let built = auth().build();
    all_send(
        json!({"auth": {"user": "me"}}),
        [
            server().auth(auth()),
            server().auth(&built),
            server().auth(built.clone()),
            server().auth(Output::new(&built)),
            server().auth(Some(auth())),
            server().auth_with(|a| a.user("me")),
            server().auth_with(|_| built.clone()),
            server().auth(Output::new("me").map(|user| AuthArgs::builder().user(user))),
        ],
    );
}

#[test]
#[allow(clippy::needless_borrows_for_generic_args, reason = "references are among the forms under test")]
fn lists_in_every_form() {
    let (a, b, owned) = (Output::new("a"), Output::new("b"), vec!["a".to_owned(), "b".to_owned()]);
    all_send(
        json!({"zones": ["a", "b"]}),
        [
            server().zones(["a", "b"]),
            server().zones(&["a", "b"][..]),
            server().zones(&owned),
            server().zones(owned.clone()),
            server().zones([&a, &b]),
            server().zones(vec![a.clone(), b.clone()]),
            server().zones(Output::new(&owned)),
            server().zones(each("a,b".split(','))),
            server().zones(list!["a", b]),
            server().zones(Output::all([&a, &b])),
        ],
    );
}

#[test]
fn lists_of_objects_by_closure() {
    let pool = |name| PoolArgs::builder().name(name);
    all_send(
        json!({"pools": [{"name": "a", "nodeCount": 2}, {"name": "b", "nodeCount": 2}]}),
        [
            server().pools_with(|p| p.name("a")).pools_with(|p| p.name("b")),
            server().pools_each(["a", "b"], |p, name| p.name(name)),
            server().pools([pool("a"), pool("b")]),
            server().pools(list![pool("a").build(), Output::new(pool("b"))]),
            server().pools(Output::new([pool("a")])).pools_with(|p| p.name("b")),
            server().pools_with(|p| p.name("replaced")).pools([pool("a")]).pools_each(["b"], |p, name| p.name(name)),
        ],
    );
}

#[test]
fn maps_in_every_form() {
    let (one, two) = (Output::new("1"), Output::new("2"));
    all_send(
        json!({"tags": {"a": "1", "b": "2"}}),
        [
            server().tags([("a", "1"), ("b", "2")]),
            server().tags(vec![("b".to_owned(), &two), ("a".to_owned(), &one)]),
            server().tags(BTreeMap::from([("a", "1"), ("b", "2")])),
            server().tags(HashMap::from([("a".to_owned(), one.clone()), ("b".to_owned(), two.clone())])),
            server().tags(Output::new(BTreeMap::from([("a", "1"), ("b", "2")]))),
            server().tags(Output::new([("a", "1"), ("b", "2")])),
            server().tags([(Output::new("a"), "1"), (Output::new("b"), "2")]),
            server().tags(map! { "a" => "1", "b" => two }),
        ],
    );
    assert_eq!(sent(server().tables([[("a", 1)], [("b", 2)]])), json!({"tables": [{"a": 1}, {"b": 2}]}));
    let pools =
        server().pools_by_name_with("x", |p| p.name("a")).pools_by_name_with("y", |p| p.name("b").node_count(0));
    assert_eq!(
        sent(pools),
        json!({"poolsByName": {"x": {"name": "a", "nodeCount": 2}, "y": {"name": "b", "nodeCount": 0}}})
    );
}

#[test]
fn empty_is_sent_and_unset_is_not() {
    assert_eq!(sent(server()), json!({}));
    assert_eq!(sent(server().zones(Empty).tags(Empty)), json!({"zones": [], "tags": {}}));
    assert_eq!(
        sent(server().zones(Vec::<String>::new()).tags(Vec::<(&str, &str)>::new())),
        json!({"zones": [], "tags": {}})
    );
    assert_eq!(sent(server().pools_each(0..0, |p, _| p.name("never"))), json!({"pools": []}));
}

#[test]
fn unions_take_any_member_and_fill_in_the_tag() {
    let circle = || CircleArgs::builder().size(1);
    all_send(
        json!({"outline": {"kind": "circle", "size": 1}}),
        [
            server().outline(circle()),
            server().outline(Outline::Circle(circle().build())),
            server().outline(Output::new(circle())),
        ],
    );
    assert_eq!(sent(server().port(80)), json!({"port": 80}));
    assert_eq!(sent(server().port("http")), json!({"port": "http"}));
    assert_eq!(sent(server().port(["a"])), json!({"port": ["a"]}));
}

#[test]
fn any_takes_anything() {
    let expected = json!({"extra": {"a": [1, true, "x"], "b": {}}});
    all_send(
        expected.clone(),
        [
            server().extra(&expected["extra"]),
            server().extra(map! { "a" => list![1, true, Output::new("x")], "b" => map! {} }),
        ],
    );
    assert_eq!(sent(server().extra(AuthArgs::builder().user("me"))), json!({"extra": {"user": "me"}}));
}

#[test]
fn recursive_types() {
    let rule = server().rule_with(|r| r.all_of_with(|r| r.not_with(|r| r.name("deep"))));
    assert_eq!(sent(rule), json!({"rule": {"allOf": [{"not": {"name": "deep"}}]}}));
    assert_eq!(RuleArgs::builder().not_with(|r| r.name("x")).build().not.unwrap().name.value(), "x");
}

#[test]
fn plain_fields_are_readable_at_once() {
    let args = server().region("eu").hosts([Output::new("a")]).pin("1234").build();
    assert_eq!(args.region.as_deref(), Some("eu"));
    assert_eq!(args.pin.as_ref().unwrap().expose(), "1234");
    assert_eq!(sent(args.to_builder()), json!({"region": "eu", "hosts": ["a"], "pin": "[secret]"}));
}

#[test]
fn args_are_ordinary_structs() {
    let mut pool = PoolArgs::builder().name("a").build();
    assert!(pool.node_count.is_none());
    pool.auth = Some(AuthArgs { user: "me".into(), password: Some("hunter2".into()) }.into());
    let copy = pool.to_builder().name("b").node_count(5).build();
    let auth = json!({"user": "me", "password": "[secret]"});
    let expected =
        json!({"pools": [{"name": "a", "nodeCount": 2, "auth": auth}, {"name": "b", "nodeCount": 5, "auth": auth}]});
    assert_eq!(sent(server().pools([pool, copy])), expected);
}

#[test]
fn a_default_also_replaces_an_output_that_turns_out_empty() {
    let plan = Test::update().run(async |ctx| {
        let first = Server::new(&ctx, "first", |a| a);
        Server::new(&ctx, "second", |a| a.pools_with(|p| p.name("a").node_count(&first.size)).size(&first.size));
        Ok(())
    });
    assert_eq!(inputs(&plan.unwrap(), "second"), json!({"pools": [{"name": "a", "nodeCount": 2}]}));
}

#[test]
fn defaults_from_expressions_and_the_environment() {
    #[derive(Clone, PulumiArgs)]
    struct Defaults {
        #[pulumi(default = Tier::Premium)]
        tier: Output<Either<String, Tier>>,
        #[pulumi(default = ["a", "b"])]
        zones: Vec<String>,
        #[pulumi(default = -1.5)]
        ratio: f64,
        // Cargo sets these two for tests.
        #[pulumi(env("PULUMI_ARGS_NEVER_SET", "CARGO_PKG_VERSION_MINOR"), default = 99)]
        minor: i64,
        #[pulumi(env("CARGO_PKG_NAME"))]
        package: Option<Output<String>>,
    }
    let minor: i64 = env!("CARGO_PKG_VERSION_MINOR").parse().unwrap();
    let expected = json!({"tier": "premium-v2", "zones": ["a", "b"], "ratio": -1.5, "minor": minor, "package": env!("CARGO_PKG_NAME")});
    assert_eq!(serde_json::to_value(Defaults::builder().build()).unwrap(), expected);
}

#[test]
fn a_helper_can_pass_any_input_on() {
    fn named(name: impl Input<String>) -> Builder<ServerArgs> {
        server().name(name)
    }
    all_send(json!({"name": "a"}), [named("a"), named(Output::new("a"))]);
}

#[test]
fn a_helper_can_take_a_builder_in_any_state() {
    fn large<S: 'static>(pool: Builder<PoolArgs, S>) -> Builder<PoolArgs, S> {
        pool.node_count(9)
    }
    let (named, built) = (PoolArgs::builder().name("a"), PoolArgs::builder().name("a").build());
    all_send(
        json!({"pools": [{"name": "a", "nodeCount": 9}]}),
        [
            server().pools_with(|p| large(p).name("a")),
            server().pools([large(named)]),
            server().pools([large(built.to_builder())]),
        ],
    );
}

#[test]
fn a_resource_gives_back_its_args() {
    let run = Test::preview().run(async |ctx| {
        let server = Server::new(&ctx, "server", |a| a.name("a").region("eu"));
        assert_eq!((server.args().name.value(), server.args().region), ("a".to_owned(), Some("eu".to_owned())));
        Ok(())
    });
    run.unwrap();
}

#[test]
fn a_builder_of_very_many_calls_is_dropped_without_recursion() {
    let long = (0..100_000).fold(server(), |builder, _| builder.pools_with(|p| p.name("a")));
    assert_eq!(long.build().pools.value().len(), 100_000);
}
