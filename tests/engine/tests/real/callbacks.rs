//! Hooks and transforms, which the engine calls back into the program for.

use engine_tests::{Knobs, Outcome, secret};
use serde_json::json;

use crate::support::{assert_no_process_is_left, scenario};

/// The lines that the hooks printed, in order.
fn hook_lines(outcome: &Outcome) -> Vec<&str> {
    let (_, summary) = outcome.text.split_once("Diagnostics:").unwrap();
    summary.lines().filter_map(|line| line.trim().strip_prefix("hook: ")).collect()
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn hooks_run_around_each_step_and_a_failed_delete_is_retried() {
    let mut sandbox = scenario("hooks");
    let created = sandbox.pulumi(["up", "--yes"]).succeeds();
    assert!(created.text.contains("hook: after-create") && !created.text.contains("s3cret"), "{}", created.text);
    let updated = sandbox.set("VARIANT", "changed").up().succeeds();
    assert_eq!(hook_lines(&updated), ["before-update watched", "after-update watched"]);

    sandbox.set_knobs(Knobs { failed_deletes: [("watched".to_owned(), 2)].into(), ..Knobs::default() });
    let deleted = sandbox.set("VARIANT", "removed").up().succeeds();
    assert_eq!(
        hook_lines(&deleted),
        ["before-delete watched", "retry delete 1", "retry delete 2", "after-delete watched"]
    );
    assert_eq!(sandbox.state().names(), [""; 0]);
    assert_no_process_is_left(&sandbox);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_delete_hook_that_panics_keeps_the_resource() {
    let mut sandbox = scenario("hooks");
    let created = sandbox.up().succeeds();
    assert_eq!(hook_lines(&created), ["before-create watched", "after-create watched"]);
    sandbox.set("VARIANT", "vetoed").up().fails().says("not today");
    assert_eq!(sandbox.calls("Delete"), [""; 0]);

    let destroyed =
        sandbox.set("VARIANT", "").pulumi(["destroy", "--yes", "--skip-preview", "--run-program"]).succeeds();
    assert_eq!(hook_lines(&destroyed), ["before-delete watched", "after-delete watched"]);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn transforms_reach_functions_and_the_children_of_remote_components() {
    let mut sandbox = scenario("transforms");
    sandbox.pulumi(["up", "--yes"]).succeeds().never_says("s3cret");
    let state = sandbox.state();
    let tags = json!({ "team": "ops" });
    assert_eq!(state.resource("plain")["inputs"], json!({ "password": secret("s3cret"), "tags": tags }));
    assert_eq!(state.resource("group-child")["inputs"], json!({ "text": "hello", "tags": tags }));
    assert_eq!(["plain", "group-child"].map(|name| state.resource(name)["protect"] == true), [false, true]);
    assert_eq!(state.exports()["owner"], "transformed");

    sandbox.set("VARIANT", "refusing").up().fails().says("against policy");
    assert_eq!(sandbox.calls("Delete"), [""; 0]);
}
