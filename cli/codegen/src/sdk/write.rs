//! Puts generated files on disk, without touching any that a person wrote.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{MARK, Sdk};
use crate::error::Error;

impl Sdk {
    /// Makes `folder` hold these files, in place of those generated there before.
    ///
    /// Other files are kept, and one that is in the way is an error. Files that would not change keep their dates, so
    /// that cargo does not build them again. Nothing is replaced until every new file has been written.
    pub fn write(&self, folder: &Path) -> Result<(), Error> {
        let (changed, stale) = self.compare(folder)?;
        let mut staged = Vec::new();
        if let Err(error) = stage(&changed, &mut staged) {
            staged.iter().for_each(|path| drop(fs::remove_file(path)));
            return Err(error);
        }
        for (temporary, (path, _)) in staged.iter().zip(&changed) {
            fs::rename(temporary, path).map_err(|error| Error::file(path, error))?;
        }
        for path in stale {
            fs::remove_file(&path).map_err(|error| Error::file(&path, error))?;
            // Removing a folder fails unless it is empty.
            path.ancestors()
                .skip(1)
                .take_while(|&parent| parent != folder)
                .all(|parent| fs::remove_dir(parent).is_ok());
        }
        Ok(())
    }

    /// The files that [`write`](Self::write) would add, change or remove.
    pub fn stale_files(&self, folder: &Path) -> Result<Vec<PathBuf>, Error> {
        let (changed, stale) = self.compare(folder)?;
        Ok(changed.into_iter().map(|(path, _)| path).chain(stale).collect())
    }

    fn compare(&self, folder: &Path) -> Result<(Vec<Change<'_>>, BTreeSet<PathBuf>), Error> {
        let mut stale =
            generated_sources(&folder.join(if self.files.contains_key("Cargo.toml") { "src" } else { "" }))?;
        let mut changed = Vec::new();
        for (name, text) in &self.files {
            let path = folder.join(name);
            if let Some(link) = path.ancestors().take_while(|&step| step != folder).find(|step| step.is_symlink()) {
                return Err(Error::file(link, "this is a link, which could lead outside the output folder"));
            }
            stale.remove(&path);
            match fs::read(&path) {
                // Git may have changed the line endings.
                Ok(old) if old.iter().filter(|&&byte| byte != b'\r').eq(text.as_bytes()) => {}
                Ok(old) if is_marked(&old) => changed.push((path, text.as_str())),
                Ok(_) => return Err(Error::file(&path, "this file was not generated, so it will not be replaced")),
                Err(error) if error.kind() == io::ErrorKind::NotFound => changed.push((path, text.as_str())),
                Err(error) => return Err(Error::file(&path, error)),
            }
        }
        Ok((changed, stale))
    }
}

/// A file, and the text that it should have.
type Change<'a> = (PathBuf, &'a str);

/// Writes each text beside its file.
fn stage(changes: &[Change<'_>], staged: &mut Vec<PathBuf>) -> Result<(), Error> {
    for (path, text) in changes {
        let temporary = path.with_added_extension(format!("{}.tmp", std::process::id()));
        let created = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::File::create_new(&temporary));
        let mut file = created.map_err(|error| Error::file(path, error))?;
        staged.push(temporary);
        io::Write::write_all(&mut file, text.as_bytes()).map_err(|error| Error::file(path, error))?;
    }
    Ok(())
}

/// The Rust files under `folder` that an earlier run generated, outside any other crate.
fn generated_sources(folder: &Path) -> Result<BTreeSet<PathBuf>, Error> {
    let mut found = BTreeSet::new();
    if !folder.is_dir() {
        return Ok(found);
    }
    let walk = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in walk.filter_entry(|entry| !(entry.file_type().is_dir() && entry.path().join("Cargo.toml").exists())) {
        let entry = entry.map_err(|error| Error::file(folder, error))?;
        if entry.file_type().is_file() && entry.path().extension().is_some_and(|extension| extension == "rs") {
            let mut start = Vec::new();
            let read =
                fs::File::open(entry.path()).and_then(|file| file.take(2 * MARK.len() as u64).read_to_end(&mut start));
            read.map_err(|error| Error::file(entry.path(), error))?;
            found.extend(is_marked(&start).then(|| entry.into_path()));
        }
    }
    Ok(found)
}

fn is_marked(contents: &[u8]) -> bool {
    let first_line = contents.split(|&byte| byte == b'\n').next().unwrap_or_default();
    first_line.trim_ascii_end().ends_with(MARK.as_bytes())
}
