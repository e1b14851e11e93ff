//! Generates SDKs for the CLI.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use pulumi_args_codegen::{Options, Package, Schema, Sdk};

use super::loader::SchemaLoader;
use super::manifest::Manifest;
use super::messages::{Diagnostic, GeneratePackageRequest, GeneratePackageResponse, PackageDependency, Severity};
use super::service::blocking;

pub async fn generate_package(request: GeneratePackageRequest) -> Result<GeneratePackageResponse> {
    let loader = SchemaLoader::new(&request.loader_target);
    blocking(move || {
        let sdk = generate(&request.schema, request.local_dependencies, &loader)?;
        let directory = Path::new(&request.directory);
        sdk.write(directory)?;
        for (name, contents) in &request.extra_files {
            write_overlay(directory, name, contents).with_context(|| format!("cannot write the overlay `{name}`"))?;
        }
        let warnings = sdk.warnings.iter();
        let warnings =
            warnings.map(|warning| Diagnostic { severity: Severity::Warning.into(), summary: warning.to_string() });
        Ok(GeneratePackageResponse { diagnostics: warnings.collect() })
    })
    .await
}

fn generate(schema: &str, local_dependencies: BTreeMap<String, String>, loader: &SchemaLoader) -> Result<Sdk> {
    let schema = Schema::parse(schema)?;
    let mut load =
        |name: &str, version: Option<&str>| loader.schema_by_name(name, version).map_err(|error| format!("{error:#}"));
    Ok(Package::bind(&schema, &mut load)?.generate(&Options { local_dependencies })?)
}

fn write_overlay(directory: &Path, name: &str, contents: &[u8]) -> Result<()> {
    let stays_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    ensure!(stays_inside, "it is outside the SDK's folder");
    let path = directory.join(name);
    fs::create_dir_all(path.parent().unwrap_or(directory))?;
    Ok(fs::write(path, contents)?)
}

/// Generates the SDKs that the one in `directory` expects beside it, where the project does not have them yet.
///
/// The CLI keeps only one folder from each `GeneratePackage`, so they cannot be written then.
pub fn generate_missing_siblings(directory: &Path, package: &PackageDependency, loader: &SchemaLoader) -> Result<()> {
    if Manifest::open(directory)?.path_dependencies().iter().all(|sibling| sibling.is_dir()) {
        return Ok(());
    }
    let mut pending = generate(&loader.schema(package)?, BTreeMap::new(), loader)?.dependencies;
    while let Some(dependency) = pending.pop() {
        let prefix = dependency.namespace.as_ref().map(|namespace| format!("{namespace}-")).unwrap_or_default();
        let sibling = directory.with_file_name(format!("{prefix}{}", dependency.name));
        if !sibling.is_dir() {
            let schema = loader.schema_by_name(&dependency.name, dependency.version.as_deref());
            let sdk = schema.and_then(|schema| generate(&schema, BTreeMap::new(), loader));
            let sdk =
                sdk.with_context(|| format!("cannot generate `{}`, which `{}` uses", dependency.name, package.name))?;
            sdk.write(&sibling)?;
            pending.extend(sdk.dependencies);
        }
    }
    Ok(())
}
