//! What providers really send back.

use pulumi_args::testing::Inspect;

use super::*;

fn sloppy() -> Test {
    Test::update().mock::<Server>(|server| {
        server
            .output("endpoint", map! { "ip" => "x", "fqdn" => Unset, "extra" => 1, "port" => "eighty", "token" => "t" })
    })
}

#[test]
fn a_bad_field_spoils_no_sibling() {
    let plan = sloppy().run(async |ctx| {
        let server = Server::new(&ctx, "a", |a| a);
        drop(field!(server.endpoint.fqdn));
        ctx.export("ip", field!(server.endpoint.ip));
        ctx.export("token", field!(server.endpoint.token));
        ctx.export("whole", &server.endpoint);
        ctx.export("absent", field!(server.backups[0].ip).unwrap_or("none"));
        Ok(())
    });
    let plan = plan.unwrap();
    assert_eq!([plan.export::<String>("ip").value(), plan.export("absent").value()], ["x", "none"]);
    assert!(!plan.export::<String>("ip").is_secret() && plan.export::<String>("token").is_secret());
    assert!(plan.export::<Value>("whole").at("token").is_secret());
}

#[test]
fn using_a_bad_field_names_the_resource_the_path_and_the_line() {
    let message = failure(sloppy(), async |ctx| {
        let server = Server::new(&ctx, "a", |a| a);
        Server::new(&ctx, "b", |a| a.zones([field!(server.endpoint.fqdn)]));
        Ok(())
    });
    assert_mentions(
        &message,
        &["Server `a`", "`endpoint.fqdn` is missing", "`zones[0]` of acme:index:Server `b`", "replies.rs:"],
    );
    let message = failure(sloppy(), async |ctx| {
        Server::new(&ctx, "a", |a| a).endpoint.map(|endpoint| endpoint.ip);
        Ok(())
    });
    assert_mentions(&message, &["`endpoint.port` must be a whole number, not text", "replies.rs:"]);
}

#[test]
fn what_a_preview_leaves_out_is_unknown() {
    let test = Test::preview().mock::<Server>(|server| server.output("endpoint", map! { "ip" => "x" }));
    let plan = test.run(async |ctx| {
        let server = Server::new(&ctx, "a", |a| a);
        ctx.export("fqdn", field!(server.endpoint.fqdn));
        ctx.export("whole", server.endpoint.map(|endpoint| endpoint.fqdn));
        ctx.export("key", &server.key);
        Ok(())
    });
    let plan = plan.unwrap();
    assert!(["fqdn", "whole", "key"].iter().all(|name| !plan.export::<String>(name).is_known()));
    assert!(plan.export::<String>("key").is_secret());
}

#[test]
fn integers_are_never_clamped_or_rounded() {
    for serial in [3e9, 3e18] {
        let plan = Test::update().mock::<Server>(move |server| server.output("serial", serial)).run(async |ctx| {
            ctx.export("serial", Server::new(&ctx, "a", |a| a).serial.map(|serial| serial.to_string()));
            Ok(())
        });
        assert_eq!(plan.unwrap().export::<String>("serial").value(), (serial as i64).to_string());
    }
    let message = failure(Test::update(), async |ctx| {
        Server::new(&ctx, "a", |a| a.ports([1, (1 << 53) + 1]));
        Ok(())
    });
    assert_mentions(&message, &["`ports[1]` cannot be sent", "2^53"]);
}

#[test]
fn the_tag_picks_the_variant() {
    let plan = Test::update().run(async |ctx| {
        let server = Server::new(&ctx, "a", |a| a.outline(SquareArgs::builder().size(2)));
        ctx.export("square", server.outline.map(|outline| matches!(outline, Some(Outline::Square(_)))));
        Ok(())
    });
    assert!(plan.unwrap().export::<bool>("square").value());
}

#[test]
fn values_that_the_engine_would_misread_are_refused() {
    let refused = |extra: Value| {
        failure(Test::preview(), async |ctx| {
            Server::new(&ctx, "a", |a| a.extra(extra));
            Ok(())
        })
    };
    assert_mentions(
        &refused(Value::new(["04da6b54-80e4-46f7-96ec-b56ff0331ba9"])),
        &["`extra[0]`", "marker for an unknown"],
    );
    assert_mentions(&refused(Value::new(map! { "4dabf18193072939515e22adb298388d" => 1 })), &["`extra`", "reserves"]);
    assert_mentions(&refused(Value::new(f64::NAN)), &["`extra`", "not a finite number"]);
}

#[test]
fn assets_and_references_survive_the_wire() {
    let plan = Test::update().run(async |ctx| {
        let archive = Archive::of([("a.txt", Asset::text("hello")), ("inner", Archive::file("folder").into())]);
        let first = Server::new(&ctx, "a", |a| a.name("first").content(archive));
        let second = Server::new(&ctx, "b", |a| a.peer(&first).extra(&first).content(Asset::text(Output::secret("s"))));
        ctx.export("name", second.extra.try_map(|peer| Ok(peer.to::<Server>()?.name)));
        Ok(())
    });
    let plan = plan.unwrap();
    assert_eq!(
        inputs(&plan, "a")["content"],
        r#"archive {"assets": {"a.txt": asset {"text": "hello"}, "inner": archive {"path": "folder"}}}"#
    );
    assert_eq!(inputs(&plan, "b")["content"], "[secret]");
    assert_eq!(plan.resource::<Server>("b").input_dependencies["peer"], ["a"]);
    assert_eq!(plan.export::<String>("name").value(), "first");
}

#[test]
fn an_output_object_feeds_the_args_that_it_mirrors() {
    let plan = Test::update().run(async |ctx| {
        let first = Server::new(&ctx, "a", |a| a.auth_with(|auth| auth.user("me").password("p")));
        Server::new(&ctx, "b", |a| a.auth(&first.auth));
        Ok(())
    });
    assert_eq!(inputs(&plan.unwrap(), "b"), serde_json::json!({"auth": {"user": "me", "password": "[secret]"}}));
}
