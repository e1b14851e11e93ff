//! Schemas to test with.

use pulumi_args_codegen::{Error, NoOtherPackages, Options, Package, Schema, Sdk};
use serde_json::{Value, json};

/// Has every feature of the schema format, and every name that could break an SDK.
pub const ACME: &str = include_str!("../fixtures/acme.json");
/// A parameterized package that uses the types of `ACME`.
pub const USER: &str = include_str!("../fixtures/user.json");

/// Binds a package called `p` that has these keys too.
pub fn try_bind(mut keys: Value) -> Result<Package, Error> {
    for (key, value) in [("name", "p"), ("version", "1.0.0")] {
        keys.as_object_mut().unwrap().entry(key).or_insert(value.into());
    }
    Package::bind(&Schema::parse(&keys.to_string())?, &mut NoOtherPackages)
}

pub fn generate(keys: Value) -> Sdk {
    try_bind(keys).unwrap().generate(&Options::default()).unwrap()
}

pub fn generate_fixture(json: &str) -> Sdk {
    let mut loader = |_: &str, _: Option<&str>| Ok(ACME.to_owned());
    Package::bind(&Schema::parse(json).unwrap(), &mut loader).unwrap().generate(&Options::default()).unwrap()
}

pub fn reference(token: &str) -> Value {
    json!({"$ref": format!("#/types/{token}")})
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

pub fn scratch() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}
