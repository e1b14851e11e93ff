//! Results of functions and methods, with and without the engine's support for dependencies per value.

use pulumi_args::prelude::*;
use pulumi_args_wire::Monitor;
use pulumi_args_wire::messages::{Call, Called, Invoke, Invoked, Urns};
use serde_json::{Value as Json, json};

use crate::harness::{Outcome, Source, as_json, as_struct, run, sorted, source, source_urn};
use crate::json::{SIGNATURE_KEY, secret};

const OUTPUT_VALUE: &str = "d0e6a833031e9bbcd3f4e8bde6ca49a4";
const INVOKE_OUTPUT_VALUES: i32 = 17;
const CALL_OUTPUT_VALUES: i32 = 18;

#[derive(Clone, Debug, PulumiArgs)]
struct PairArgs {
    left: Output<String>,
    right: Output<String>,
    /// No result comes from this.
    ignored: Option<Output<String>>,
}

#[derive(Clone, Debug, PulumiFunction)]
#[pulumi(token = "test:index:getPair", args = PairArgs)]
struct GetPair {
    left: Output<String>,
    right: Output<String>,
}

#[derive(Clone, Debug, PulumiFunction)]
#[pulumi(token = "test:index:Source/pair", args = PairArgs, receiver = Source, method = pair)]
struct SourcePair {
    left: Output<String>,
    right: Output<String>,
}

fn output_value(value: &str, from: &str) -> Json {
    json!({SIGNATURE_KEY: OUTPUT_VALUE, "value": value, "secret": false, "dependencies": [source_urn(from)]})
}

/// A provider that gives each argument back under its name, in the form that the program accepts.
fn monitor(without: Option<i32>) -> Monitor {
    let result = |per_value| match per_value {
        true => as_struct(json!({"left": output_value("l", "a"), "right": secret(output_value("r", "b"))})),
        false => as_struct(json!({"left": "l", "right": "r"})),
    };
    // A program that has them per value must not add these.
    let coarse = |name: &str| (name.to_owned(), Urns { urns: vec![source_urn("a"), source_urn("b")] });
    let mut monitor = Monitor {
        on_invoke: Box::new(move |request: &Invoke| Invoked { result: result(request.accept_output_values) }),
        on_call: Box::new(move |request: &Call| Called {
            result: result(request.accept_output_values),
            return_dependencies: ["left", "right"].map(coarse).into(),
        }),
        ..Monitor::default()
    };
    monitor.features.as_mut().unwrap().retain(|feature| Some(*feature) != without);
    monitor
}

fn args(ctx: &Context) -> PairArgs {
    let [a, b, c] = ["a", "b", "c"].map(|name| source(ctx, name).id);
    PairArgs::builder().left(a).right(b.as_secret()).ignored(c).build()
}

fn consume(ctx: &Context, left: &Output<String>, right: &Output<String>) -> pulumi_args::Result<()> {
    Source::new(ctx, "left", |a| a.value(left));
    Source::new(ctx, "right", |a| a.value(right));
    Ok(())
}

async fn invoke(ctx: Context) -> pulumi_args::Result<()> {
    let pair = GetPair::invoke(&ctx.options().depends_on(source(&ctx, "explicit")), |_| args(&ctx));
    consume(&ctx, &pair.left, &pair.right)
}

async fn call(ctx: Context) -> pulumi_args::Result<()> {
    let pair = source(&ctx, "receiver").pair(|_| args(&ctx));
    consume(&ctx, &pair.left, &pair.right)
}

#[track_caller]
fn assert_received(outcome: &Outcome, name: &str, value: Json, dependencies: &[&str]) {
    assert_eq!(outcome.inputs(name)["value"], value);
    let sent = sorted(outcome.resource(name).property_dependencies["value"].urns.clone());
    assert_eq!(sent, Vec::from_iter(dependencies.iter().map(|name| source_urn(name))));
}

#[test]
fn a_functions_result_keeps_only_its_own_marks() {
    let outcome = run(monitor(None), invoke).succeeded();
    let request = &outcome.journal.invokes[0];
    assert_eq!(as_json(&request.args)["left"], output_value("a-id", "a"));
    assert!(request.depends_on.contains(&source_urn("explicit")));
    assert_received(&outcome, "left", json!("l"), &["a", "explicit"]);
    assert_received(&outcome, "right", secret(json!("r")), &["b", "explicit"]);
}

#[test]
fn a_result_that_may_repeat_a_secret_argument_is_secret() {
    // The engine answers so for a provider that does not track values: every result depends on every argument.
    let mut untracked = output_value("b-id", "a");
    untracked["dependencies"] = json!(["a", "b", "c"].map(source_urn));
    let result = as_struct(json!({"left": untracked, "right": untracked}));
    let on_invoke = Box::new(move |_: &Invoke| Invoked { result: result.clone() });
    let outcome = run(Monitor { on_invoke, ..Monitor::default() }, invoke).succeeded();
    assert_received(&outcome, "left", secret(json!("b-id")), &["a", "b", "c", "explicit"]);
}

#[test]
fn without_the_feature_a_functions_result_has_the_marks_of_all_arguments() {
    let outcome = run(monitor(Some(INVOKE_OUTPUT_VALUES)), invoke).succeeded();
    assert_eq!(
        as_json(&outcome.journal.invokes[0].args),
        json!({"left": "a-id", "right": secret(json!("b-id")), "ignored": "c-id"})
    );
    assert_received(&outcome, "left", secret(json!("l")), &["a", "b", "c", "explicit"]);
    assert_received(&outcome, "right", secret(json!("r")), &["a", "b", "c", "explicit"]);
}

#[test]
fn a_methods_result_keeps_only_its_own_marks() {
    let outcome = run(monitor(None), call).succeeded();
    let args = as_json(&outcome.journal.calls[0].args);
    assert_eq!(args["left"], output_value("a-id", "a"));
    assert!(args["__self__"].to_string().contains(&source_urn("receiver")));
    assert_received(&outcome, "left", json!("l"), &["a", "receiver"]);
    assert_received(&outcome, "right", secret(json!("r")), &["b", "receiver"]);
}

#[test]
fn without_the_feature_a_methods_result_has_the_dependencies_that_the_engine_lists() {
    let outcome = run(monitor(Some(CALL_OUTPUT_VALUES)), call).succeeded();
    assert_eq!(outcome.journal.calls[0].arg_dependencies["left"].urns, [source_urn("a")]);
    assert_received(&outcome, "left", secret(json!("l")), &["a", "b", "receiver"]);
    assert_received(&outcome, "right", secret(json!("r")), &["a", "b", "receiver"]);
}
