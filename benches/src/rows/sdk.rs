//! Compiling a generated module.

use anyhow::Result;
use pulumi_args_codegen::{NoOtherPackages, Schema, declarations};
use serde_json::Value;

use super::Contender::{self, Gestalt, Ours};
use super::{Entry, Row, Trial};
use crate::project::Project;

pub const CONTAINER: &str = include_str!("../../schemas/gcp-container.json");

/// What `pulumi package add` sets for an SDK.
const AS_ADDED: &str = "[profile.dev.package.container_added]\nincremental = false";

pub fn rows() -> Vec<Row> {
    let row = |name, work, command: &'static str| {
        let mut row = Row::comparing(name, work, &[Ours, Gestalt], move |contender| prepare(contender, command));
        let prepare = Box::new(move || trial(ours("container_added", AS_ADDED)?, command));
        row.entries.push(Entry { contender: Ours, label: "pulumi-args, not incremental".into(), prepare });
        row
    };
    vec![
        row("module-check", "`cargo check` of gcp's `container` module", "check"),
        row("module-build", "Debug build of gcp's `container` module", "build"),
    ]
}

fn prepare(contender: Contender, command: &'static str) -> Result<Trial> {
    let project = if contender == Ours {
        ours("container", "")?
    } else {
        Project::gestalt("container", "lib.rs", "pulumi_gestalt_rust::include_provider!(\"gcp\");\n", CONTAINER)?
    };
    trial(project, command)
}

fn ours(name: &str, profile: &str) -> Result<Project> {
    let schema: Value = serde_json::from_str(CONTAINER)?;
    let sections = ["resources", "functions"].into_iter().filter_map(|section| schema[section].as_object());
    let members: Vec<_> = sections.flat_map(|section| section.keys().map(String::as_str)).collect();
    let source = declarations(&Schema::parse(CONTAINER)?, &mut NoOtherPackages, &members)?;
    Project::ours(name, "lib.rs", &source, profile)
}

fn trial(project: Project, command: &'static str) -> Result<Trial> {
    project.cargo(&[command])?;
    Ok(Box::new(move || project.compile_afresh(command)))
}
