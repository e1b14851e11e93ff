//! Runs the real Pulumi CLI in a sandbox: a cleared environment, a file backend and a home of its own.
//!
//! The CLI comes from `PULUMI_ARGS_ENGINE_DIR`, by default `~/.cache/pulumi-args/engine`, which `engine/install`
//! fills. Everything here panics on failure, as tests want.

mod locations;
mod outcome;
mod processes;
mod sandbox;
mod state;

pub use locations::{built_binary, checkout, engine_file, target_folder};
pub use outcome::{Outcome, Running, wait_until};
pub use processes::Process;
pub use rustix::process::Signal;
pub use sandbox::Sandbox;
pub use stand_in::{Entry, Knobs};
pub use state::{State, secret};
