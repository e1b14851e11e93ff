//! Where a project takes the `pulumi-args` crates from.
//!
//! Generated SDKs ask for them by version. One `[patch.crates-io]` table at the workspace's root then gives every
//! crate the same copy.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use toml_edit::{InlineTable, Item};

use super::manifest::{Manifest, key_of, path_text};
use super::workspace::{Dependency, Workspace};

const SOURCE_VARIABLE: &str = "PULUMI_ARGS_SOURCE";
const RUNTIME: &str = "pulumi-args";
const MACROS: &str = "pulumi-args-macros";
const CLOUD_TYPES: &str = "pulumi-args-cloud";
const PATCHES: [&str; 2] = ["patch", "crates-io"];

enum Source {
    /// One of our crates, or their parent: a checkout, or the folder where `cargo package` unpacks them.
    Folder {
        path: PathBuf,
        /// Whether the project names it by a relative path, and so expects the two to move together.
        is_relative: bool,
    },
    /// The keys of a git dependency.
    Git(InlineTable),
    Registry,
}

/// Adds whichever patches `workspace` lacks. `runtime_needed` is for an SDK that is not a member.
pub fn add_patches(workspace: &Workspace, runtime_needed: bool) -> Result<()> {
    let mut root = Manifest::open(&workspace.root)?;
    let declared: Vec<&Dependency> = workspace.members().flat_map(|member| &member.dependencies).collect();
    let by_version = |name: &str| {
        let sources = declared.iter().filter(|dependency| dependency.name == name);
        sources.filter_map(|dependency| dependency.source.as_ref()).any(|source| source.starts_with("registry+"))
    };
    let patches = root.get(&PATCHES).and_then(Item::as_table_like);
    let is_missing = |name: &&str| {
        let is_needed = by_version(name) || (runtime_needed && *name == RUNTIME);
        is_needed && patches.is_none_or(|patches| key_of(patches, name).is_none())
    };
    let missing: Vec<_> = [RUNTIME, CLOUD_TYPES].into_iter().filter(is_missing).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let source = match named_by_project(&root, workspace)? {
        Some(source) => source,
        None => match env::var(SOURCE_VARIABLE).ok().filter(|text| !text.is_empty()) {
            Some(text) => Source::from_setting(&text)?,
            None => Source::of_this_host(),
        },
    };
    for name in missing {
        source.patch(name, &mut root)?;
    }
    root.save()
}

fn named_by_project(root: &Manifest, workspace: &Workspace) -> Result<Option<Source>> {
    if let Some(patch) = root.get(&[PATCHES[0], PATCHES[1], RUNTIME]).and_then(Item::as_table_like) {
        if let Some(path) = patch.get("path").and_then(Item::as_str).map(Path::new) {
            return Ok(Some(Source::Folder { path: root.directory.join(path), is_relative: path.is_relative() }));
        }
        let keys = ["git", "branch", "tag", "rev"].into_iter();
        return Ok(Some(Source::Git(keys.filter_map(|key| Some((key, patch.get(key)?.as_str()?))).collect())));
    }
    for member in workspace.members() {
        for dependency in member.dependencies.iter().filter(|ours| [RUNTIME, CLOUD_TYPES].contains(&&*ours.name)) {
            if let Some(path) = &dependency.path {
                // Cargo has made the path absolute, so only the manifests say how it was written.
                let (own, absolute) = (Manifest::open(member.directory())?, path_text(path)?);
                let is_relative =
                    [root, &own].iter().all(|manifest| !manifest.document.to_string().contains(&absolute));
                return Ok(Some(Source::Folder { path: path.clone(), is_relative }));
            }
            if let Some(url) = dependency.source.as_ref().and_then(|source| source.strip_prefix("git+")) {
                return Ok(Some(Source::Git(git_keys(url))));
            }
        }
    }
    Ok(None)
}

