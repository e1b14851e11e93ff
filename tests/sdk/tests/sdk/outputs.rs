//! `Output`'s combinators.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use pulumi_args::Opaque;
use pulumi_args::testing::Inspect;

use super::*;

#[test]
fn map_and_its_relatives() {
    let text = Output::new("12");
    let counted: Output<i64> = Output::secret(5_000_000_000);
    assert_eq!((counted.value(), Output::secret(2).map(|n| n * 2).value()), (5_000_000_000, 4));
    assert_eq!(text.map(|text| text + "3").value(), "123");
    assert_eq!(text.try_map(|text| Ok(text.parse::<i64>()?)).value(), 12);
    assert_eq!(text.flat_map(|text| Output::new(text.len())).value(), 2);
    assert_eq!(text.zip(&Output::new(true)).value(), ("12".to_owned(), true));
    assert_eq!(Output::new((&text, 1, [true])).value(), ("12".to_owned(), 1, vec![true]));
    assert_eq!([&text, &text].into_iter().cloned().collect::<Output<Vec<_>>>().value(), ["12", "12"]);
    assert_eq!(Output::new(None::<String>).unwrap_or("x").value(), "x");
    let address = Output::new("10.0.0.1").try_map(|text| Ok(Opaque(text.parse::<std::net::Ipv4Addr>()?)));
    assert!(address.map(|Opaque(address)| address.is_private()).value());
}

#[test]
fn interpolate_is_format_for_outputs() {
    let (host, port, width) = (Output::new("example.com"), Output::new(80), 4);
    let owned = String::from("path");
    assert_eq!(interpolate!("{host}:{}/{owned}", port).value(), "example.com:80/path");
    assert_eq!(interpolate!("{{{0}{0}}} {name}", &port, name = Tier::Premium).value(), "{8080} premium-v2");
    assert_eq!(interpolate!("{port:0width$} {:.1} {host:?}", 0.25_f64 * 2.0).value(), "0080 0.5 \"example.com\"");
    assert_eq!(interpolate!("{}", std::net::Ipv4Addr::LOCALHOST).value(), "127.0.0.1");
    assert_eq!(interpolate!("no holes").value(), "no holes");
    assert_eq!((owned.as_str(), host.value().as_str()), ("path", "example.com"));
    assert!(interpolate!("{}", Output::secret("x")).is_secret());
    assert!(interpolate!("{}", Secret::new("x")).is_secret());
    assert!(!interpolate!("{host}{}", Output::<i64>::unknown()).is_known());
}

#[test]
fn json_documents() {
    let document = to_json(map! { "b" => list![1, Output::new("x")], "a" => Output::secret(true) });
    assert_eq!(document.value(), r#"{"a":true,"b":[1,"x"]}"#);
    assert!(document.is_secret());
    assert!(!to_json([Output::<i64>::unknown()]).is_known());
}

#[test]
fn a_part_keeps_only_its_own_marks() {
    let pools = Output::new([PoolArgs::builder()
        .name("a")
        .node_count(Output::<i64>::unknown())
        .auth_with(|a| a.user("me").password("x"))]);
    assert!(pools.is_secret() && !pools.is_known());
    let name = field!(pools[0].name);
    assert!(name.is_known() && !name.is_secret());
    assert_eq!(field!(pools[0].auth.user).value().as_deref(), Some("me"));
    assert!(field!(pools[0].auth.password).is_secret());
    assert!(field!((pools.as_secret())[0].name).is_secret());
    assert!(pools.get(1).value().is_none());
}

#[test]
fn flat_map_joins_marks_from_every_side() {
    let mut result = None;
    let test = Test::preview().mock::<Server>(|server| server.output("name", "known"));
    let run = test.run(async |ctx| {
        let (a, b) = (Server::new(&ctx, "a", |a| a), Server::new(&ctx, "b", |a| a));
        result = Some(a.name.flat_map(move |_| b.key));
        Ok(())
    });
    run.unwrap();
    let result = result.unwrap();
    assert!(result.is_secret() && !result.is_known());
    assert_eq!(result.dependencies(), ["a", "b"]);
}

#[test]
fn a_dropped_callback_is_waited_for_and_its_resource_is_kept() {
    let plan = Test::update().run(async |ctx| {
        let inner = ctx.clone();
        drop(Server::new(&ctx, "first", |a| a.name("x")).name.map_async(async move |name| {
            tokio::time::sleep(Duration::from_millis(30)).await;
            Server::new(&inner, "late", |a| a.name(name));
            Ok(())
        }));
        let inner = ctx.clone();
        ctx.spawn(async move {
            tokio::time::sleep(Duration::from_millis(10)).await;
            Ok(Server::new(&inner, "spawned", |a| a))
        });
        Ok(())
    });
    let names: Vec<_> = plan.unwrap().resources().iter().map(|resource| resource.name.clone()).collect();
    assert_eq!(names, ["first", "spawned", "late"]);
}

#[test]
fn a_thread_that_holds_the_context_is_waited_for() {
    let plan = Test::update().run(async |ctx| {
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(50));
            Server::new(&ctx, "late", |a| a);
        });
        Ok(())
    });
    assert_eq!(plan.unwrap().resources().len(), 1);
}

