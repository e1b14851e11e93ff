//! Builds a program's executable.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::cargo::Cargo;
use super::engine::Engine;
use super::program::Program;
use super::workspace::Workspace;

/// A line of cargo's JSON output about something that it built.
#[derive(Deserialize)]
struct Artifact {
    executable: PathBuf,
    target: ArtifactTarget,
}

#[derive(Deserialize)]
struct ArtifactTarget {
    name: String,
}

/// Returns the executable, showing cargo's progress, warnings and errors as they come.
pub async fn executable(program: &Program, engine: &Engine) -> Result<PathBuf> {
    if let Some(prebuilt) = &program.prebuilt {
        let shown = prebuilt.display();
        ensure!(prebuilt.is_file(), "the runtime option `binary` in Pulumi.yaml names {shown}, which is not a file");
        return Ok(prebuilt.clone());
    }
    let workspace = Workspace::read(program, engine).await?;
    let (package, target) = workspace.executable(program)?;
    let shares_target_folder = !workspace.target_directory.starts_with(&workspace.root);
    let mut cargo = Cargo::new(&program.directory, if shares_target_folder { "rustc" } else { "build" })
        .args(["--message-format=json-render-diagnostics"])
        .option("package", [&package.id])
        .option(target.kind(), [&target.name])
        .option("profile", &program.profile)
        .option("features", &program.features);
    if shares_target_folder {
        // Cargo takes two projects with one package name for the same, and would hand back the other's executable
        // as up to date. A flag that differs by folder keeps their builds apart.
        let mut hasher = DefaultHasher::new();
        package.manifest_path.hash(&mut hasher);
        cargo = cargo.args(["--", &format!("-Cmetadata={:x}", hasher.finish())]);
    }

    let mut running = cargo.start()?;
    while let Some(line) = running.next_complaint(engine).await? {
        eprintln!("{line}");
    }
    let (status, messages) = running.finish().await?;
    ensure!(status.success(), "cargo could not build `{}` ({status})", target.name);
    let mut artifacts = messages.lines().rev().filter_map(|line| serde_json::from_str::<Artifact>(line).ok());
    let artifact = artifacts.find(|artifact| artifact.target.name == target.name);
    Ok(artifact.with_context(|| format!("cargo built no executable for `{}`", target.name))?.executable)
}
