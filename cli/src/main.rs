//! The `pulumi-language-rust` binary.

use std::process::ExitCode;

use pulumi_language_rust::{commands, host};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    if commands::recognizes(&arguments) {
        return commands::run(arguments);
    }
    host::serve(&arguments)
}
