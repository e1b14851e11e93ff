//! The `generate` command.

use std::path::{Path, PathBuf};

use clap::Args;
use pulumi_args_codegen::{Options, Package};

use super::input::Input;
use super::{Outcome, progress};

#[derive(Args)]
pub(super) struct Generate {
    #[command(flatten)]
    input: Input,
    /// The crate's folder [default: sdks/<package>]
    #[arg(short, long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Keep only these resources and functions: tokens, `module:Name`, or `Name` if only one has it
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    only: Vec<String>,
}

impl Generate {
    pub fn run(self) -> Outcome {
        progress("Reading", self.input.schema.display());
        let (schema, mut loader) = (self.input.schema()?, self.input.loader()?);
        progress("Generating", format_args!("{} {}", schema.crate_name(), schema.version().unwrap_or_default()));
        let package = match &self.only[..] {
            [] => Package::bind(&schema, &mut loader)?,
            names => Package::bind_only(&schema, &mut loader, names)?,
        };
        let sdk = package.generate(&Options::default())?;
        sdk.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        if schema.version().is_none() {
            eprintln!("warning: the schema has no version, so any installed provider is used; see --provider-version");
        }
        let folder = self.out.unwrap_or_else(|| Path::new("sdks").join(schema.folder_name()));
        sdk.write(&folder)?;
        progress("Wrote", format_args!("{} declarations to {}", package.items().count(), folder.display()));
        for dependency in &sdk.dependencies {
            eprintln!("note: it needs the SDK of `{}` in a folder beside it", dependency.name);
        }
        if let Some(feature) = sdk.optional_features.first() {
            eprintln!("note: enable each module that you use, as in `cargo add {} -F {feature}`", schema.crate_name());
        }
        Ok(())
    }
}
