//! Each feature of the runtime at one size and at ten times that, in a debug build.

use anyhow::Result;

use super::{Row, Trial};
use crate::project::{Profile, Project};
use crate::{measure, monitor};

#[derive(Clone, Copy)]
enum Engine {
    Offline,
    Monitor,
}

/// The name that `programs/features.rs` knows, what it does, the smaller size, and the unit of that size.
const WORKLOADS: [(&str, &str, Engine, usize, &str); 9] = [
    ("plan", "Printing the offline plan", Engine::Offline, 1_000, "resources"),
    ("mocks", "A unit test with mocks", Engine::Offline, 1_000, "resources"),
    ("transforms", "A typed transform in a unit test", Engine::Offline, 1_000, "resources"),
    ("serde", "Loading args from JSON and writing them back", Engine::Offline, 10_000, "objects"),
    ("outputs", "Sending a large input and decoding its echo", Engine::Monitor, 10_000, "objects"),
    ("invokes", "Calling a function", Engine::Monitor, 1_000, "calls"),
    ("maps", "A chain of `map` on a pending output", Engine::Monitor, 10_000, "steps"),
    ("chain", "A chain of dependent resources", Engine::Monitor, 1_000, "resources"),
    ("string", "Sending one string and reading its echo", Engine::Monitor, 10, "MiB"),
];

pub fn rows() -> Vec<Row> {
    let rows = WORKLOADS.map(|(workload, work, engine, size, unit)| {
        Row::growing(&format!("growth-{workload}"), work, size, unit, move |size| prepare(workload, engine, size))
    });
    rows.into()
}

fn prepare(workload: &'static str, engine: Engine, size: usize) -> Result<Trial> {
    let project = Project::ours_on_azure("features", include_str!("../../programs/features.rs"), "serde_json = \"1\"")?;
    let program = project.build(Profile::Debug)?;
    Ok(Box::new(move || {
        let mut command = measure::command(&program)?;
        command.args([workload, &size.to_string()]).current_dir(crate::project::scratch()?);
        Ok(match engine {
            Engine::Offline => measure::run(&mut command)?.0,
            Engine::Monitor => monitor::run(&mut command)?.0,
        })
    }))
}
