//! Config, assets, reads, stack references and components.

use pulumi_args::Result;
use pulumi_args::prelude::*;

use crate::kubernetes::{ConfigGroup, ConfigMap, Provider};
use crate::shapes::{Group, Thing, Wrapper, thing};

#[derive(Clone, Debug, PulumiArgs)]
struct Settings {
    region: String,
    node_count: i64,
    zones: Vec<String>,
    #[pulumi(default = true)]
    private: bool,
}

pub fn config(ctx: &Context) -> Result<()> {
    let config = ctx.config();
    ctx.export("settings", config.read::<Settings>()?);
    ctx.export("other", config.namespace("other").require::<f64>("ratio")?);
    ctx.export("absent", config.get::<String>("absent")?.is_none());
    ctx.export("largeLength", config.require::<String>("large")?.len());
    ctx.export("deployment", [ctx.organization(), ctx.project(), ctx.stack()]);
    Ok(())
}

pub fn assets(ctx: &Context) {
    let source = thing(ctx, "source");
    Thing::new(ctx, "on-disk", |a| a.file(Asset::file("site/index.html")).bundle(Archive::file("site")));
    let files = [("address", Asset::text(&source.address)), ("site", Archive::file("site").into())];
    Thing::new(ctx, "made-up", |a| a.file(Asset::text("")).bundle(Archive::of(files)));
}

pub fn reads(ctx: &Context) {
    let legacy = Thing::read(ctx, "legacy", "legacy-id");
    Thing::new(ctx, "user", |a| a.text(&legacy.text));
    ctx.export("found", [Thing::exists(ctx, "legacy-id"), Thing::exists(ctx, "no-such-id")]);
}

pub fn stack_reference(ctx: &Context, variant: &str) {
    if ctx.stack() == "network" {
        ctx.export("subnets", ["a", "b"]);
        ctx.export("key", Output::secret("s3cret".to_owned()));
        return;
    }
    let network = StackReference::new(ctx, "organization/demo/network");
    ctx.export("subnet", network.require::<Vec<String>>("subnets").at(1));
    ctx.export("key", network.require::<String>("key"));
    ctx.export("absent", network.get::<String>("absent").unwrap_or("fallback"));
    if variant == "mistyped" {
        ctx.export("count", network.require::<i64>("subnets"));
    }
}

pub fn components(ctx: &Context) {
    let wrapper = Wrapper::new(ctx, "wrapper", |a| a.text("hello"));
    thing(&wrapper.options().depends_on(&wrapper), "late-child");
    thing(&ctx.options().depends_on(&wrapper), "outsider");
    wrapper.log(Level::Warning, "about the wrapper");

    let group = Group::new(ctx, "group", |a| a.text(&wrapper.text));
    Thing::new(ctx, "after-group", |a| a.text(&group.address));
    ctx.export("text", &group.text);
}

pub fn config_group(ctx: &Context) {
    let provider = Provider::new(ctx, "render", |a| a.render_yaml_to_directory("rendered"));
    let cluster = ctx.options().provider(&provider);
    let seed = ConfigMap::new(&cluster, "seed", |a| a.metadata_with(|m| m.name("seed")));
    let source = field!(seed.metadata.name);
    let yaml =
        interpolate!("apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: from-yaml\ndata:\n  source: {source}\n");
    let group = ConfigGroup::new(&cluster, "group", |a| a.yaml(yaml));
    ctx.export("children", group.resources.required().map(|resources| resources.len()));
}
