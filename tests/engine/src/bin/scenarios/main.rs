//! The programs that the tests deploy, in one executable. `SCENARIO` picks one, and `VARIANT` changes it.

mod callbacks;
mod faults;
mod features;
mod guestbook;
mod kubernetes;
mod options;
mod pitfalls;
mod scale;
mod secrets;
mod shapes;

use std::env;

// The guestbook finds these here, as it does when it is built on a generated SDK.
use self::kubernetes::{ConfigMap, Deployment, Provider, Service};

fn main() {
    let scenario = env::var("SCENARIO").expect("SCENARIO is set");
    let variant = &*env::var("VARIANT").unwrap_or_default();
    if variant == "never-starts" {
        return;
    }
    pulumi_args::run(async |ctx| {
        let ctx = &ctx;
        match &*scenario {
            "faults" => faults::declare(ctx, variant)?,
            "secrets" => secrets::declare(ctx, variant)?,
            "guestbook" => guestbook::declare(ctx),
            "config-group" => features::config_group(ctx),
            "config" => features::config(ctx)?,
            "assets" => features::assets(ctx),
            "reads" => features::reads(ctx),
            "stack-reference" => features::stack_reference(ctx, variant),
            "components" => features::components(ctx),
            "lifecycle" => options::lifecycle(ctx, variant),
            "replacement" => options::replacement(ctx, variant),
            "aliases" => options::aliases(ctx, variant),
            "paths" => options::paths(ctx, variant),
            "providers" => options::providers(ctx),
            "import" => options::import(ctx),
            "hooks" => callbacks::hooks(ctx, variant),
            "transforms" => callbacks::transforms(ctx, variant),
            "previews" => pitfalls::previews(ctx),
            "tolerance" => pitfalls::tolerance(ctx, variant),
            "inputs" => pitfalls::inputs(ctx, variant),
            "scale" => scale::declare(ctx, variant, ctx.config().require("size")?),
            other => return Err(format!("no scenario `{other}`").into()),
        }
        Ok(())
    })
}
