//! The subcommands that people run. Any other command line is the Pulumi engine starting the language host.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

/// Pulumi's language host for Rust, and its tools for provider schemas.
#[derive(Parser)]
#[command(name = "pulumi-language-rust", version, arg_required_else_help = true)]
struct Cli {}

/// Whether a person wrote this command line, which starts with the program's name.
///
/// The engine passes its own flags and then its address, so any bare word without a port is a subcommand, or a typo.
pub fn recognizes(arguments: &[OsString]) -> bool {
    arguments.get(1).map(|first| first.to_string_lossy()).is_none_or(|first| {
        matches!(&*first, "-h" | "--help" | "-V" | "--version") || !(first.starts_with('-') || first.contains(':'))
    })
}

/// Runs a command line that [`recognizes`] accepted.
pub fn run(arguments: Vec<OsString>) -> ExitCode {
    let Cli {} = Cli::parse_from(arguments);
    ExitCode::SUCCESS
}
