//! The record of calls, which outlives the plugin's process.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::wire::parse_deep_json;

/// A call that the stand-in began to serve. Previews of creates and updates are left out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// `Create`, `Update`, `Delete`, `Read` or `Invoke`.
    pub method: String,
    /// The resource's name or the function's token.
    pub subject: String,
    /// The resource's id, or nothing for a function.
    pub id: String,
    /// The inputs or arguments, as wire values.
    pub inputs: Value,
    /// The seconds that the engine allowed for the call, or 0.
    pub timeout: f64,
}

/// A file of entries, which several plugins may add to at once.
#[derive(Debug)]
pub struct Journal(PathBuf);

impl Journal {
    /// The file need not exist yet.
    pub fn new(path: PathBuf) -> Self {
        Self(path)
    }

    pub(crate) fn record(&self, entry: &Entry) -> io::Result<()> {
        let mut line = serde_json::to_vec(entry)?;
        line.push(b'\n');
        File::options().create(true).append(true).open(&self.0)?.write_all(&line)
    }

    /// Every whole entry so far, oldest first.
    pub fn entries(&self) -> io::Result<Vec<Entry>> {
        let text = if self.0.exists() { fs::read_to_string(&self.0)? } else { String::new() };
        let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        lines.map(|line| Ok(parse_deep_json(line)?)).collect()
    }
}
