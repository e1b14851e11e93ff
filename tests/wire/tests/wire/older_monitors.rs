//! A monitor without `GetDeploymentInfo` or the signal. The environment and `SupportsFeature` take their place.

use pulumi_args::prelude::*;
use pulumi_args_wire::Monitor;
use serde_json::json;

use crate::harness::{Source, run, run_with, source, source_urn};
use crate::json::secret;

fn older() -> Monitor {
    Monitor { features: None, takes_signal: false, ..Monitor::default() }
}

const CONFIG: [(&str, &str); 2] = [
    ("PULUMI_CONFIG", r#"{"wire:count": "3", "wire:password": "hunter2"}"#),
    ("PULUMI_CONFIG_SECRET_KEYS", r#"["wire:password"]"#),
];

#[test]
fn the_deployment_comes_from_the_environment() {
    let outcome = run_with(&CONFIG, Monitor { preview: true, ..older() }, async |ctx| {
        ctx.export("names", [ctx.organization(), ctx.project(), ctx.stack()]);
        ctx.export("preview", ctx.is_preview());
        ctx.export("count", ctx.config().require::<i64>("count")?);
        ctx.export("password", ctx.config().require_secret::<String>("password")?);
        Ok(())
    });
    let password = secret(json!("hunter2"));
    let expected = json!({"names": ["organization", "wire", "dev"], "preview": true, "count": 3, "password": password});
    assert_eq!(outcome.succeeded().exports(), expected);
}

#[test]
fn the_environment_says_which_keys_are_secret() {
    let outcome = run_with(&CONFIG, older(), async |ctx| {
        ctx.export("leak", ctx.config().require::<String>("password")?);
        Ok(())
    });
    assert!(!outcome.failed_with("`wire:password` is a secret").said.contains("hunter2"));
}

#[test]
fn broken_config_is_refused_without_being_quoted() {
    let outcome = run_with(&[("PULUMI_CONFIG", r#""hunter2""#)], older(), async |_| Ok(()));
    assert!(!outcome.failed_with("PULUMI_CONFIG is not valid").said.contains("hunter2"));
}

async fn deleted_with(ctx: Context) -> pulumi_args::Result<()> {
    Source::new(&ctx.options().deleted_with(source(&ctx, "owner")), "owned", |a| a);
    Ok(())
}

#[test]
fn an_option_is_sent_if_the_monitor_has_it_by_name() {
    let mut monitor = older();
    monitor.named_features.push("deletedWith");
    assert_eq!(run(monitor, deleted_with).succeeded().resource("owned").deleted_with, source_urn("owner"));
}

#[test]
fn an_option_that_the_monitor_would_ignore_stops_the_program() {
    let outcome = run(older(), deleted_with).failed_with("does not support `deletedWith`");
    assert!(!outcome.names().contains(&"owned"));
}
