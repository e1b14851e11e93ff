//! The signal starts the engine's deletes, so it is sent once, last, and only when all of the program has succeeded.

use std::path::Path;
use std::time::Duration;

use pulumi_args::prelude::*;
use pulumi_args_wire::messages::{Register, Registered};
use pulumi_args_wire::{Monitor, Refusal};
use serde_json::json;

use crate::harness::{SIGNAL, Source, run, run_with, source};

fn refusing(name: &'static str, refusal: fn() -> Refusal) -> Monitor {
    let on_register = Box::new(move |request: &Register, _: &mut Registered| match request.name == name {
        true => Err(refusal()),
        false => Ok(()),
    });
    Monitor { on_register, ..Monitor::default() }
}

#[test]
fn a_whole_run_in_order() {
    let outcome = run(Monitor::default(), async |ctx| {
        ctx.export("id", source(&ctx, "a").id);
        Ok(())
    });
    let outcome = outcome.succeeded();
    let calls = ["GetDeploymentInfo", "RegisterResource", "RegisterResource", "RegisterResourceOutputs", SIGNAL];
    assert_eq!(outcome.journal.methods, calls);
    let (stack, a) = (outcome.resource("wire-dev"), outcome.resource("a"));
    assert_eq!((stack.token.as_str(), stack.custom), ("pulumi:pulumi:Stack", false));
    let stack_urn = pulumi_args_wire::urn(&stack.token, &stack.name);
    assert_eq!([&a.parent, &outcome.journal.outputs[0].urn], [&stack_urn; 2]);
    assert!(a.accept_secrets && a.accept_resources && a.accepts_byte_string);
    assert!(a.supports_partial_values && a.supports_result_reporting && a.alias_specs);
    assert_eq!(outcome.exports(), json!({"id": "a-id"}));
}

#[test]
fn a_dropped_callback_registers_before_the_signal() {
    let outcome = run(Monitor::default(), async |ctx| {
        drop(source(&ctx, "a").id.map_async(async move |_| {
            tokio::time::sleep(Duration::from_millis(50)).await;
            source(&ctx, "late");
            Ok(())
        }));
        Ok(())
    });
    assert_eq!(outcome.succeeded().names(), ["a", "late"]);
}

#[test]
fn no_signal_after_an_error() {
    let outcome = run(Monitor::default(), async |ctx| {
        source(&ctx, "a");
        Err("out of ideas".into())
    });
    outcome.failed_with("out of ideas");
}

#[test]
fn no_signal_after_a_panic() {
    run(Monitor::default(), async |_| panic!("out of ideas")).failed_with("out of ideas");
}

#[test]
fn no_signal_after_a_panic_in_a_callback_that_nobody_reads() {
    let outcome = run(Monitor::default(), async |ctx| {
        drop(source(&ctx, "a").id.map(|_| -> bool { panic!("out of ideas") }));
        Ok(())
    });
    outcome.failed_with("out of ideas");
}

#[test]
fn no_signal_after_a_panic_in_a_task_of_the_programs_own() {
    let outcome = run(Monitor::default(), async |_| {
        drop(tokio::spawn(async { panic!("out of ideas") }).await);
        Ok(())
    });
    outcome.failed_with("out of ideas");
}

#[test]
fn no_signal_after_a_refused_registration_that_nobody_reads() {
    let outcome = run(refusing("a", || Refusal::Error("over quota")), async |ctx| {
        source(&ctx, "a");
        Ok(())
    });
    outcome.failed_with("over quota");
}

#[test]
fn a_failed_step_lets_dependents_register_but_sends_no_signal() {
    let on_register = Box::new(|request: &Register, reply: &mut Registered| {
        if request.name == "a" {
            *reply = Registered { urn: reply.urn.clone(), failed: true, ..Registered::default() };
        }
        Ok(())
    });
    let outcome = run(Monitor { on_register, ..Monitor::default() }, async |ctx| {
        let a = source(&ctx, "a");
        Source::new(&ctx, "dependent", |b| b.value(&a.value));
        drop(a.value.map(move |_| source(&ctx, "hidden")));
        Ok(())
    });
    assert_eq!(outcome.failed().names(), ["a", "dependent"]);
}

#[test]
fn the_monitor_goes_away_mid_run() {
    let outcome = run(refusing("b", || Refusal::Vanish), async |ctx| {
        let a = source(&ctx, "a");
        let b = Source::new(&ctx, "b", |b| b.value(&a.id));
        for index in 0..10 {
            ctx.export(format!("c{index}"), Source::new(&ctx, format!("c{index}"), |c| c.value(&b.id)).id);
        }
        // Nothing that is left can succeed, so not even this is waited for.
        ctx.spawn(std::future::pending::<pulumi_args::Result<bool>>());
        Ok(())
    });
    let outcome = outcome.failed_with("the engine ended the deployment");
    assert_eq!(outcome.names(), ["a", "b"]);
    assert_eq!(outcome.said.matches("error").count(), 1, "{}", outcome.said);
}

/// Whether the program leaves the mark without which the host reports a failure.
fn leaves_the_mark(program: impl AsyncFnOnce(Context) -> pulumi_args::Result<()>) -> bool {
    let mark = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!(
        "mark-{}-{:?}",
        std::process::id(),
        std::thread::current().id()
    ));
    let outcome = run_with(&[("PULUMI_RUST_COMPLETION_FILE", mark.to_str().unwrap())], Monitor::default(), program);
    let marked = std::fs::remove_file(mark).is_ok();
    assert_eq!(outcome.times_called(SIGNAL), usize::from(marked));
    marked
}

#[test]
fn a_finished_program_leaves_the_mark() {
    assert!(leaves_the_mark(async |_| Ok(())));
}

#[test]
fn an_exit_midway_leaves_no_mark() {
    assert!(!leaves_the_mark(async |_| std::process::exit(0)));
}
