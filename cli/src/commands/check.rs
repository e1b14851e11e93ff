//! The `check` command.

use std::path::PathBuf;

use clap::Args;

use super::input::Input;
use super::{Outcome, progress};

#[derive(Args)]
pub(super) struct Check {
    #[command(flatten)]
    input: Input,
    /// Rust files, or folders of them
    #[arg(default_value = "src", value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// Fail too if any property, enum value or alias is left out, or any type could not be checked
    #[arg(long)]
    complete: bool,
}

impl Check {
    pub fn run(self) -> Outcome {
        progress("Reading", self.input.schema.display());
        let report = pulumi_args_codegen::check(&self.input.schema()?, &mut self.input.loader()?, &self.sources)?;
        let gaps: Vec<String> = report.omitted.iter().chain(&report.unchecked).map(ToString::to_string).collect();
        if self.complete && !gaps.is_empty() {
            return Err(gaps.join("\n").into());
        }
        report.checked.iter().for_each(|token| progress("Checked", token));
        report.unchecked.iter().for_each(|note| eprintln!("warning: {note}"));
        if !report.omitted.is_empty() {
            eprintln!(
                "note: optional parts of the schema are left out ({}); --complete lists them",
                report.omitted.len()
            );
        }
        Ok(())
    }
}
