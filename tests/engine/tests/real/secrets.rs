//! A secret appears in the clear nowhere: not in the output, and in no file that the CLI writes.

use std::fs;
use std::path::Path;

use engine_tests::{Knobs, Outcome, Sandbox, secret};
use serde_json::json;

use crate::support::scenario;

/// Both lines of each secret hold this word, so an escaped or shortened form is caught too.
const WORD: &str = "tangerine";
const TEXT: &str = "tangerine \"one\"\ntwo tangerine";

fn with_secrets() -> Sandbox {
    let mut sandbox = scenario("secrets");
    let token = ["--secret", "token=tangerine-token\nmore tangerine"];
    let database = ["--plaintext", "database.host=db", "--secret", "database.password=tangerine-password"];
    sandbox.pulumi(["config", "set-all", "--path"].iter().chain(&token).chain(&database)).succeeds();
    let wire_secret = stand_in::wire::secret(TEXT.into());
    let outputs = json!({ "careless": { "address": TEXT }, "mistyped": { "serial": wire_secret } });
    sandbox
        .set("SECRET_TEXT", TEXT)
        .set_knobs(Knobs { outputs: serde_json::from_value(outputs).unwrap(), ..Knobs::default() });
    sandbox
}

fn leak(text: &str) -> Option<&str> {
    text.lines().find(|line| line.to_lowercase().contains(WORD))
}

#[track_caller]
fn silent(outcome: Outcome) -> Outcome {
    assert_eq!(leak(&outcome.text), None, "{}", outcome.text);
    outcome
}

/// Returns how many files it read.
fn assert_no_file_leaks(path: &Path) -> usize {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| assert_no_file_leaks(&entry.unwrap().path())).sum();
    }
    assert_eq!(leak(&String::from_utf8_lossy(&fs::read(path).unwrap())), None, "{}", path.display());
    1
}

fn assert_nothing_is_stored_in_the_clear(sandbox: &Sandbox) {
    silent(sandbox.pulumi(["stack", "export"]).succeeds());
    let files: usize =
        ["backend", "home", "project", "tmp"].map(|name| assert_no_file_leaks(&sandbox.path(name))).iter().sum();
    assert!(files > 3);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn through_every_combinator_resource_and_config_path() {
    let sandbox = with_secrets();
    silent(sandbox.pulumi(["preview", "--diff"]).succeeds());
    silent(sandbox.pulumi(["up", "--yes", "--diff", "--debug", "--show-full-output"]).succeeds()).says("debug: ");
    silent(sandbox.pulumi(["up", "--yes", "--diff", "--show-sames", "--expect-no-changes"]).succeeds());
    silent(sandbox.pulumi(["stack", "output"]).succeeds());
    assert_nothing_is_stored_in_the_clear(&sandbox);

    // The secret did travel: each export holds it, once decrypted.
    let state = sandbox.state();
    let exports = state.exports().as_object().unwrap();
    assert_eq!(exports.len(), 28);
    for (name, value) in exports {
        assert!(leak(&value.to_string()).is_some(), "{name} is {value}");
    }
    assert_eq!(exports["nested"], json!({ "plain": "plain", "hidden": secret(TEXT) }));
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn through_every_error() {
    let mut sandbox = with_secrets();
    for (mistake, cause) in [
        ("plain-getter", "`require_secret`"),
        ("config-type", "`demo:token`"),
        ("decode", "a whole number"),
        ("callback-error", "withheld"),
        ("callback-panic", "withheld"),
        ("async-error", "withheld"),
        ("error-log", "[secret]"),
        ("output-type", "serial"),
        ("import", "secret"),
        ("read", "secret"),
        ("alias", "secret"),
    ] {
        silent(sandbox.set("VARIANT", mistake).up_with(&["--debug"]).fails()).says(cause).says("scenarios/secrets.rs:");
    }
    assert_nothing_is_stored_in_the_clear(&sandbox);
}