/// Reads a git URL as cargo writes it: `URL[?branch=B|?tag=T|?rev=R][#COMMIT]`.
fn git_keys(url: &str) -> InlineTable {
    let (url, commit) = url.split_once('#').map_or((url, None), |(url, commit)| (url, Some(commit)));
    let (url, query) = url.split_once('?').unwrap_or((url, ""));
    let mut keys = InlineTable::from_iter([("git", url)]);
    match commit {
        Some(commit) => keys.extend([("rev", commit)]),
        None => keys
            .extend(form_urlencoded::parse(query.as_bytes()).map(|(key, value)| (key.to_string(), value.to_string()))),
    }
    keys
}

impl Source {
    fn from_setting(text: &str) -> Result<Self> {
        if text.contains("://") {
            return Ok(Self::Git(git_keys(text)));
        }
        let path = fs::canonicalize(text)
            .with_context(|| format!("{SOURCE_VARIABLE} is neither a folder nor a URL: {text}"))?;
        Ok(Self::Folder { path, is_relative: false })
    }

    /// The commit or registry that `cargo install` recorded beside the host, or else the folder that it was built in.
    fn of_this_host() -> Self {
        match installation_record() {
            Some(record) if record.starts_with("git+") => Self::Git(git_keys(&record["git+".len()..])),
            Some(record) if !record.starts_with("path+") => Self::Registry,
            _ => Self::Folder { path: env!("CARGO_MANIFEST_DIR").into(), is_relative: false },
        }
    }

    fn patch(&self, name: &str, root: &mut Manifest) -> Result<()> {
        let entries = match self {
            Self::Registry => Vec::new(),
            Self::Git(keys) => vec![(name, toml_edit::value(keys.clone()))],
            Self::Folder { path: folder, is_relative } => {
                let found = find_crate(folder, name)?;
                let mut entries = vec![(name, path_entry(&found, root, *is_relative)?)];
                // A packaged runtime names its macros by version alone.
                let macros = found.get(&["dependencies", MACROS]);
                if macros.is_some_and(|entry| entry.get("path").is_none() && entry.get("workspace").is_none()) {
                    entries.push((MACROS, path_entry(&find_crate(folder, MACROS)?, root, *is_relative)?));
                }
                entries
            }
        };
        for (name, entry) in entries {
            root.table(&PATCHES)?.entry(name).or_insert(entry);
        }
        Ok(())
    }
}

/// The source in a key such as `pulumi-language-rust 0.1.0 (git+https://…#commit)`.
fn installation_record() -> Option<String> {
    let executable = env::current_exe().and_then(|path| path.canonicalize()).ok()?;
    let records = fs::read_to_string(executable.parent()?.parent()?.join(".crates.toml")).ok()?;
    let records: toml_edit::DocumentMut = records.parse().ok()?;
    let prefix = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"), " (");
    let mut keys = records.get("v1")?.as_table()?.iter();
    keys.find_map(|(key, _)| Some(key.strip_prefix(prefix)?.strip_suffix(')')?.to_owned()))
}

/// Looks in `folder`, then among its children, then beside it.
fn find_crate(folder: &Path, name: &str) -> Result<Manifest> {
    let children = |parent: PathBuf| {
        let mut paths: Vec<_> =
            fs::read_dir(parent).into_iter().flatten().flatten().map(|child| child.path()).collect();
        paths.sort();
        paths
    };
    let is_crate = Manifest::open(folder).is_ok_and(|manifest| manifest.package_field("name").is_ok());
    let others = children(if is_crate { folder.with_file_name("") } else { folder.to_owned() });
    for candidate in [folder.to_owned()].into_iter().chain(others) {
        if let Ok(manifest) = Manifest::open(&candidate)
            && manifest.package_field("name").is_ok_and(|found| found == name)
        {
            return Ok(manifest);
        }
    }
    let shown = folder.display();
    bail!(
        "cannot find the crate `{name}` at {shown}; set {SOURCE_VARIABLE} to a checkout of pulumi-args or its git URL"
    )
}

/// A crate inside the workspace moves with it. Any other stays where it is, unless the project says otherwise.
fn path_entry(found: &Manifest, root: &Manifest, is_relative: bool) -> Result<Item> {
    let moves_along = is_relative || found.directory.starts_with(&root.directory);
    let path = if moves_along { root.relative(&found.directory)? } else { path_text(&found.directory)? };
    Ok(toml_edit::value(InlineTable::from_iter([("path", path)])))
}
