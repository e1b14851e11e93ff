//! Builds a program's executable.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::cargo::Cargo;
use super::engine::Engine;
use super::manifest::path_text;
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
    let mut running = Cargo::new(&program.directory, "build")
        .args(["--message-format=json-render-diagnostics"])
        .option("package", [&package.id])
        .option(target.kind(), [&target.name])
        .option("profile", &program.profile)
        .option("features", &program.features)
        .args(isolation(program, &workspace)?)
        .start()?;
    while let Some(line) = running.next_complaint(engine).await? {
        eprintln!("{line}");
    }
    let (status, messages) = running.finish().await?;
    ensure!(status.success(), "cargo could not build `{}` ({status})", target.name);
    let mut artifacts = messages.lines().rev().filter_map(|line| serde_json::from_str::<Artifact>(line).ok());
    let artifact = artifacts.find(|artifact| artifact.target.name == target.name);
    Ok(artifact.with_context(|| format!("cargo built no executable for `{}`", target.name))?.executable)
}

/// The flags that keep a project's own code apart in a target folder that other projects may share.
///
/// Cargo takes namesakes in two projects for one package, and would hand back the other's executable as up to date.
/// Deploying that would delete this stack's resources. Dependencies are still shared.
fn isolation(program: &Program, workspace: &Workspace) -> Result<Vec<String>> {
    let is_inside = |folder: &Path| folder.starts_with(&workspace.root);
    if is_inside(&workspace.target_directory) && is_inside(&workspace.build_directory) {
        return Ok(Vec::new());
    }
    let mut hasher = DefaultHasher::new();
    workspace.root.hash(&mut hasher);
    let project = hasher.finish();

    // The executable goes where no other project's build can replace it before it starts.
    let own_folder = workspace.target_directory.join(format!("pulumi/{project:016x}"));
    let mut flags = vec![
        format!("--target-dir={}", path_text(&own_folder)?),
        format!("--config=build.build-dir={}", toml_edit::Value::from(path_text(&workspace.build_directory)?)),
    ];
    // Of the settings that cargo keys a package's build by, this limit is the one that can take any value harmlessly.
    let codegen_units = 256 + project % (1 << 30);
    let dependencies = workspace.members().flat_map(|member| &member.dependencies);
    let local = dependencies.filter(|dependency| dependency.path.as_deref().is_some_and(is_inside));
    let own: BTreeSet<_> =
        workspace.members().map(|member| &member.name).chain(local.map(|dependency| &dependency.name)).collect();
    let profile = program.profile.as_deref().unwrap_or("dev");
    flags.extend(
        own.iter().map(|name| format!("--config=profile.{profile:?}.package.{name:?}.codegen-units={codegen_units}")),
    );
    Ok(flags)
}