#[test]
fn no_callback_runs_on_an_unknown() {
    let ran = Arc::new(AtomicBool::new(false));
    let flag = ran.clone();
    let plan = Test::preview().run(async |ctx| {
        // The input of the same name is not passed off as the output.
        ctx.export(
            "out",
            Server::new(&ctx, "a", |a| a.name("x")).name.map(move |_| flag.store(true, Ordering::SeqCst)),
        );
        Ok(())
    });
    assert!(!plan.unwrap().export::<Value>("out").is_known() && !ran.load(Ordering::SeqCst));
}

#[test]
fn a_resource_made_in_a_callback_can_be_read() {
    let plan = Test::update().run(async |ctx| {
        let inner = ctx.clone();
        let second = Server::new(&ctx, "a", |a| a.name("x"))
            .name
            .map(move |name| Server::new(&inner, "b", |a| a.name(name + "y")));
        Server::new(&ctx.options().depends_on(&second), "c", |a| a.name(field!(second.name)));
        Ok(())
    });
    let plan = plan.unwrap();
    assert_eq!(plan.args::<Server>("c").name.value(), "xy");
    assert_eq!(plan.resource::<Server>("c").dependencies, ["a", "b"]);
}

#[test]
fn long_chains_need_no_stack() {
    let plan = Test::update().run(async |ctx| {
        let start = Server::new(&ctx, "a", |a| a.size(0)).size.required();
        ctx.export("mapped", (0..100_000).fold(start.clone(), |count, _| count.map(|count| count + 1)));
        ctx.export("flattened", (0..20_000).fold(start.clone(), |count, _| start.flat_map(move |_| count)));
        let last = (0..2_000)
            .fold(start, |size, index| Server::new(&ctx, format!("link-{index}"), |a| a.size(size)).size.required());
        ctx.export("linked", last);
        Ok(())
    });
    let plan = plan.unwrap();
    assert_eq!(["mapped", "flattened", "linked"].map(|name| plan.export::<i64>(name).value()), [100_000, 0, 0]);
}

fn nested(depth: usize) -> Value {
    (0..depth).fold(Value::new("leaf"), |inner, _| Value::new(map! { "next" => inner }))
}

#[test]
fn deep_values_work_up_to_the_limit_and_are_refused_past_it() {
    let plan = Test::update().run(async |ctx| {
        let echoed = Server::new(&ctx, "a", |a| a.extra(nested(398))).extra;
        ctx.export("out", echoed.map(|value| value));
        ctx.export("json", to_json(&echoed));
        Ok(())
    });
    let plan = plan.unwrap();
    assert_eq!((0..398).fold(plan.export::<Value>("out"), |value, _| value.at("next")).value().as_str(), Some("leaf"));
    assert_mentions(&plan.to_string(), &["\"leaf\""]);
    let message = failure(Test::update(), async |ctx| {
        Server::new(&ctx, "a", |a| a.extra(nested(100_000)));
        Ok(())
    });
    assert_mentions(&message, &["more than 400 levels", "Server `a`"]);
}

#[test]
fn convert_reads_a_value_as_another_type_and_keeps_its_marks() {
    let plan = Test::update().run(async |ctx| {
        let pool = Output::new(Value::new(map! { "name" => "web", "state" => "ready" }));
        ctx.export("count", field!((pool.convert::<PoolArgs>()).node_count));
        ctx.export("port", Output::secret("8080").convert::<i64>());
        let outline = Value::new(map! { "kind" => Output::secret("circle"), "size" => 1 });
        ctx.export("tagged", Output::new(outline).convert::<Outline>());
        ctx.export("text", Output::new([1.5, 2.0]).convert::<Vec<String>>());
        Ok(())
    });
    let plan = plan.unwrap();
    assert_eq!(["count", "port"].map(|name| plan.export::<i64>(name).value()), [2, 8080]);
    assert!(plan.export::<i64>("port").is_secret() && plan.export::<Value>("tagged").is_secret());
    assert_eq!(plan.export::<Vec<String>>("text").value(), ["1.5", "2"]);

    let message = failure(Test::update(), async |ctx| {
        Server::new(&ctx, "a", |a| a.size(Output::secret("hunter2").convert::<i64>()));
        Ok(())
    });
    assert_mentions(&message, &["cannot convert", "Server `a`"]);
    assert!(!message.contains("hunter2"), "{message}");
}
