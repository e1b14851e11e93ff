//! Names, and the types that go with them.

use std::collections::BTreeMap;

use pulumi_args_codegen::model::{Details, Role};
use pulumi_args_codegen::{NoOtherPackages, Package, Schema};
use serde_json::{Value, json};

use crate::support::{ACME, USER, assert_has, generate, generate_fixture, reference, try_bind};

fn acme() -> Package {
    Package::bind(&Schema::parse(ACME).unwrap(), &mut NoOtherPackages).unwrap()
}

#[test]
fn every_item_has_a_path_of_its_own() {
    let package = acme();
    for (token, role, path) in [
        ("acme:clash:Foo", Role::Resource, "pulumi_acme::clash::Foo"),
        ("acme:clash:Foo", Role::ResourceArgs, "pulumi_acme::clash::FooArgs"),
        ("acme:clash:Foo", Role::Input, "pulumi_acme::clash::inputs::FooArgs"),
        ("acme:clash:Foo", Role::Output, "pulumi_acme::clash::outputs::Foo"),
        ("acme:clash:foo", Role::Enum, "pulumi_acme::clash::enums::Foo"),
        ("acme:index:Auth", Role::Input, "pulumi_acme::AuthArgs"),
        ("acme:type/type:Mod", Role::Resource, "pulumi_acme::type_::type_::Mod"),
        ("acme:index:Everything/new", Role::Function, "pulumi_acme::EverythingNew"),
        ("pulumi:providers:acme", Role::Config, "pulumi_acme::ProviderConfig"),
    ] {
        assert_eq!(package.path(package.find(token, role).unwrap()), path);
    }
}

#[test]
fn names_stay_when_the_provider_adds_types() {
    let object = json!({"type": "object", "properties": {}});
    let color = json!({"type": "string", "enum": [{"value": "red"}]});
    let names = |members: &[&str], added: &[(&str, &Value)]| -> BTreeMap<_, _> {
        let union = json!({"oneOf": members.iter().map(|token| reference(token)).collect::<Vec<_>>()});
        let properties = json!({"rule": reference("p:m:IPRule"), "peer": union, "color": reference("p:m:Color")});
        let mut types = json!({"p:m:IPRule": object, "p:m:A": object, "p:m:B": object, "p:m:Color": color});
        added.iter().for_each(|(token, definition)| types[token] = (*definition).clone());
        let resources = json!({"p:m:Net": {"inputProperties": properties, "properties": properties}});
        let package = try_bind(json!({"types": types, "resources": resources})).unwrap();
        let name = |id| ((package[id].role, package[id].name.clone()), package[id].token.clone());
        package.items().map(name).collect()
    };
    let before = names(&["p:m:A", "p:m:B"], &[]);
    let clashing = ["Net", "NetArgs", "IpRule", "IPRuleArgs", "IPRuleArgsBuilder", "NetPeerUnion", "ColorArgs", "C"];
    for definition in [&object, &color] {
        let tokens = clashing.map(|name| format!("p:m:{name}"));
        let after = names(&["p:m:A", "p:m:B", "p:m:C"], &tokens.each_ref().map(|token| (&**token, definition)));
        assert!(before.iter().all(|(name, token)| after.get(name) == Some(token)), "{before:#?}\n{after:#?}");
    }
}

#[test]
fn names_that_differ_only_in_spelling_are_separated() {
    let object = json!({"type": "object"});
    let sdk =
        generate(json!({"types": {"p:index:foo-bar": object, "p:index:FooBar": object, "p:index:fooBar": object}}));
    let names: Vec<_> =
        sdk.files["src/outputs.rs"].lines().filter_map(|line| line.strip_prefix("pub struct ")).collect();
    assert_eq!(names[..2], ["FooBar {}", "FooBarType {}"]);
    assert!(names[2].starts_with("FooBar") && !names[..2].contains(&names[2]));

    let package = acme();
    let words = &package[package.find("acme:index:Words", Role::ResourceArgs).unwrap()];
    assert_eq!(["podCidrs", "podCIDRs"].map(|name| &*words.field(name).unwrap().name), ["pod_cidrs", "pod_cidrs_"]);
    assert_eq!(["build", "gen"].map(|name| words.setter(words.field(name).unwrap())), ["build_", "r#gen"]);
}

