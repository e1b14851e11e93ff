//! Broken and hostile schemas.

use pulumi_args_codegen::{NoOtherPackages, Package, Schema};
use serde_json::{Value, json};

use crate::support::{ACME, USER, assert_has, generate, generate_fixture, reference, try_bind};

#[test]
fn each_fault_is_reported_at_its_path() {
    let input = |ty: Value| json!({"resources": {"p:a/b:R": {"inputProperties": {"x": ty}}}});
    let x = "#/resources/p:a%2Fb:R/inputProperties/x";
    let base = json!({"baseProvider": {"name": "b", "version": "1.0.0"}, "parameter": "\"; panic!()"});
    for (schema, path, message) in [
        (json!({"name": "../p"}), "#/name".to_owned(), "not a package name"),
        (json!({"namespace": "a\"\n[build]"}), "#/namespace".into(), "not a package name"),
        (json!({"version": "1.0.0\"\n"}), "#/version".into(), "not a semantic version"),
        (json!({"meta": {"moduleFormat": "("}}), "#/meta/moduleFormat".into(), "group"),
        (json!({"parameterization": base}), "#/parameterization/parameter".into(), "not base64"),
        (json!({"resources": []}), "#/resources".into(), "expected an object"),
        (json!({"resources": {"R": {}}}), "#/resources/R".into(), "`package:module:Name`"),
        (json!({"resources": {format!("p:{}:R", "a/".repeat(20)): {}}}), "#/resources/p:a%2F".into(), "16 levels"),
        (json!({"resources": {"p:m:R": {"required": ["x"]}}}), "#/resources/p:m:R/required".into(), "no property `x`"),
        (
            json!({"resources": {"p:m:R": {"methods": {"go": "p:m:R/go"}}}}),
            "#/resources/p:m:R/methods/go".into(),
            "no function",
        ),
        (
            json!({"types": {"p:m:E": {"type": "integer", "enum": [{"value": "1"}]}}}),
            "#/types/p:m:E/enum/0/value".into(),
            "enum's type",
        ),
        (json!({"types": {"p:m:T": {"type": "array"}}}), "#/types/p:m:T/type".into(), "an object, or an enum"),
        (json!({"resources": {"p:m:R": {"aliases": ["p:m:A$B"]}}}), "#/resources/p:m:R/aliases/0".into(), "a `$`"),
        (input(json!({"type": 3})), format!("{x}/type"), "expected a string"),
        (input(json!({"type": "text"})), format!("{x}/type"), "`text` is not a type"),
        (input(json!({"type": "array"})), format!("{x}/type"), "needs `items`"),
        (input(json!({})), x.into(), "needs `type`"),
        (
            input(json!({"oneOf": [{"type": "string"}, {"$ref": "nowhere"}]})),
            format!("{x}/oneOf/1/$ref"),
            "not a reference",
        ),
        (input(reference("p:m:Missing")), format!("{x}/$ref"), "does not define `p:m:Missing`"),
        (input(json!({"$ref": "/a b/v1.0.0/schema.json#/provider"})), format!("{x}/$ref"), "not a package name"),
        (input(json!({"type": "integer", "default": "2"})), format!("{x}/default"), "property's type"),
        (input(json!({"type": "string", "const": {}})), format!("{x}/const"), "property's type"),
    ] {
        let Err(error) = try_bind(schema.clone()) else { panic!("{schema} was accepted") };
        let [diagnostic] = error.diagnostics() else { panic!("{error}") };
        assert!(diagnostic.path.starts_with(&path) && diagnostic.message.contains(message), "{schema}: {error}");
        assert!(!error.to_string().contains('\n'));
    }
}

