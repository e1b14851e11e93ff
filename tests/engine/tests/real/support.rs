//! What several groups of tests share.

use std::time::Duration;

use engine_tests::{Outcome, Sandbox, checkout, wait_until};

#[track_caller]
pub fn assert_no_process_is_left(sandbox: &Sandbox) {
    let all_ended = wait_until(Duration::from_secs(60), || sandbox.processes().is_empty());
    assert!(all_ended, "left behind: {:?}", sandbox.processes());
}

pub fn test_schema() -> String {
    checkout().join("tests/engine/schemas/test.json").display().to_string()
}

/// `pulumi new` from one of our templates, with the stack `dev`.
pub fn new_project(sandbox: &Sandbox, template: &str, name: &str) -> Outcome {
    let template = checkout().join("templates").join(template).display().to_string();
    sandbox.pulumi(["new", &template, "--yes", "--name", name, "--stack=dev", "--config=gcp:project=shop"])
}