#[test]
fn only_the_directions_in_use_are_declared() {
    let package = acme();
    assert!(package.find("acme:index:Schema", Role::Output).is_some());
    assert!(package.find("acme:index:Schema", Role::Input).is_none());
}

#[test]
fn nested_replacement_marks_become_paths() {
    let package = acme();
    let resource = &package[package.find("acme:index:Everything", Role::Resource).unwrap()];
    let Details::Resource { replace_on_changes, .. } = &resource.details else { panic!() };
    assert_eq!(replace_on_changes, &["disks[*].kind"]);
    assert!(resource.field("zone").unwrap().replace_on_changes);
}

#[test]
fn an_optional_constant_inside_an_object_is_left_to_the_caller() {
    let properties = json!({"kind": {"type": "string", "const": "Claim"}, "inner": reference("p:index:Claim")});
    let sdk = generate(json!({
        "types": {"p:index:Claim": {"type": "object", "properties": properties}},
        "resources": {"p:index:Set": {"inputProperties": properties}},
    }));
    assert_has(&sdk.files["src/lib.rs"], "#[pulumi(constant = \"Claim\")]\n    pub kind: Output<String>,");
    assert!(!sdk.files["src/inputs.rs"].contains("constant"));
}

#[test]
fn required_inputs_past_the_derives_limit_are_optional_with_a_warning() {
    let names: Vec<String> = (0..66).map(|index| format!("p{index:02}")).collect();
    let properties: BTreeMap<_, _> = names.iter().map(|name| (name, json!({"type": "string"}))).collect();
    let sdk = generate(json!({"resources": {"p:index:R": {"inputProperties": properties, "requiredInputs": names}}}));
    assert_has(&sdk.files["src/lib.rs"], "pub p63: Output<String>,\n    pub p64: Option<Output<String>>,");
    assert_eq!(sdk.warnings.len(), 2);
}

#[test]
fn another_packages_types_come_from_its_crate_or_are_declared_in_the_direction_that_it_lacks() {
    let sdk = generate_fixture(USER);
    assert_has(&sdk.files["src/lib.rs"], "pub auth: Option<Output<::pulumi_acme::inputs::AuthArgs>>,");
    assert_has(&sdk.files["src/lib.rs"], "pub schema: Option<Output<crate::acme::inputs::SchemaArgs>>,");
    let manifest = &sdk.files["Cargo.toml"];
    assert_has(manifest, r#"pulumi-acme = { path = "../acme", default-features = false, features = ["clash"] }"#);
    assert_has(manifest, r#"extra = ["pulumi-acme/bin"]"#);
    assert_eq!(sdk.dependencies[0].version.as_deref(), Some("1.2.0"));
}

#[test]
fn a_receiver_that_is_not_a_resource_skips_only_its_function() {
    let sdk = generate_fixture(ACME);
    assert_eq!(sdk.warnings.len(), 1);
    assert_eq!(sdk.warnings[0].path, "#/functions/acme:index:describeType");
    assert_has(&sdk.files["src/lib.rs"], "receiver = Provider, method = terraform_config");
}

#[test]
fn overlays_are_skipped_with_one_warning() {
    let overlay = json!({"isOverlay": true});
    let sdk = generate(json!({"resources": {"p:index:Chart": overlay}, "functions": {"p:index:render": overlay}}));
    assert!(!sdk.files["src/lib.rs"].contains("Chart") && sdk.warnings.len() == 1);
    assert_has(&sdk.warnings[0].message, "p:index:Chart, p:index:render");
}

#[test]
fn a_method_belongs_to_the_resource_that_lists_it() {
    let schema = serde_json::json!({
        "name": "p",
        "resources": {"p:index:First": {}, "p:index:Second": {"methods": {"go": "p:index:Second/go"}}},
        "functions": {"p:index:Second/go": {"inputs": {"properties": {"__self__": {"$ref": "#/resources/p:index:First"}}}}},
    });
    assert_has(&generate_fixture(&schema.to_string()).files["src/lib.rs"], "receiver = Second, method = go");
}
