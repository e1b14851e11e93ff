//! The subcommands, run as a user runs them.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

const ACME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/codegen/tests/fixtures/acme.json");
const USER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/codegen/tests/fixtures/user.json");

/// Gives standard output, or standard error if the command failed.
fn run(folder: &Path, arguments: &[&str], input: Stdio) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pulumi-language-rust"));
    let output = command.args(arguments).current_dir(folder).stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn a_cut_is_generated_from_standard_input_and_survives_a_broken_schema() {
    let folder = tempfile::tempdir().unwrap();
    let (cut, library) = (folder.path().join("cut.json"), folder.path().join("sdks/acme/src/lib.rs"));
    fs::write(&cut, run(folder.path(), &["cut", ACME, "Database"], Stdio::null()).unwrap()).unwrap();
    let arguments = ["generate", "-", "--provider-version", "v2.0"];
    run(folder.path(), &arguments, fs::File::open(&cut).unwrap().into()).unwrap();
    let generated = fs::read_to_string(&library).unwrap();
    assert!(
        generated.contains("pub struct Database {") && generated.contains("\"2.0.0\"") && !generated.contains("Logo")
    );

    fs::write(&cut, fs::read_to_string(&cut).unwrap().replace("\"array\"", "\"list\"")).unwrap();
    let error = run(folder.path(), &["generate", "cut.json"], Stdio::null()).unwrap_err();
    assert!(error.contains("error: #/types/acme:index:Connection/properties/replicas/type: `list`"), "{error}");
    assert_eq!(fs::read_to_string(&library).unwrap(), generated);
}

#[test]
fn another_packages_schema_is_asked_for_and_then_used() {
    let folder = tempfile::tempdir().unwrap();
    let error = run(folder.path(), &["generate", USER], Stdio::null()).unwrap_err();
    assert!(error.contains("the package `acme` 1.2.0: pass its file with `--with`"), "{error}");
    run(folder.path(), &["generate", USER, "--with", ACME, "--only", "Job", "--out", "sdk"], Stdio::null()).unwrap();
    assert!(folder.path().join("sdk/src/extra/mod.rs").exists());
}

#[test]
fn printed_declarations_pass_the_check_until_they_are_broken() {
    let folder = tempfile::tempdir().unwrap();
    let printed = run(folder.path(), &["print", ACME, "Database"], Stdio::null()).unwrap();
    let check = |source: &str, flags: &[&str]| {
        fs::write(folder.path().join("shapes.rs"), source).unwrap();
        run(folder.path(), &[&["check", ACME, "shapes.rs"], flags].concat(), Stdio::null())
    };
    check(&printed, &["--complete"]).unwrap();
    let partial = printed.replace("pub user: Option<String>,", "");
    check(&partial, &[]).unwrap();
    assert!(check(&partial, &["--complete"]).unwrap_err().contains("`Auth` leaves out `user`"));
    assert!(check(&printed.replace("#[pulumi(secret)]", ""), &[]).unwrap_err().contains("error: shapes.rs:"));
}

#[test]
fn help_lists_the_commands() {
    let help = run(Path::new("."), &["--help"], Stdio::null()).unwrap();
    assert!(
        ["generate", "print", "cut", "check"].iter().all(|command| help.contains(&format!("  {command} "))),
        "{help}"
    );
}
