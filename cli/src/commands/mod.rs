//! The subcommands that people run. Any other command line is the Pulumi engine starting the language host.

mod check;
mod generate;
mod input;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::input::{Input, read_text};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Pulumi's language host for Rust, and its tools for provider schemas.
///
/// `pulumi package get-schema NAME` prints a provider's schema. None of these commands needs the Pulumi CLI.
#[derive(Parser)]
#[command(name = "pulumi-language-rust", version, arg_required_else_help = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Generate an SDK crate from a schema
    Generate(generate::Generate),
    /// Print the declarations of resources or functions, ready to paste and edit
    Print {
        #[command(flatten)]
        input: Input,
        /// A token, or `module:Name`, or `Name` if only one has it
        #[arg(required = true, value_name = "NAME")]
        names: Vec<String>,
    },
    /// Print a schema with only some of its resources and functions, and the types that they use
    Cut {
        /// The schema's JSON file, or `-` for standard input
        schema: PathBuf,
        /// A token, or `module:Name`, or `Name` if only one has it
        #[arg(required = true, value_name = "NAME")]
        names: Vec<String>,
    },
    /// Check hand-written declarations against a schema
    Check(check::Check),
}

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
    match Cli::parse_from(arguments).command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            error.to_string().lines().for_each(|line| eprintln!("error: {line}"));
            ExitCode::FAILURE
        }
    }
}

impl Command {
    fn run(self) -> Outcome {
        match self {
            Self::Generate(generate) => generate.run(),
            Self::Check(check) => check.run(),
            Self::Print { input, names } => {
                print(&pulumi_args_codegen::declarations(&input.schema()?, &mut input.loader()?, &names)?)
            }
            Self::Cut { schema, names } => print(&pulumi_args_codegen::cut(&read_text(&schema)?, &names)?),
        }
    }
}

/// Writes to standard output, where a reader such as `head` may stop early.
fn print(text: &str) -> Outcome {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Says what is being done, in cargo's style.
fn progress(verb: &str, object: impl std::fmt::Display) {
    eprintln!("{verb:>12} {object}");
}
