//! The tests whose source the converter does not handle. Each has a program in `programs/`, written by hand.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::messages::Texts;

const SIMPLE: &str = r#"pulumi-simple.path = "../../artifacts/pulumi-simple-2.0.0""#;

/// The test, how many runs it has, and the program's dependencies besides the runtime.
const OVERRIDES: &[(&str, usize, &[&str])] = &[
    ("l1-builtin-can", 1, &[r#"serde_json = "1""#]),
    ("l1-builtin-list", 3, &[]),
    ("l1-builtin-object", 1, &[]),
    ("l1-builtin-range", 3, &[]),
    ("l1-builtin-string", 6, &[r#"unicode-segmentation = "1""#]),
    ("l1-builtin-try", 1, &[r#"serde_json = "1""#]),
    ("l1-component-sourceless", 1, &[]),
    ("l1-config-types-optional", 1, &[]),
    ("l1-expand-final", 1, &[]),
    ("l1-for-expression", 1, &[]),
    ("l2-builtin-object", 1, &[r#"pulumi-output.path = "../../artifacts/pulumi-output-23.0.0""#]),
    (
        "l2-invoke-multi-argument",
        1,
        &[r#"pulumi-multi-argument-invoke.path = "../../artifacts/pulumi-multi-argument-invoke-44.0.0""#],
    ),
    (
        "l2-recover-invoke",
        1,
        &[SIMPLE, r#"pulumi-fail_on_create.path = "../../artifacts/pulumi-fail_on_create-4.0.0""#],
    ),
    ("l2-resource-hook-after-failure", 1, &[SIMPLE]),
    ("l2-resource-hook-ignore-errors", 1, &[SIMPLE]),
    ("l2-resource-hook-on-error", 1, &[r#"pulumi-flaky.path = "../../artifacts/pulumi-flaky-46.0.0""#]),
    ("l2-resource-hook-panic", 1, &[SIMPLE]),
    ("l2-resource-option-custom-timeouts", 3, &[SIMPLE, r#"humantime = "2""#]),
    ("l2-resource-option-hooks", 1, &[SIMPLE]),
];

/// Makes a project of each program, under `directory`.
pub fn lay_out(directory: &Path) -> Result<BTreeMap<String, Texts>> {
    let version = env!("CARGO_PKG_VERSION");
    let mut overrides = BTreeMap::new();
    for &(name, runs, dependencies) in OVERRIDES {
        let (project, dependencies) = (directory.join(name), dependencies.join("\n"));
        let manifest = format!(
            r#"[package]
name = "{name}"
edition = "2024"

[dependencies]
pulumi-args = "{version}"
{dependencies}

[patch.crates-io]
pulumi-args.path = "../../artifacts/pulumi-args-{version}"
"#
        );
        fs::create_dir_all(project.join("src"))?;
        fs::write(project.join("Cargo.toml"), manifest)?;
        fs::write(project.join("Pulumi.yaml"), format!("name: {name}\nruntime: rust\n"))?;
        let program = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("programs/{name}.rs"));
        fs::copy(&program, project.join("src/main.rs")).with_context(|| program.display().to_string())?;
        overrides.insert(name.to_owned(), Texts { texts: vec![project.display().to_string(); runs] });
    }
    Ok(overrides)
}
