//! Generated crates, built as a user's project builds them.

use std::fs;
use std::path::PathBuf;

use pulumi_args_codegen::{NoOtherPackages, Schema, declarations};

use crate::project::{assert_cargo, cargo, project_folder, write_workspace};
use crate::support::{ACME, USER, assert_has, generate_fixture};

const PROGRAM: &str = r#"
[package]
name = "program"
edition = "2024"

[dependencies]
pulumi-acme = { path = "../acme", default-features = false, features = ["clash"] }
pulumi-args = "0.1"
serde_json = "1"
"#;

/// A workspace with both SDKs, and a crate whose library is `source`.
fn workspace(name: &str, edition: &str, source: &str) -> PathBuf {
    let folder = project_folder(name);
    for (package, schema) in [("acme", ACME), ("partner-user", USER)] {
        let mut sdk = generate_fixture(schema);
        let manifest = sdk.files.get_mut("Cargo.toml").unwrap();
        *manifest = manifest.replace("edition = \"2024\"", &format!("edition = \"{edition}\""));
        sdk.write(&folder.join(package)).unwrap();
    }
    fs::create_dir_all(folder.join("program/src")).unwrap();
    fs::write(folder.join("program/Cargo.toml"), PROGRAM).unwrap();
    fs::write(folder.join("program/src/lib.rs"), source).unwrap();
    write_workspace(&folder, &["acme", "partner-user", "program"]);
    folder
}

#[test]
#[ignore = "builds the runtime again, in a project of its own"]
fn generated_types_send_and_read_what_the_schema_says() {
    let folder = workspace("behaviour", "2024", include_str!("../fixtures/program.rs"));
    assert_has(&assert_cargo(&folder, "test -p program --lib"), "ok. 8 passed");
}

#[test]
#[ignore = "needs clippy"]
fn sdks_and_printed_declarations_have_no_warnings_on_either_edition() {
    let names = ["Everything", "Words", "Table", "Logo", "clash:Foo", "prelude:Output", "getAuth"];
    let printed = declarations(&Schema::parse(ACME).unwrap(), &mut NoOtherPackages, &names).unwrap();
    for edition in ["2021", "2024"] {
        let folder = workspace(edition, edition, &printed);
        assert_cargo(&folder, "clippy --workspace --all-features -- -D warnings");
    }
    assert_cargo(&project_folder("2024"), "doc --workspace --all-features --no-deps");
}

#[test]
#[ignore = "builds the runtime again, in a project of its own"]
fn a_module_that_is_off_says_how_to_enable_it() {
    let folder = workspace("disabled", "2024", "pub use pulumi_acme::bin::Main;");
    assert_has(&cargo(&folder, "check -p program").unwrap_err(), "cargo add pulumi-acme -F bin");
    assert_cargo(&folder.join("program"), "add --offline pulumi-acme -F bin");
    assert_cargo(&folder, "check -p program");
}
