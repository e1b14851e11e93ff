//! After a good deployment, each fault fails the update, names its cause, deletes nothing and leaves no process.

use std::os::unix::fs::PermissionsExt;

use engine_tests::{Knobs, Outcome, Running, Sandbox, Signal, built_binary};

use crate::support::{assert_no_process_is_left, scenario};

const DEPLOYED: [&str; 3] = ["first", "in-callback", "second"];

fn deployed() -> Sandbox {
    let sandbox = scenario("faults");
    sandbox.up().succeeds();
    assert_eq!(sandbox.state().names(), DEPLOYED);
    sandbox
}

#[track_caller]
fn assert_is_harmless(sandbox: &Sandbox, update: Outcome) -> Outcome {
    assert_no_process_is_left(sandbox);
    assert_eq!(sandbox.calls("Delete"), [""; 0], "{}", update.text);
    let state = sandbox.state();
    assert!(DEPLOYED.iter().all(|name| state.names().contains(name)), "{:?}\n{}", state.names(), update.text);
    update.fails()
}

fn failing(subject: &str) -> Knobs {
    Knobs { fail: vec![subject.to_owned()], ..Knobs::default() }
}

fn start_hanging(sandbox: &mut Sandbox) -> Running {
    let mut update = sandbox.set("VARIANT", "hang").start_pulumi(["up", "--yes", "--skip-preview"]);
    update.wait_for("hanging");
    update
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_fault_in_the_program() {
    let mut sandbox = deployed();
    for (fault, cause) in [
        ("question-mark", "invalid digit found in string"),
        ("panic", "gave up in the program"),
        ("callback-panic", "gave up in a callback"),
        ("dropped-callback-panic", "gave up in a dropped callback"),
        ("tracked-task-panic", "gave up in a tracked task"),
        ("task-panic", "gave up in a task"),
        ("thread-panic", "gave up in a thread"),
        ("error-log", "gave up in a log"),
    ] {
        let update = sandbox.set("VARIANT", fault).up();
        assert_is_harmless(&sandbox, update).says(cause).says("scenarios/faults.rs:");
    }
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn an_exit_with_status_0() {
    let mut sandbox = deployed();
    for fault in ["exit", "never-starts"] {
        let update = sandbox.set("VARIANT", fault).up();
        assert_is_harmless(&sandbox, update).says("before `pulumi_args::run` had finished");
    }
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_failed_callback_that_feeds_a_chain_is_reported_once() {
    let mut sandbox = deployed();
    let update = sandbox.set("VARIANT", "callback-error").up();
    let update = assert_is_harmless(&sandbox, update);
    let (_, summary) = update.text.split_once("Diagnostics:").unwrap();
    assert_eq!(summary.matches("gave up on the address").count(), 1, "{summary}");
    assert_eq!(sandbox.state().names(), DEPLOYED);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_fault_in_the_provider() {
    let mut sandbox = deployed();
    for flags in [&[][..], &["--continue-on-error"]] {
        for (fault, subject) in
            [("invoke", "test:index:listKeys"), ("create", "doomed"), ("remote-child", "group-child")]
        {
            let update = sandbox.set("VARIANT", fault).set_knobs(failing(subject)).up_with(flags);
            assert_is_harmless(&sandbox, update).says(&format!("the cloud refused {subject}"));
        }
        let update = sandbox.set("VARIANT", "rejected-input").up_with(flags);
        assert_is_harmless(&sandbox, update).says("colour: unknown property");
    }
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_signal() {
    let mut sandbox = deployed();
    for (victim, signal, cause) in [
        ("scenarios", Signal::KILL, "SIGKILL"),
        ("pulumi", Signal::INT, "cancel"),
        ("pulumi-language-rust", Signal::KILL, "error reading from server"),
    ] {
        let update = start_hanging(&mut sandbox);
        sandbox.signal(victim, signal);
        assert_is_harmless(&sandbox, update.finish()).says(cause);
    }
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn the_monitor_going_away() {
    let mut sandbox = deployed();
    // In a session of its own the program is out of the host's reach, and has to end by itself.
    let script = format!("#!/bin/sh\nexec setsid --fork --wait {:?} 2>errors\n", built_binary("scenarios"));
    sandbox.write("detached", script);
    std::fs::set_permissions(sandbox.project.join("detached"), PermissionsExt::from_mode(0o700)).unwrap();
    sandbox.write_project("binary: detached");
    let update = start_hanging(&mut sandbox);
    update.signal(Signal::KILL);
    assert_is_harmless(&sandbox, update.finish());
    let errors = sandbox.read("errors");
    assert_eq!(errors.matches("the engine ended the deployment").count(), 1, "{errors}");
}
