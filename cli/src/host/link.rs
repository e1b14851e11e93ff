//! Makes generated SDKs dependencies of a program.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use toml_edit::{InlineTable, Item, TableLike};

use super::engine::Engine;
use super::generate::generate_missing_siblings;
use super::loader::SchemaLoader;
use super::manifest::{Manifest, key_of, set};
use super::messages::{LinkRequest, LinkResponse};
use super::program::Program;
use super::service::blocking;
use super::source::add_patches;
use super::workspace::{Workspace, is_same_file};

pub async fn link(request: LinkRequest, engine: &Engine) -> Result<LinkResponse> {
    let program = Program::new(&request.info)?;
    if program.has_no_source() {
        return Ok(LinkResponse { import_instructions: "The program is prebuilt, so nothing was linked.".to_owned() });
    }
    let mut sdks = Vec::new();
    for linked in request.packages {
        let directory = program.root.join(&linked.path);
        sdks.push(Manifest::open(&directory)?);
        let loader = SchemaLoader::new(&request.loader_target);
        blocking(move || generate_missing_siblings(&directory, &linked.package, &loader)).await?;
    }

    let workspace = Workspace::read(&program, engine).await?;
    let package = workspace.package(&program)?;
    let directory = package.directory();
    // The patch comes first: if our crates cannot be found, the project is left as it was.
    add_patches(&workspace, !sdks.is_empty())?;
    let mut import_instructions = String::new();
    for sdk in &sdks {
        let key = depend_on(sdk, directory, &workspace.root)?;
        build_in_one_go(sdk, &workspace.root)?;
        let selector = if directory == program.root { String::new() } else { format!(" --package {}", package.name) };
        describe(sdk, &key, &selector, &mut import_instructions)?;
    }
    Ok(LinkResponse { import_instructions })
}

/// Points the package in `directory` at `sdk`, and returns the name that it knows the SDK by.
fn depend_on(sdk: &Manifest, directory: &Path, workspace_root: &Path) -> Result<String> {
    let name = sdk.package_field("name")?;
    let mut manifest = Manifest::open(directory)?;
    let mut keys = &["dependencies"][..];
    let key = key_of(manifest.table(keys)?, name).unwrap_or_else(|| name.to_owned());
    if manifest.get(&["dependencies", &key, "workspace"]).is_some() {
        manifest = Manifest::open(workspace_root)?;
        keys = &["workspace", "dependencies"];
    }

    let (base, path) = (manifest.directory.clone(), manifest.relative(&sdk.directory)?);
    let dependencies = manifest.table(keys)?;
    if let Some(entry) = dependencies.get_mut(&key).and_then(Item::as_table_like_mut) {
        let old_path = entry.get("path").and_then(Item::as_str);
        if !old_path.is_some_and(|old_path| is_same_file(&base.join(old_path), &sdk.directory)) {
            for source_key in ["git", "branch", "tag", "rev", "registry"] {
                entry.remove(source_key);
            }
            set(entry, "path", path);
        }
        if entry.contains_key("version") {
            set(entry, "version", sdk.package_field("version")?);
        }
    } else {
        set(dependencies, &key, InlineTable::from_iter([("path", path)]));
    }
    manifest.save()?;
    Ok(key)
}

/// Cargo builds a path dependency incrementally, which slows the build of one that nobody edits.
fn build_in_one_go(sdk: &Manifest, workspace_root: &Path) -> Result<()> {
    let mut root = Manifest::open(workspace_root)?;
    let profile = root.table(&["profile", "dev", "package", sdk.package_field("name")?])?;
    if !profile.contains_key("incremental") {
        set(profile, "incremental", false);
    }
    root.save()
}

fn describe(sdk: &Manifest, key: &str, selector: &str, text: &mut String) -> std::fmt::Result {
    writeln!(text, "Use this SDK in your program as `{}`.", key.replace('-', "_"))?;
    let features = sdk.get(&["features"]).and_then(Item::as_table_like);
    let modules: Vec<_> = features.into_iter().flat_map(TableLike::iter).map(|(name, _)| name).collect();
    let modules: Vec<_> = modules.into_iter().filter(|name| !["default", "full"].contains(name)).collect();
    let has_defaults = sdk.get(&["features", "default"]).and_then(Item::as_array).is_some_and(|on| !on.is_empty());
    if let (Some(example), false) = (modules.first(), has_defaults) {
        writeln!(text, "Only the modules that you turn on are compiled. Each has a feature, such as `{example}`:\n")?;
        writeln!(text, "    cargo add{selector} {key} --features {example}\n")?;
        writeln!(text, "All {} are listed in {}.", modules.len(), sdk.directory.join("Cargo.toml").display())?;
    }
    Ok(())
}
