//! Reads and edits a `Cargo.toml`, keeping its comments, layout and line endings.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;
use toml_edit::{DocumentMut, Item, RawString, Table, TableLike, Value};

/// A manifest, which is written back only by [`Manifest::save`].
pub struct Manifest {
    pub directory: PathBuf,
    pub document: DocumentMut,
    original: String,
}

impl Manifest {
    pub fn open(directory: &Path) -> Result<Self> {
        let path = directory.join("Cargo.toml");
        let original = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let document = original.parse().with_context(|| format!("cannot parse {}", path.display()))?;
        Ok(Self { directory: directory.to_owned(), document, original })
    }

    /// The nearest manifest at or above `directory` that has a `[workspace]` table.
    pub fn open_workspace(directory: &Path) -> Result<Option<Self>> {
        for folder in directory.ancestors().filter(|folder| folder.join("Cargo.toml").is_file()) {
            let manifest = Self::open(folder)?;
            if manifest.document.contains_key("workspace") {
                return Ok(Some(manifest));
            }
        }
        Ok(None)
    }

    pub fn get(&self, keys: &[&str]) -> Option<&Item> {
        keys.iter().try_fold(self.document.as_item(), |item, key| item.get(key))
    }

    /// A text field of `[package]`.
    pub fn package_field(&self, field: &str) -> Result<&str> {
        let text = self.get(&["package", field]).and_then(Item::as_str);
        text.with_context(|| format!("{} has no `package.{field}`", self.directory.join("Cargo.toml").display()))
    }

    /// The table at `keys`, which is added if missing.
    pub fn table(&mut self, keys: &[&str]) -> Result<&mut dyn TableLike> {
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        for key in keys {
            let mut empty = Table::new();
            empty.set_implicit(true);
            let item = table.entry(key).or_insert(Item::Table(empty));
            table = item.as_table_like_mut().with_context(|| {
                format!("`{}` in {} is not a table", keys.join("."), self.directory.join("Cargo.toml").display())
            })?;
        }
        Ok(table)
    }

    /// The folders that `[dependencies]` names.
    pub fn path_dependencies(&self) -> Vec<PathBuf> {
        let entries = self.get(&["dependencies"]).and_then(Item::as_table_like).into_iter().flat_map(TableLike::iter);
        entries.filter_map(|(_, entry)| Some(self.directory.join(entry.get("path")?.as_str()?))).collect()
    }

    /// How this manifest names `folder` by a relative path.
    pub fn relative(&self, folder: &Path) -> Result<String> {
        path_text(&pathdiff::diff_paths(folder, &self.directory).unwrap_or_else(|| folder.to_owned()))
    }

    /// Replaces the file in one step, and only if something changed.
    pub fn save(&self) -> Result<()> {
        let mut text = self.document.to_string();
        if self.original.parse::<DocumentMut>().is_ok_and(|before| before.to_string() == text) {
            return Ok(());
        }
        if self.original.contains("\r\n") {
            text = text.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        if self.original.starts_with('\u{feff}') && !text.starts_with('\u{feff}') {
            text.insert(0, '\u{feff}');
        }
        let path = self.directory.join("Cargo.toml");
        replace_file(&path, &text).with_context(|| format!("cannot write {}", path.display()))
    }
}

fn replace_file(path: &Path, text: &str) -> Result<()> {
    let path = path.canonicalize()?;
    let mut file = NamedTempFile::new_in(path.parent().context("it has no folder")?)?;
    file.write_all(text.as_bytes())?;
    file.as_file().set_permissions(path.metadata()?.permissions())?;
    file.persist(path)?;
    Ok(())
}

/// A path as a manifest holds it, which is the same on every system.
pub fn path_text(path: &Path) -> Result<String> {
    let text = path.to_str().with_context(|| format!("the path {} is not UTF-8", path.display()))?;
    Ok(text.replace(std::path::MAIN_SEPARATOR, "/"))
}

/// The key under which a table of dependencies lists the crate `name`, which may be renamed.
pub fn key_of(dependencies: &dyn TableLike, name: &str) -> Option<String> {
    let mut entries = dependencies.iter();
    let found = entries.find(|(key, entry)| entry.get("package").and_then(Item::as_str).unwrap_or(key) == name);
    found.map(|(key, _)| key.to_owned())
}

/// Sets a value, keeping the spaces and comment around the one that it replaces.
pub fn set(table: &mut dyn TableLike, key: &str, value: impl Into<Value>) {
    let mut value = value.into();
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        // In an inline table, the space before the closing brace belongs to the last value.
        if let Some(last) = table.iter_mut().last().and_then(|(_, last)| last.as_value_mut())
            && last.decor().suffix().and_then(RawString::as_str) == Some(" ")
        {
            last.decor_mut().set_suffix("");
        }
        table.insert(key, Item::Value(value));
    }
}
