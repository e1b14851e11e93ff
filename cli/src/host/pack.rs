//! Packs a crate as a folder that stands alone, to be used as a path dependency.
//!
//! The folder is `<name>-<version>`. Crates that it names by path are packed beside it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use toml_edit::{InlineTable, Item, TableLike, Value};

use super::manifest::{Manifest, path_text, set};
use super::messages::{PackRequest, PackResponse};
use super::workspace::is_same_file;

pub fn pack(request: &PackRequest) -> Result<PackResponse> {
    let destination = Path::new(&request.destination_directory);
    fs::create_dir_all(destination).with_context(|| format!("cannot create {}", destination.display()))?;
    let artifact = pack_crate(Path::new(&request.package_directory), destination, &[])?;
    Ok(PackResponse { artifact_path: path_text(&artifact)? })
}

fn pack_crate(directory: &Path, destination: &Path, dependents: &[&Path]) -> Result<PathBuf> {
    let directory = directory.canonicalize().with_context(|| format!("cannot find {}", directory.display()))?;
    if is_same_file(&directory.with_file_name(""), destination) && !dependents.is_empty() {
        return Ok(directory);
    }
    if dependents.contains(&&*directory) {
        bail!("the crate in {} depends on itself", directory.display());
    }
    let dependents = [dependents, &[&directory]].concat();
    let mut manifest = Manifest::open(&directory)?;
    let workspace = Manifest::open_workspace(&directory)?;

    for (key, field) in manifest.table(&["package"])?.iter_mut().filter(|(_, field)| is_inherited(field)) {
        *field = inherited(workspace.as_ref(), &["workspace", "package", key.get()])?.1.clone();
    }
    // These matter only to the crate's own development, and may refer to its workspace.
    for key in ["workspace", "lints", "dev-dependencies"] {
        manifest.document.remove(key);
    }
    for table in dependency_tables(manifest.document.as_table_mut()) {
        for (key, entry) in table.iter_mut() {
            let base = if is_inherited(entry) {
                let (base, shared) = inherited(workspace.as_ref(), &["workspace", "dependencies", key.get()])?;
                *entry = toml_edit::value(merge(shared, entry));
                base
            } else {
                &directory
            };
            if let Some(keys) = entry.as_table_like_mut()
                && let Some(path) = keys.get("path").and_then(Item::as_str)
            {
                let packed = pack_crate(&base.join(path), destination, &dependents)?;
                set(keys, "path", path_text(&Path::new("..").join(packed.file_name().unwrap_or_default()))?);
            }
        }
    }

    let name = format!("{}-{}", manifest.package_field("name")?, manifest.package_field("version")?);
    let artifact = destination.join(&name);
    write(&directory, &manifest, &artifact).with_context(|| format!("cannot write {}", artifact.display()))?;
    Ok(artifact)
}

fn is_inherited(item: &Item) -> bool {
    item.get("workspace").and_then(Item::as_bool) == Some(true)
}

/// A value of the workspace's manifest, with the folder that paths in it start from.
fn inherited<'a>(workspace: Option<&'a Manifest>, keys: &[&str]) -> Result<(&'a Path, &'a Item)> {
    let found = workspace.and_then(|workspace| Some((&*workspace.directory, workspace.get(keys)?)));
    found.with_context(|| format!("no workspace gives `{}`", keys.join(".")))
}

/// `[dependencies]` and `[build-dependencies]`, for all targets and for each.
fn dependency_tables(parent: &mut dyn TableLike) -> Vec<&mut dyn TableLike> {
    let tables = parent.iter_mut().filter_map(|(key, item)| Some((key, item.as_table_like_mut()?)));
    let found = tables.flat_map(|(key, table)| match key.get() {
        "dependencies" | "build-dependencies" => vec![table],
        "target" => {
            let targets = table.iter_mut().filter_map(|(_, target)| target.as_table_like_mut());
            targets.flat_map(dependency_tables).collect()
        }
        _ => Vec::new(),
    });
    found.collect()
}

/// A dependency's keys in the workspace, plus the member's. Features add up.
fn merge(shared: &Item, own: &Item) -> InlineTable {
    let mut merged = InlineTable::from_iter(shared.as_str().map(|version| ("version", version)));
    let entries = [shared, own].into_iter().filter_map(Item::as_table_like).flat_map(TableLike::iter);
    for (key, value) in entries.filter_map(|(key, item)| Some((key, item.as_value()?))) {
        match (merged.get_mut(key), value) {
            (Some(Value::Array(features)), Value::Array(more)) => features.extend(more.iter().cloned()),
            _ => drop(merged.insert(key, value.clone())),
        }
    }
    merged.remove("workspace");
    merged.fmt();
    merged
}

/// Builds the artifact aside and then moves it in, so that no half-written one is ever seen.
fn write(directory: &Path, manifest: &Manifest, artifact: &Path) -> Result<()> {
    let destination = artifact.with_file_name("");
    let scratch = tempfile::tempdir_in(&destination)?;
    let (new, old) = (scratch.path().join("new"), scratch.path().join("old"));
    copy_folder(directory, &new, &[&directory.join("target"), &destination, scratch.path()])?;
    fs::write(new.join("Cargo.toml"), manifest.document.to_string())?;
    if artifact.exists() {
        fs::rename(artifact, old)?;
    }
    Ok(fs::rename(new, artifact)?)
}

fn copy_folder(from: &Path, to: &Path, left_out: &[&Path]) -> Result<()> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, copy) = (entry.path(), to.join(entry.file_name()));
        if !path.is_dir() {
            fs::copy(&path, copy).with_context(|| format!("cannot copy {}", path.display()))?;
        } else if entry.file_name() != ".git" && !left_out.iter().any(|folder| is_same_file(folder, &path)) {
            copy_folder(&path, &copy, left_out)?;
        }
    }
    Ok(())
}
