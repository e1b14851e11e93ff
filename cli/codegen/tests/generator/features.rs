//! Paying only for the modules in use.

use serde_json::json;
use toml_edit::DocumentMut;

use crate::support::{assert_has, generate, reference};

fn features(modules: impl Iterator<Item = String>) -> toml_edit::Table {
    let resources: serde_json::Map<_, _> = modules.map(|module| (format!("p:{module}:R"), json!({}))).collect();
    let manifest: DocumentMut = generate(json!({"resources": resources})).files["Cargo.toml"].parse().unwrap();
    manifest["features"].as_table().unwrap().clone()
}

#[test]
fn a_small_sdk_has_everything_on_and_a_large_one_nothing() {
    assert_eq!(features((0..3).map(|index| format!("m{index}")))["default"].as_array().unwrap().len(), 1);
    assert!(features((0..600).map(|index| format!("m{index}")))["default"].as_array().unwrap().is_empty());
}

#[test]
fn there_are_never_more_features_than_crates_io_allows() {
    assert_eq!(features((0..298).map(|index| format!("m{index}"))).len(), 300);
    assert_eq!(features((0..400).map(|index| format!("m{index}"))).len(), 300);
    let versioned = features((0..400).map(|index| format!("m{}/v{index}", index % 100)));
    assert!(versioned.len() <= 300 && versioned.contains_key("m0") && versioned.contains_key("m99-v99"));
}

#[test]
fn a_feature_enables_what_its_module_uses_and_the_root_needs_none() {
    let using = |token| json!({"inputProperties": {"x": reference(token)}});
    let sdk = generate(json!({
        "provider": using("p:config:Auth"),
        "types": {"p:config:Auth": {"type": "object"}, "p:meta/v1:Meta": {"type": "object"}},
        "resources": {"p:apps/v1:Set": using("p:meta/v1:Meta"), "p:apps:Old": {}, "p:default:R": {}},
    }));
    assert_has(
        &sdk.files["Cargo.toml"],
        "apps = []\napps-v1 = [\"apps\", \"meta-v1\"]\ndefault-module = []\nmeta-v1 = []\n",
    );
    assert_has(&sdk.files["src/lib.rs"], "\n\npub mod config;\n");
}
