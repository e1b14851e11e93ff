//! One binary for all, since linking is most of what a test binary costs.
#![allow(clippy::unit_arg, reason = "`Ok(drop(…))` keeps a program that exists only to fail on one line")]

mod compile_errors;
mod components;
mod config;
mod failures;
mod functions;
mod hygiene;
mod options;
mod outputs;
mod overloads;
mod plan;
mod properties;
mod replies;
mod secrets;
mod serde_formats;

use pulumi_args::Plain;
use pulumi_args::prelude::*;
use pulumi_args::testing::{Plan, Test};
use pulumi_args_tests::shapes::*;
use serde_json::Value as Json;

/// The inputs of the resource `name` as they reached the engine, with secrets and unknowns in words.
fn inputs(plan: &Plan, name: &str) -> Json {
    let plan: Json = serde_json::from_str(&plan.to_json()).unwrap();
    let resource = plan["resources"].as_array().unwrap().iter().find(|resource| resource["name"] == name).unwrap();
    resource.get("inputs").cloned().unwrap_or(serde_json::json!({}))
}

/// What is sent for a server with these args.
#[track_caller]
fn sent(args: impl Input<ServerArgs> + Plain<ServerArgs>) -> Json {
    let plan = Test::preview().run(async |ctx| {
        Server::new(&ctx, "server", |_| args);
        Ok(())
    });
    inputs(&plan.unwrap(), "server")
}

/// The message of a run that must fail.
#[track_caller]
fn failure(test: Test, program: impl AsyncFnOnce(Context) -> pulumi_args::Result<()>) -> String {
    test.run(program).expect_err("the run should have failed").to_string()
}

#[track_caller]
fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected `{part}` in:\n{text}");
    }
}
