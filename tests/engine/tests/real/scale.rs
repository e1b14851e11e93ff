//! Programs that are large in one way.

use engine_tests::{Outcome, Sandbox};

use crate::support::scenario;

fn deploy(dimension: &str, size: usize) -> (Sandbox, Outcome) {
    let mut sandbox = scenario("scale");
    // Otherwise the engine writes the whole state after every step.
    sandbox.set("VARIANT", dimension).set("PULUMI_SKIP_CHECKPOINTS", "true");
    let update = sandbox.up_with(&["--config", &format!("size={size}")]);
    (sandbox, update)
}

#[track_caller]
fn assert_ends_with(dimension: &str, size: usize, last: impl std::fmt::Display) {
    deploy(dimension, size).1.succeeds().says(&format!("last: {last}\n"));
}

fn assert_creates(size: usize) {
    let (sandbox, update) = deploy("resources", size);
    update.succeeds();
    assert_eq!(sandbox.calls("Create").len(), size);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn ten_thousand_resources() {
    assert_creates(10_000);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_chain_of_2000_resources() {
    assert_ends_with("chain", 2000, "\"thing-1999-address\"");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_chain_of_100000_callbacks() {
    assert_ends_with("maps", 100_000, 100_001);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_text_of_100_mib_is_echoed() {
    assert_ends_with("text", 100 << 20, 100 << 20);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn three_hundred_nested_maps_are_echoed() {
    assert_ends_with("nesting", 300, 300);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn input_past_the_limits_is_refused() {
    deploy("text", 401 << 20).1.fails().says("400 MiB").says("`large`");
    deploy("nesting", 100_000).1.fails().says("nested").says("`deep`").never_says("overflow");
}
