//! Writes a converted program as a project that builds.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pulumi_args_codegen::Options;
use pulumi_args_convert::Conversion;
use toml_edit::{Array, DocumentMut, InlineTable, value};
use yaml_rust2::{Yaml, YamlEmitter, YamlLoader};

use super::formatted;
use super::messages::GenerateProjectRequest;
use crate::host::generate::generate_missing_siblings;
use crate::host::loader::SchemaLoader;
use crate::host::manifest::path_text;
use crate::host::plugin::dependency_on;
use crate::host::template::package_name;

/// What the engine calls our runtime among the local dependencies.
pub const RUNTIME_PACKAGE: &str = "pulumi";

const MANIFEST: &str = r#"[package]
name = ""
version = "0.1.0"
edition = "2024"
publish = false

[dependencies]
"#;

/// Gives the folder of the program, which is `root` unless the project names a `main`.
pub fn write(
    root: &Path,
    request: &GenerateProjectRequest,
    conversion: Conversion,
    loader: &SchemaLoader,
) -> Result<PathBuf> {
    let mut settings = YamlLoader::load_from_str(&request.project)?.pop().context("the project is empty")?;
    let entries = settings.as_mut_hash().context("the project is not an object")?;
    entries.replace(Yaml::String("runtime".into()), Yaml::String("rust".into()));
    let main = Path::new(settings["main"].as_str().unwrap_or_default());
    let directory =
        if Path::new(&request.source_directory).ends_with(main) { root.join(main) } else { root.to_owned() };
    if directory == root {
        // It named a file or folder of the other language.
        settings.as_mut_hash().and_then(|entries| entries.remove(&Yaml::String("main".into())));
    }

    let local = &request.local_dependencies;
    let missing = conversion.packages.iter().filter(|package| !local.contains_key(package.schema().name()));
    let missing: Vec<_> =
        missing.map(|package| (root.join("sdks").join(package.schema().folder_name()), package)).collect();
    for (folder, package) in &missing {
        package.generate(&Options { local_dependencies: local.clone() })?.write(folder)?;
    }
    for (folder, package) in &missing {
        generate_missing_siblings(folder, &dependency_on(package.schema().plugin())?, loader)?;
    }

    let name = package_name(settings["name"].as_str().unwrap_or_default());
    let mut text = String::new();
    YamlEmitter::new(&mut text).dump(&settings)?;
    keep_and_write(&root.join("Pulumi.yaml"), &format!("{}\n", text.trim_start_matches("---\n")))?;
    keep_and_write(&directory.join("Cargo.toml"), &manifest(&name, &conversion, request, root, &directory)?)?;
    keep_and_write(&directory.join("src/main.rs"), &formatted(conversion.source, &directory))?;
    if !directory.join(".gitignore").exists() {
        keep_and_write(&directory.join(".gitignore"), "/target\n")?;
    }
    Ok(directory)
}

fn manifest(
    name: &str,
    conversion: &Conversion,
    request: &GenerateProjectRequest,
    root: &Path,
    directory: &Path,
) -> Result<String> {
    let mut manifest: DocumentMut = MANIFEST.parse()?;
    // A project that is named like an SDK could not depend on it.
    let suffix = if conversion.sdks.contains_key(name) { "-infra" } else { "" };
    manifest["package"]["name"] = value(format!("{name}{suffix}"));
    manifest["dependencies"]["pulumi-args"] = value(env!("CARGO_PKG_VERSION"));
    for (name, version) in &conversion.crates {
        manifest["dependencies"][name] = value(*version);
    }
    for (name, sdk) in &conversion.sdks {
        let generated = pathdiff::diff_paths(root.join("sdks").join(sdk.schema.folder_name()), directory);
        let folder = request.local_dependencies.get(sdk.schema.name()).map(PathBuf::from).or(generated);
        let mut entry = InlineTable::from_iter([("path", path_text(&folder.context("an SDK has no path")?)?)]);
        if !sdk.features.is_empty() {
            entry.insert("features", Array::from_iter(&sdk.features).into());
        }
        manifest["dependencies"][name] = value(entry);
    }
    if let Some(runtime) = request.local_dependencies.get(RUNTIME_PACKAGE) {
        return Ok(format!("{manifest}\n[patch.crates-io]\npulumi-args.path = {}\n", value(runtime)));
    }
    Ok(manifest.to_string())
}

/// By default `pulumi convert` writes over its own source. So a file that is in the way is first renamed.
fn keep_and_write(path: &Path, text: &str) -> Result<()> {
    let write = || {
        if path.exists() && fs::read(path)? != text.as_bytes() {
            let mut kept = path.with_added_extension("orig");
            while kept.exists() {
                kept.add_extension("orig");
            }
            fs::rename(path, &kept)?;
            eprintln!("The previous {} is now {}.", path.display(), kept.display());
        }
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        fs::write(path, text)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
