//! Compiling a generated module.

use anyhow::Result;
use pulumi_args_codegen::{NoOtherPackages, Schema, declarations};

use super::Contender::{self, Gestalt, Ours};
use super::{Row, Trial};
use crate::project::{self, Project};

pub const CONTAINER: &[&str] = &["container:Cluster", "container:NodePool"];

pub fn rows() -> Vec<Row> {
    let row = |name, work, command: &'static str| {
        Row::comparing(name, work, &[Ours, Gestalt], move |contender| prepare(contender, command))
    };
    vec![
        row("module-check", "`cargo check` of gcp's `container` module", "check"),
        row("module-build", "Debug build of gcp's `container` module", "build"),
    ]
}

fn prepare(contender: Contender, command: &'static str) -> Result<Trial> {
    let project = if contender == Ours {
        let source = declarations(&Schema::parse(&project::schema("gcp")?)?, &mut NoOtherPackages, CONTAINER)?;
        Project::ours("container", "lib.rs", &source, "")?
    } else {
        Project::gestalt("container", "lib.rs", "pulumi_gestalt_rust::include_provider!(\"gcp\");\n", "gcp", CONTAINER)?
    };
    project.cargo(&[command])?;
    Ok(Box::new(move || project.compile_afresh(command)))
}
