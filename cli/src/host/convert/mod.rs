//! Turns PCL into Rust: code for `pulumi import` to print, or a project for `pulumi convert`.

mod cloud;
mod messages;
mod project;
mod yaml_program;

use std::collections::BTreeMap;
use std::fs;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use pulumi_args_codegen::{PluginMetadata, Schema};
use pulumi_args_convert::{Conversion, Diagnostic, Purpose};

use self::cloud::CloudTypes;
use self::messages::{GenerateProgramRequest, GenerateProjectRequest, Generated, PlacedDiagnostic};
use super::engine::Engine;
use super::loader::SchemaLoader;
use super::messages::{ProgramInfo, TemplateRequest};
use super::plugin::dependency_on;
use super::service::blocking;
use super::template::finish_project;

/// The CLI drops these diagnostics, and the state has already changed. So what can be converted is always printed, with
/// the errors in it.
pub async fn generate_program(request: GenerateProgramRequest, engine: &Engine) -> Result<Generated> {
    let loader = SchemaLoader::new(&request.loader_target);
    // An import needs no program, and works in a project that does not build.
    let cloud = CloudTypes::of_this_project(engine).await.ok();
    blocking(move || {
        let in_cloud = |schema: &Schema, token: &str, module: &str| cloud.as_ref()?.feature_of(schema, token, module);
        let conversion = convert(&request.source, Purpose::Import(&in_cloud), &loader);
        let diagnostics = conversion.diagnostics.iter().map(PlacedDiagnostic::from).collect();
        let source = formatted(conversion.source, Path::new("."));
        Ok(Generated { diagnostics, source: [("main.rs".to_owned(), source.into_bytes())].into() })
    })
    .await
}

pub async fn generate_project(request: GenerateProjectRequest, engine: &Engine) -> Result<Generated> {
    let loader = SchemaLoader::new(&request.loader_target);
    let has_runtime = request.local_dependencies.contains_key(project::RUNTIME_PACKAGE);
    let root_directory = std::path::absolute(&request.target_directory)?.display().to_string();
    let root = root_directory.clone();
    let (program_directory, diagnostics) = blocking(move || {
        let settings = settings(&request.project)?;
        let files = read_sources(Path::new(&request.source_directory))?;
        let conversion = convert(&files, Purpose::Project(&settings), &loader);
        let diagnostics = conversion.diagnostics.iter().map(|it| with_its_line(it, &files)).collect();
        let written = project::write(Path::new(&root), &request, conversion, &loader)?;
        Ok((written.display().to_string(), diagnostics))
    })
    .await?;
    if !has_runtime {
        let info = ProgramInfo { root_directory, program_directory, entry_point: ".".into(), options: None };
        finish_project(TemplateRequest { info, project_name: String::new() }, engine).await?;
    }
    Ok(Generated { diagnostics, source: BTreeMap::new() })
}

fn settings(project: &str) -> Result<serde_json::Value> {
    let mut settings: serde_json::Value = serde_json::from_str(project).context("the project is not JSON")?;
    if settings["runtime"] == "yaml" || settings["runtime"]["name"] == "yaml" {
        match yaml_program::program_of(settings["name"].as_str().unwrap_or_default()) {
            Some(program) => {
                ["resources", "variables", "outputs"].iter().for_each(|it| settings[it] = program[it].clone())
            }
            None => eprintln!(
                "warning: cannot find the YAML program, whose converter drops `get`, `name` and options such as \
                 `aliases` and `retainOnDelete`. Add them to the Rust program before you deploy it."
            ),
        }
    }
    Ok(settings)
}

fn convert(files: &BTreeMap<String, String>, purpose: Purpose<'_>, loader: &SchemaLoader) -> Conversion {
    let load = |plugin: &PluginMetadata| {
        dependency_on(plugin).and_then(|package| loader.schema(&package)).map_err(|error| format!("{error:#}"))
    };
    pulumi_args_convert::convert(files, purpose, &load)
}

fn read_sources(directory: &Path) -> Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(directory).with_context(|| format!("cannot read {}", directory.display()))? {
        let entry = entry?;
        let path = entry.path();
        if path.extension().is_some_and(|extension| extension == "pp") {
            let text = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
            files.insert(entry.file_name().to_string_lossy().into_owned(), text);
        }
    }
    Ok(files)
}

/// The CLI deletes the PCL that it made from another language, so a position alone would lead nowhere.
fn with_its_line(diagnostic: &Diagnostic, files: &BTreeMap<String, String>) -> PlacedDiagnostic {
    let line = files[&diagnostic.file].lines().nth(diagnostic.start.line - 1).unwrap_or_default();
    let mut placed = PlacedDiagnostic::from(diagnostic);
    placed.detail = format!("{:.200}", line.trim());
    placed
}

/// `source` as rustfmt lays it out with the settings of `directory`. Without rustfmt it keeps the converter's layout.
fn formatted(source: String, directory: &Path) -> String {
    let rustfmt = || {
        let mut input = tempfile::tempfile().ok()?;
        input.write_all(source.as_bytes()).and_then(|()| input.rewind()).ok()?;
        let output = Command::new("rustfmt").arg("--edition=2024").current_dir(directory).stdin(input).output().ok()?;
        String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
    };
    rustfmt().unwrap_or(source)
}