#[test]
fn text_that_is_not_a_schema_is_refused_with_its_position() {
    let nested = format!(r#"{{"name": "p", "config": {{"variables": {{"x": {}"#, r#"{"items":"#.repeat(10_000));
    let twice = r#"{"name": "p", "types": {"p:m:T": {}, "p:m:T": {}}}"#;
    for (text, message) in
        [("", "line 1"), (&ACME[..900], "EOF"), ("{}", "`name`"), (&nested, "recursion"), (twice, "twice")]
    {
        assert_has(&Schema::parse(text).err().unwrap().to_string(), message);
    }
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    assert_eq!(
        generate_fixture(&format!("\u{feff}{}", ACME.replace('\n', "\r\n"))).files,
        generate_fixture(ACME).files
    );
}

#[test]
fn a_missing_package_is_named_once() {
    let error = Package::bind(&Schema::parse(USER).unwrap(), &mut NoOtherPackages).err().unwrap();
    assert_eq!(error.diagnostics().len(), 1);
    assert_has(&error.to_string(), "needs the schema of the package `acme` 1.2.0");
}

#[test]
fn packages_that_need_each_other_are_refused() {
    let schema = |name: &str, other: &str| {
        let provider = json!({"inputProperties": {"x": {"$ref": format!("/{other}/v1.0.0/schema.json#/provider")}}});
        json!({"name": name, "version": "1.0.0", "provider": provider}).to_string()
    };
    let mut loader = |_: &str, _: Option<&str>| Ok(schema("b", "a"));
    let error = Package::bind(&Schema::parse(&schema("a", "b")).unwrap(), &mut loader).err().unwrap();
    assert_has(&error.to_string(), "b/schema.json#/provider/inputProperties/x/$ref: `a` depends on this package");
}

#[test]
fn no_text_in_a_schema_becomes_code_or_leaves_the_folder() {
    let attack = "../../\\\")] fn attack() {} */ \r\n'''\u{7f}\u{202e}\n[attack]\n/*";
    let token = format!("p:{attack}:{attack}").replace(' ', "\t");
    let property = json!({
        "type": "string", "description": attack, "deprecationMessage": attack, "default": attack,
        "defaultInfo": {"environment": [attack]},
    });
    let sdk = generate(json!({
        "description": attack, "license": attack, "pluginDownloadURL": attack,
        "types": {&token: {"type": "string", "enum": [{"name": attack, "value": attack, "description": attack}]}},
        "resources": {&token: {"description": attack, "aliases": [token], "inputProperties": {attack: property}}},
        "functions": {&token: {"deprecationMessage": attack}},
    }));
    for (path, text) in &sdk.files {
        assert!(path.split('/').all(|part| part.starts_with(|c: char| c.is_ascii_alphabetic())), "{path}");
        assert!(!text.contains(['\r', '\u{7f}']) && (path == "Cargo.toml" || !text.contains('\u{202e}')), "{text:?}");
        if path.ends_with(".rs") {
            assert!(
                syn::parse_file(text).unwrap().items.iter().all(|item| !matches!(item, syn::Item::Fn(_))),
                "{text}"
            );
        }
    }
    let manifest: toml_edit::DocumentMut = sdk.files["Cargo.toml"].parse().unwrap();
    assert_eq!(manifest["package"]["metadata"]["pulumi"]["download-url"].as_str(), Some(attack));
    assert!(!manifest.contains_key("attack"));
}

#[test]
fn a_long_chain_of_types_needs_no_stack() {
    let link = |index: usize| {
        let next = reference(&format!("p:m:T{}", (index + 1) % 20_000));
        (format!("p:m:T{index}"), json!({"type": "object", "properties": {"next": next}, "required": ["next"]}))
    };
    let types: serde_json::Map<_, _> = (0..20_000).map(link).collect();
    let sdk = generate(json!({"types": types, "resources": {"p:m:R": {"properties": {"x": reference("p:m:T0")}}}}));
    assert_has(&sdk.files["src/m/outputs.rs"], "pub next: Option<Box<T0>>,");
}

#[test]
fn replacement_paths_that_multiply_without_end_are_refused() {
    let level = |index: usize| {
        let next = if index == 60 {
            json!({"type": "string", "replaceOnChanges": true})
        } else {
            reference(&format!("p:m:T{}", index + 1))
        };
        (format!("p:m:T{index}"), json!({"type": "object", "properties": {"a": next, "b": next}}))
    };
    let types: serde_json::Map<_, _> = (0..=60).map(level).collect();
    let error = try_bind(json!({"types": types, "resources": {"p:m:R": {"properties": {"x": reference("p:m:T0")}}}}));
    assert_has(&error.err().unwrap().to_string(), "#/resources/p:m:R: too many paths");
}
