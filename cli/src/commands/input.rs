//! The schema files that a command is given.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Args;
use pulumi_args_codegen::{Loader, Schema};

use super::Outcome;

#[derive(Args)]
pub(super) struct Input {
    /// The schema's JSON file, or `-` for standard input
    pub schema: PathBuf,
    /// The schema of another package whose types this one uses; may be repeated
    #[arg(long, value_name = "SCHEMA")]
    with: Vec<PathBuf>,
    /// The provider's version, if the schema has none or has another
    #[arg(long, value_name = "VERSION")]
    provider_version: Option<String>,
}

impl Input {
    pub fn schema(&self) -> Outcome<Schema> {
        let schema = Schema::parse(&read_text(&self.schema)?)?;
        Ok(match &self.provider_version {
            Some(version) => schema.with_version(version)?,
            None => schema,
        })
    }

    pub fn loader(&self) -> Outcome<impl Loader + use<>> {
        let mut others = Vec::new();
        for path in &self.with {
            let json = read_text(path)?;
            let schema = Schema::parse(&json).map_err(|error| format!("{}{error}", path.display()))?;
            others.push((schema, json));
        }
        Ok(move |name: &str, version: Option<&str>| {
            let named = others.iter().filter(|(schema, _)| schema.name() == name);
            let best = named.max_by_key(|(schema, _)| schema.version() == version);
            best.map(|(_, json)| json.clone()).ok_or_else(|| "pass its file with `--with`".to_owned())
        })
    }
}

pub(super) fn read_text(path: &Path) -> Outcome<String> {
    let text = if path == "-" { io::read_to_string(io::stdin()) } else { fs::read_to_string(path) };
    Ok(text.map_err(|error| match error.kind() {
        io::ErrorKind::InvalidData => {
            format!("{}: not JSON in UTF-8; is it compressed, or saved as UTF-16?", path.display())
        }
        _ => format!("{}: {error}", path.display()),
    })?)
}
