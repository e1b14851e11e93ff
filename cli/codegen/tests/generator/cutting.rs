//! Keeping some resources and functions of a schema.

use pulumi_args_codegen::{NoOtherPackages, Options, Package, Schema, cut, declarations};
use serde_json::Value;

use crate::support::{ACME, assert_has, generate_fixture};

#[test]
fn a_cut_has_what_the_named_members_reach_and_generates_as_naming_them_does() {
    let names = ["Database", "listNames"];
    let text = cut(ACME, &names).unwrap();
    let json: Value = serde_json::from_str(&text).unwrap();
    let keys = |section: &str| json[section].as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(keys("types"), ["acme:index:Auth", "acme:index:Connection"]);
    assert_eq!(keys("resources"), ["acme:index:Database"]);
    assert_eq!(keys("functions"), ["acme:index:listNames"]);
    let only = Package::bind_only(&Schema::parse(ACME).unwrap(), &mut NoOtherPackages, &names).unwrap();
    assert_eq!(generate_fixture(&text).files, only.generate(&Options::default()).unwrap().files);
}

#[test]
fn a_cut_keeps_methods_and_the_resources_that_are_referred_to() {
    let text = cut(ACME, &["Everything"]).unwrap();
    assert_has(&text, "\"acme:index:Everything/new\": {");
    assert_has(&text, "\"acme:legacy/v1:Retired\": {");
}

#[test]
fn a_member_is_found_by_any_of_its_names() {
    let schema = Schema::parse(ACME).unwrap();
    for name in ["acme:legacy/v1:Retired", "legacy/v1:Retired", "legacy::v1::Retired", "retired"] {
        assert_eq!(schema.find(name).unwrap(), "acme:legacy/v1:Retired");
    }
    assert_eq!(schema.find("index:GetAuth").unwrap(), "acme:index:getAuth");
    assert_has(&schema.find("Databse").unwrap_err().to_string(), "did you mean `Database`?");
    let twins = Schema::parse(r#"{"name": "p", "resources": {"p:a:R": {}, "p:b:R": {}}}"#).unwrap();
    assert_has(&twins.find("R").unwrap_err().to_string(), "any of p:a:R, p:b:R");
}

#[test]
fn printed_declarations_share_one_scope() {
    let text = declarations(&Schema::parse(ACME).unwrap(), &mut NoOtherPackages, &["clash:Foo"]).unwrap();
    for part in
        ["pub struct Foo {", "pub struct FooArgs {", "pub enum FooEnum {", "pub foo: Option<Output<FooTypeArgs>>,"]
    {
        assert_has(&text, part);
    }
    assert!(!text.contains("@generated") && !text.contains("struct Provider"));
}
