//! Keeps `pulumi-args-cloud` true to its schemas. With `UPDATE=1`, writes its generated services again.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use pulumi_args_codegen::{NoOtherPackages, Package, Schema, check};
use serde_json::Value;

const HAND_WRITTEN_AZURE: &[&str] = &[
    "azure-native:containerservice:LoadBalancer",
    "azure-native:containerservice:getLoadBalancer",
    "azure-native:machinelearningcompute:OperationalizationCluster",
    "azure-native:resources:ResourceGroup",
];
const HAND_WRITTEN_GOOGLE: &[&str] = &["google-native:compute/beta:RegionInstanceGroupManager"];

#[test]
fn generated_azure_services_are_current() {
    assert_current("azure-native", HAND_WRITTEN_AZURE);
}

#[test]
fn generated_gcp_services_are_current() {
    assert_current("gcp", &[]);
}

#[test]
fn hand_written_shapes_match_their_schemas_in_full() {
    for (provider, tokens) in [("azure-native", HAND_WRITTEN_AZURE), ("google-native", HAND_WRITTEN_GOOGLE)] {
        let schema = Schema::read(cloud_types().join(format!("schemas/{provider}.json"))).unwrap();
        let report = check(&schema, &mut NoOtherPackages, &[cloud_types().join("src")]).unwrap();
        assert!(tokens.iter().all(|token| report.checked.iter().any(|checked| checked == token)), "{report:#?}");
        assert_eq!((report.omitted, report.unchecked), (vec![], vec![]));
    }
}

fn assert_current(provider: &str, hand_written: &[&str]) {
    let mut json = read_json(&format!("{provider}.json"));
    let tokens = ["resources", "functions"].iter().flat_map(|section| json[section].as_object().unwrap().keys());
    let (by_hand, generated): (Vec<String>, Vec<String>) = tokens.cloned().partition(|t| hand_written.contains(&&**t));
    json.as_object_mut().unwrap().remove("config");
    reword_deprecations(&mut json);
    merge(&mut json, read_json(&format!("additions/{provider}.json")));
    let package =
        Package::bind_only(&Schema::parse(&json.to_string()).unwrap(), &mut NoOtherPackages, &generated).unwrap();

    let root = provider.replace('-', "_");
    let mut stale = Vec::new();
    for module in package.items().map(|id| package.module_of(id).path.join("/")).collect::<BTreeSet<_>>() {
        let folder = match &*module {
            "" => "provider".to_owned(),
            _ if by_hand.iter().any(|token| token.contains(&format!(":{module}:"))) => format!("{module}/generated"),
            _ => module.clone(),
        };
        let folder = cloud_types().join("src").join(&root).join(folder);
        let sdk = package.generate_module(&module, &format!("crate::{root}")).unwrap();
        if std::env::var_os("UPDATE").is_some() {
            sdk.write(&folder).unwrap();
        }
        stale.extend(sdk.stale_files(&folder).unwrap());
    }
    assert!(stale.is_empty(), "run this test with UPDATE=1 to regenerate {stale:#?}");
}

fn cloud_types() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cloud-types")
}

fn read_json(name: &str) -> Value {
    serde_json::from_str(&fs::read_to_string(cloud_types().join("schemas").join(name)).unwrap()).unwrap()
}

/// The crate's docs are all our own words.
fn reword_deprecations(json: &mut Value) {
    for (key, value) in json.as_object_mut().into_iter().flatten() {
        match value {
            Value::String(text) if key == "deprecationMessage" => *text = "The provider has deprecated this.".into(),
            _ => reword_deprecations(value),
        }
    }
}

/// An addition describes or marks what the schema has. It never brings a definition or a property of its own.
fn merge(json: &mut Value, addition: Value) {
    let Value::Object(addition) = addition else { panic!("{addition} is not an object") };
    for (key, value) in addition {
        if value.is_object() {
            merge(json.get_mut(&key).unwrap_or_else(|| panic!("the schema has no `{key}` to add to")), value);
        } else {
            json[key] = value;
        }
    }
}
