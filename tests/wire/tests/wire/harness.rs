//! Runs a test's program in a second process, since `pulumi_args::run` reads the environment and may exit.
//!
//! That process is this test binary, asked for the same test. There, [`run`] runs the program in place of the monitor.

use std::cell::Cell;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, process, thread};

use prost_types::Struct;
use pulumi_args::prelude::*;
use pulumi_args_wire::messages::Register;
use pulumi_args_wire::{Journal, Monitor};
use serde_json::Value as Json;
use wait_timeout::ChildExt;

use crate::json;

pub const SIGNAL: &str = "SignalAndWaitForShutdown";
const IS_PROGRAM: &str = "PULUMI_ARGS_WIRE_PROGRAM";
/// Only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Debug, PulumiArgs)]
pub struct SourceArgs {
    pub value: Option<Output<Value>>,
}

/// A resource that gives back whatever it is given.
#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "test:index:Source", args = SourceArgs)]
pub struct Source {
    pub urn: Urn,
    pub id: Output<String>,
    pub value: Output<Value>,
}

pub fn source(ctx: &Context, name: &str) -> Source {
    Source::new(ctx, name, |a| a.value(name))
}

pub fn source_urn(name: &str) -> String {
    pulumi_args_wire::urn(Source::TOKEN, name)
}

pub fn as_json(object: &Struct) -> Json {
    json::decode(object.clone()).into()
}

pub fn as_struct(object: Json) -> Struct {
    json::encode(serde_json::from_value(object).expect("not an object"))
}

pub struct Outcome {
    pub journal: Journal,
    pub code: Option<i32>,
    /// What the program logged or printed.
    pub said: String,
}

pub fn run(monitor: Monitor, program: impl AsyncFnOnce(Context) -> pulumi_args::Result<()>) -> Outcome {
    run_with(&[], monitor, program)
}

pub fn run_with(
    variables: &[(&str, &str)],
    monitor: Monitor,
    program: impl AsyncFnOnce(Context) -> pulumi_args::Result<()>,
) -> Outcome {
    if env::var_os(IS_PROGRAM).is_some() {
        pulumi_args::run(program);
        process::exit(0);
    }
    thread_local!(static HAS_RUN: Cell<bool> = const { Cell::new(false) });
    assert!(!HAS_RUN.replace(true), "a test can run only one program");

    let output = tempfile::NamedTempFile::new().unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", "--nocapture", thread::current().name().unwrap()]);
    command.env(IS_PROGRAM, "1").envs(variables.iter().copied());
    command.stdout(output.as_file().try_clone().unwrap()).stderr(output.as_file().try_clone().unwrap());
    let monitor = monitor.serve(&mut command).unwrap();
    let mut child = command.spawn().unwrap();
    let ended = child.wait_timeout(PATIENCE).unwrap().is_some();
    child.kill().unwrap();
    let (code, journal) = (child.wait().unwrap().code(), monitor.stop().unwrap());

    let mut said = fs::read_to_string(output).unwrap();
    said.extend(journal.logs.iter().map(|log| format!("{}\n", log.message)));
    assert!(ended, "the program hangs:\n{said}");
    assert!(!journal.methods.is_empty(), "the program never reached the monitor:\n{said}");
    Outcome { journal, code, said }
}

impl Outcome {
    pub fn times_called(&self, method: &str) -> usize {
        self.journal.methods.iter().filter(|called| *called == method).count()
    }

    /// The program exited with 0, and its last call was the one signal.
    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.code, Some(0), "{}", self.said);
        assert_eq!((self.times_called(SIGNAL), self.journal.methods.last().unwrap().as_str()), (1, SIGNAL));
        self
    }

    /// The program gave this cause once and exited with a failure, having sent no signal.
    #[track_caller]
    pub fn failed_with(self, cause: &str) -> Self {
        assert_eq!(self.said.matches(cause).count(), 1, "expected `{cause}` once in:\n{}", self.said);
        self.failed()
    }

    #[track_caller]
    pub fn failed(self) -> Self {
        assert!(self.code.is_some_and(|code| code != 0), "the exit code is {:?}:\n{}", self.code, self.said);
        assert_eq!(self.times_called(SIGNAL), 0, "the engine would now delete resources");
        self
    }

    /// The names of the resources below the stack, sorted.
    pub fn names(&self) -> Vec<&str> {
        sorted(self.journal.resources.iter().skip(1).map(|resource| resource.name.as_str()))
    }

    #[track_caller]
    pub fn resource(&self, name: &str) -> &Register {
        let found = self.journal.resources.iter().find(|resource| resource.name == name);
        found.unwrap_or_else(|| panic!("`{name}` is not among {:?}", self.names()))
    }

    #[track_caller]
    pub fn inputs(&self, name: &str) -> Json {
        as_json(&self.resource(name).object)
    }

    #[track_caller]
    pub fn exports(&self) -> Json {
        as_json(&self.journal.outputs.last().expect("nothing was exported").outputs)
    }
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}
