//! Resource options. The variant `changed` is the second version of each program.

use std::time::Duration;

use pulumi_args::prelude::*;

use crate::shapes::{Group, ListKeys, TestProvider, Thing, Wrapper, thing};

pub fn lifecycle(ctx: &Context, variant: &str) {
    if variant != "without-protected" {
        let protected = thing(&ctx.options().protect(true), "protected");
        thing(&protected, "inherits-protection");
        thing(&ctx.options().parent(&protected).protect(false), "declines-protection");
    }
    if variant == "changed" {
        return;
    }
    let retained = thing(&ctx.options().retain_on_delete(true), "retained");
    thing(&retained, "inherits-retention");
    let container = thing(ctx, "container");
    thing(&ctx.options().deleted_with(&container).depends_on(&container), "contained");
    let timeouts = (ctx.options().create_timeout(Duration::from_secs(330)))
        .update_timeout(Duration::from_millis(1500))
        .delete_timeout(Duration::from_secs(7200))
        .read_timeout(Duration::from_secs(4));
    thing(&timeouts, "timed");
}

pub fn replacement(ctx: &Context, variant: &str) {
    let on_text = ctx.options().replace_on_changes(["text"]);
    let leader = Thing::new(&on_text, "leader", |a| a.text(variant));
    Thing::new(&on_text.options().delete_before_replace(true), "deleted-first", |a| a.text(variant));
    Thing::new(&on_text, "updated", |a| a.text("fixed").subnets([variant]));
    thing(&ctx.options().replace_with(&leader), "follower");
    thing(&ctx.options().replacement_trigger(variant), "triggered");
}

pub fn aliases(ctx: &Context, variant: &str) {
    let home = thing(ctx, "home");
    if variant == "changed" {
        let was = |alias| ctx.options().alias(alias);
        let renamed = thing(&was(Alias::new().name("old-name")), "new-name");
        thing(&renamed, "child");
        thing(&was(Alias::new().no_parent()).parent(&home), "moves-in");
        thing(&was(Alias::new().parent(&home)), "moves-out");
        thing(&was(Alias::urn("urn:pulumi:dev::demo::test:index:Thing::old-urn")), "new-urn");
        Wrapper::new(&was(Alias::new().name("old-wrapper")), "new-wrapper", |a| a.text("same"));
    } else {
        thing(&thing(ctx, "old-name"), "child");
        thing(ctx, "moves-in");
        thing(&home, "moves-out");
        thing(ctx, "old-urn");
        Wrapper::new(ctx, "old-wrapper", |a| a.text("same"));
    }
}

pub fn paths(ctx: &Context, variant: &str) {
    let changed = !variant.is_empty();
    let size = if changed { 23 } else { 3 };
    let ignored = match variant {
        "misspelt" => "scaling_config.desried_size",
        "wrong-case" => "scalingConfig.enableNodePublicIp",
        _ => "scaling_config.desired_size",
    };
    let options =
        ctx.options().ignore_changes([ignored, "scaling_config.enable_node_public_ip", "tags[\"cost.center\"]"]);
    Thing::new(&options.hide_diffs(["text"]), "pool", |a| {
        a.text(format!("hidden-{size}"))
            .tags([("cost.center", size.to_string())])
            .scaling_config_with(|s| s.desired_size(size).max_size(size + 100).enable_node_public_ip(changed))
    });
}

pub fn providers(ctx: &Context) {
    let mapped = ctx.options().env_var_mapping("EAST_JOURNAL", "STAND_IN_JOURNAL");
    let east = TestProvider::new(&mapped, "east", |a| a.region("east"));
    let west = TestProvider::new(ctx, "west", |a| a.region("west"));
    let in_east = ctx.options().provider(&east);

    let explicit = thing(&in_east, "explicit");
    let wrapper = Wrapper::new(&in_east, "wrapper", |a| a.text("hello"));
    thing(&wrapper.options().provider(&west), "overrides");
    Thing::read(&wrapper, "read", &explicit.id);
    ctx.export("key", ListKeys::invoke(&wrapper, |a| a.owner("ops")).primary);
    Group::new(&in_east, "group", |a| a.text("hello"));
    thing(ctx, "default");
    thing(&ctx.options().version("0.9.0").plugin_download_url("file:///plugins"), "pinned");
}

pub fn import(ctx: &Context) {
    Thing::new(&ctx.options().import("legacy-id"), "adopted", |a| a.text("legacy"));
}
