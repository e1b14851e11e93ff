//! Answers questions about a program without building it.

use anyhow::{Context, Result};
use pulumi_args_codegen::PluginMetadata;
use serde::Deserialize;

use super::cargo::Cargo;
use super::engine::Engine;
use super::messages::{
    AboutResponse, DependenciesRequest, DependenciesResponse, DependencyInfo, PackageDependency, ProgramRequest,
    RequiredPackagesResponse,
};
use super::plugin::dependency_on;
use super::program::Program;
use super::workspace::Workspace;

pub async fn about(request: ProgramRequest, engine: &Engine) -> Result<AboutResponse> {
    let program = Program::new(&request.info)?;
    if let Some(prebuilt) = &program.prebuilt {
        return Ok(AboutResponse { executable: prebuilt.display().to_string(), version: String::new() });
    }
    let line = Cargo::new(&program.directory, "version").output(engine).await?;
    let version = line.split_whitespace().nth(1).context("`cargo version` printed no version")?;
    Ok(AboutResponse { executable: "cargo".to_owned(), version: version.to_owned() })
}

pub async fn dependencies(request: DependenciesRequest, engine: &Engine) -> Result<DependenciesResponse> {
    let program = Program::new(&request.info)?;
    if program.prebuilt.is_some() {
        return Ok(DependenciesResponse::default());
    }
    let workspace = Workspace::resolve(&program, engine).await?;
    let dependencies = workspace.linked(&program, request.transitive)?.into_iter().skip(1);
    let dependencies =
        dependencies.map(|package| DependencyInfo { name: package.name.clone(), version: package.version.clone() });
    Ok(DependenciesResponse { dependencies: dependencies.collect() })
}

/// The plugins to install ahead of a run. The engine fetches any other when a resource first names it.
pub async fn required_packages(request: ProgramRequest, engine: &Engine) -> Result<RequiredPackagesResponse> {
    let program = Program::new(&request.info)?;
    let mut packages = Vec::new();
    if program.prebuilt.is_none() {
        for package in Workspace::resolve(&program, engine).await?.linked(&program, true)? {
            let Some(metadata) = package.metadata.get("pulumi") else { continue };
            let required = plugin(metadata)
                .with_context(|| format!("bad `[package.metadata.pulumi]` in {}", package.manifest_path.display()))?;
            if !packages.contains(&required) {
                packages.push(required);
            }
        }
    }
    Ok(RequiredPackagesResponse { packages })
}

fn plugin(metadata: &serde_json::Value) -> Result<PackageDependency> {
    dependency_on(&PluginMetadata::deserialize(metadata)?)
}
