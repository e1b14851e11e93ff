//! Runs a program against a monitor in this process, so that the monitor's work is not counted.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use prost_types::Struct;
use pulumi_args_wire::messages::{Invoke, Invoked, Register, Registered};
use pulumi_args_wire::{Journal, Monitor};

use crate::measure::{self, Usage};

pub const GROUP_NAME: &str = "group-4f2a";
const STATE: &str = "Succeeded";

/// The program must export `state`, as it got it from the monitor.
pub fn run(program: &mut Command) -> Result<(Usage, Journal)> {
    let on_register = Box::new(|request: &Register, reply: &mut Registered| {
        if request.name == "group" {
            reply.object.fields.insert("name".into(), GROUP_NAME.into());
        }
        add_state(&mut reply.object);
        Ok(())
    });
    let on_invoke = Box::new(|request: &Invoke| {
        let mut result = request.args.clone();
        add_state(&mut result);
        Invoked { result }
    });
    let monitor = Monitor { on_register, on_invoke, ..Monitor::default() }.serve(program)?;
    let outcome = measure::run(program);
    let journal = monitor.stop()?;
    let (usage, _) = outcome.with_context(|| format!("the program logged {:?}", journal.logs))?;
    let state = journal.outputs.last().and_then(|stack| stack.outputs.fields.get("state"));
    ensure!(state == Some(&STATE.into()), "the program exported the state {state:?}");
    Ok((usage, journal))
}

fn add_state(object: &mut Struct) {
    object.fields.insert("provisioningState".into(), STATE.into());
}
