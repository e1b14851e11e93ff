//! What several groups of tests share.

use std::time::Duration;

use engine_tests::{Sandbox, wait_until};

#[track_caller]
pub fn assert_no_process_is_left(sandbox: &Sandbox) {
    let all_ended = wait_until(Duration::from_secs(60), || sandbox.processes().is_empty());
    assert!(all_ended, "left behind: {:?}", sandbox.processes());
}
