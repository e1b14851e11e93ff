//! Resource options, property paths and transforms.

use std::time::Duration;

use pulumi_args::testing::{Inspect, PlannedOptions};
use pulumi_args::{Hook, Options};

use super::*;

fn planned(options: impl FnOnce(Options) -> Options) -> pulumi_args::Result<PlannedOptions> {
    let plan = Test::preview().run(async |ctx| {
        Server::new(&options(ctx.options()), "a", |a| a);
        Ok(())
    });
    Ok(plan?.resource::<Server>("a").options.clone())
}

#[test]
fn every_option_reaches_the_engine_for_every_resource_that_shares_it() {
    let plan = Test::update().run(async |ctx| {
        let (other, thing) = (Server::new(&ctx, "other", |a| a), Thing::new(&ctx, "thing", |a| a));
        let hook = Hook::named("notify").register(&ctx, async |_| Ok(()));
        let shared = ctx
            .options()
            .parent(&thing)
            .depends_on(list![other, thing])
            .retain_on_delete(true)
            .delete_before_replace(true)
            .version("2.0.0")
            .plugin_download_url("https://example.com")
            .alias(Alias::new().name("old").no_parent())
            .alias(Alias::urn(&other.urn))
            .import(&other.id)
            .deleted_with(&thing)
            .replace_with([&other])
            .replacement_trigger(Output::secret([1, 2]))
            .create_timeout(Duration::from_secs(330))
            .read_timeout(Duration::from_millis(1500))
            .after_update(&hook);
        Server::new(&shared, "a", |a| a);
        Server::new(&shared, "b", |a| a);
        Provider::new(&ctx.options().env_var_mapping("MINE", "THEIRS"), "provider", |a| a);
        Ok(())
    });
    let plan = plan.unwrap();
    for resource in ["a", "b"].map(|name| plan.resource::<Server>(name)) {
        let options = &resource.options;
        assert_eq!(
            (resource.parent.as_deref(), &resource.dependencies[..]),
            (Some("thing"), &["other".to_owned(), "thing".to_owned()][..])
        );
        assert!(options.retain_on_delete && options.delete_before_replace && options.replacement_trigger.is_secret());
        let texts = [&options.version, &options.plugin_download_url, &options.import, &options.deleted_with];
        assert_eq!(texts.map(|text| text.as_deref().unwrap()), ["2.0.0", "https://example.com", "other-id", "thing"]);
        assert_eq!(options.aliases, ["name=old parent=none", "urn:pulumi:test::project::acme:index:Server::other"]);
        assert_eq!(
            (&options.replace_with[..], &options.hooks["after_update"][..]),
            (&["other".to_owned()][..], &["notify".to_owned()][..])
        );
        assert_eq!([&options.timeouts["create"], &options.timeouts["read"]], ["330s", "1.5s"]);
    }
    assert_eq!(plan.resource::<Provider>("provider").options.env_var_mappings["MINE"], "THEIRS");
}

#[test]
fn paths_are_translated_to_wire_names() {
    let paths = [
        ("pools[*].node_count", "pools[*].nodeCount"),
        ("pools[0].enable_node_public_ip", "pools[0].enableNodePublicIP"),
        ("pools_by_name.my_key.auth.user", "poolsByName.my_key.auth.user"),
        (r#"pools_by_name["a.\"b"].name"#, r#"poolsByName["a.\"b"].name"#),
        (r#"tags["env"]"#, r#"tags["env"]"#),
        ("pools.*.name", "pools.*.name"),
        ("outline.size", "outline.size"),
        ("extra.anything[3].goes", "extra.anything[3].goes"),
        ("rule.all_of[0].not.all_of", "rule.allOf[0].not.allOf"),
        ("*", "*"),
    ];
    let options = planned(|options| options.ignore_changes(paths.map(|(given, _)| given))).unwrap();
    assert_eq!(options.ignore_changes, paths.map(|(_, sent)| sent));
    let options = planned(|o| {
        o.replace_on_changes(["strict_tier"]).hide_diffs(["endpoint.ip"]).secret_outputs(["endpoint.ip", "key"])
    })
    .unwrap();
    assert_eq!([options.replace_on_changes, options.hide_diffs], [["strictTier"], ["endpoint.ip"]]);
    assert_eq!(options.secret_outputs, ["key", "endpoint"]);
}

#[test]
fn a_wrong_path_is_an_error_with_a_suggestion() {
    for (path, complaint) in [
        ("pools[*].enableNodePublicIp", "did you mean `enableNodePublicIP`?"),
        ("pools[0].node_cuont", "did you mean `node_count`?"),
        ("pools.name", "needs `[*]` or an index before `name`"),
        ("tags[0]", "indexes a map"),
        ("size.x", "goes inside a property that is a whole number"),
        ("outline.sise", "did you mean `size`?"),
        ("serial", "names an output"),
        ("tags[", "is not a property path"),
        ("", "is not a property path"),
    ] {
        let message = planned(|options| options.ignore_changes([path])).unwrap_err().to_string();
        assert_mentions(&message, &["Server `a`", "`ignore_changes`", complaint, "options.rs:"]);
    }
    assert_mentions(&planned(|options| options.secret_outputs(["id"])).unwrap_err().to_string(), &["in the clear"]);
}

#[test]
fn a_wrong_path_stops_everything_before_it_is_sent() {
    let test = Test::update().mock::<Server>(|server| server.fail("it was sent"));
    let message = failure(test, async |ctx| {
        Server::new(&ctx, "earlier", |a| a);
        Pair::new(&ctx.options().ignore_changes(["prefix"]), "pair", |a| a.prefix("p"));
        Ok(())
    });
    assert_mentions(&message, &["no effect on a component"]);
    assert!(!message.contains("it was sent"), "{message}");
}

#[test]
fn only_a_provider_can_be_one() {
    let message = failure(Test::preview(), async |ctx| {
        Thing::new(&ctx.options().provider(Server::new(&ctx, "a", |a| a)), "thing", |a| a);
        Ok(())
    });
    assert_mentions(&message, &["acme:index:Server is not a provider"]);
}

#[test]
fn transforms_run_nearest_first() {
    let append = |suffix: &'static str| {
        move |resource: &mut pulumi_args::Transform| {
            if resource.token() == Server::TOKEN {
                let args: ServerArgs = resource.args()?;
                resource.set_args(args.to_builder().name(interpolate!("{}{suffix}", field!(args.name).required())));
                resource.options(|options| options.protect(true).ignore_changes(["strict_tier"]));
            }
            Ok(())
        }
    };
    let plan = Test::update().mock_function::<ListKeys>(|keys| keys).run(async |ctx| {
        ctx.transform_resources(append("-stack"));
        ctx.transform_functions(|call| Ok(call.set_input("server", "changed")));
        Pair::new(&ctx.options().transform(append("-parent")), "pair", |a| a.prefix(Output::secret("p")));
        ListKeys::invoke(&ctx, |a| a.server("x"));
        Ok(())
    });
    let plan = plan.unwrap();
    let (name, options) = (plan.args::<Server>("pair-0").name, &plan.resource::<Server>("pair-0").options);
    assert!(name.is_secret() && name.value() == "p0-parent-stack");
    assert!(options.protect && options.ignore_changes[0] == "strictTier");
    assert_eq!(plan.calls_of::<ListKeys>()[0].server.value(), "changed");
}
