//! What several groups of tests share.

use std::time::Duration;

use engine_tests::{Outcome, Sandbox, built_binary, checkout, wait_until};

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

/// Makes the project run one of the programs in `src/bin/scenarios/`.
pub fn use_scenario(sandbox: &mut Sandbox, name: &str) {
    sandbox.set("SCENARIO", name).write_project(&format!("binary: {:?}", built_binary("scenarios")));
}

/// A new stack of one of the programs in `src/bin/scenarios/`.
pub fn scenario(name: &str) -> Sandbox {
    let mut sandbox = Sandbox::new();
    use_scenario(&mut sandbox, name);
    sandbox.init_stack();
    sandbox
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort();
    items
}
