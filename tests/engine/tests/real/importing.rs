//! `pulumi import`, and then its code pasted as the program.

use engine_tests::{Knobs, Sandbox, checkout};
use serde_json::{Value, json};

use crate::support::{new_project, test_schema};

const LOAD_BALANCER_ID: &str = "/subscriptions/0000/resourceGroups/rg1/providers/Microsoft.ContainerService\
    /managedClusters/c1/loadBalancers/kubernetes";

fn project_with(template: &str, existing: &[(&str, Value)]) -> Sandbox {
    let mut sandbox = Sandbox::new();
    let existing = existing.iter().map(|(id, inputs)| ((*id).to_owned(), inputs.clone())).collect();
    sandbox.set_knobs(Knobs { existing, ..Knobs::default() });
    new_project(&sandbox, template, "demo").succeeds();
    sandbox
}

/// Imports, and makes the printed code the program.
#[track_caller]
fn import_and_paste(sandbox: &Sandbox, arguments: &[&str]) -> String {
    let printed = sandbox.pulumi(["import", "--yes", "--skip-preview"].iter().chain(arguments)).succeeds().stdout;
    let start = printed.find("\n// ").unwrap_or_else(|| panic!("no code in:\n{printed}"));
    let code = format!("{}\n", printed[start..].trim());
    sandbox.write("src/main.rs", &code);
    sandbox.run("cargo", ["fmt", "--check"]).succeeds();
    code
}

#[track_caller]
fn assert_nothing_changes(sandbox: &Sandbox) {
    sandbox.pulumi(["preview", "--expect-no-changes"]).succeeds().says("Compiling demo").never_says("src/main.rs:");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_load_balancer_previews_with_no_changes_on_cloud_types_and_on_an_sdk() {
    let inputs = json!({
        "name": "kubernetes",
        "primaryAgentPoolName": "agentpool1",
        "resourceGroupName": "rg1",
        "resourceName": "c1",
        "allowServicePlacement": true,
        "nodeSelector": {
            "matchLabels": ["tier=edge"],
            "matchExpressions": [{ "key": "zone", "operator": "In", "values": ["1", "2"] }],
        },
    });
    for (template, module) in [("azure-rust", "pulumi_args_cloud::azure_native"), ("rust", "pulumi_azure_native")] {
        let sandbox = project_with(template, &[(LOAD_BALANCER_ID, inputs.clone())]);
        let token = "azure-native:containerservice:LoadBalancer";
        let code = import_and_paste(&sandbox, &[token, "kubernetes", LOAD_BALANCER_ID]);
        for expected in [module, ".protect(true)", ".match_expressions_with(|", ".operator(Operator::In)"] {
            assert!(code.contains(expected), "no `{expected}` in:\n{code}");
        }
        if template == "rust" {
            assert!(code.contains("pulumi package add azure-native@2.73.0"), "{code}");
            let schema = checkout().join("cloud-types/schemas/azure-native.json").display().to_string();
            sandbox.pulumi(["package", "add", &schema]).succeeds();
        }
        assert_nothing_changes(&sandbox);
    }
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_gke_cluster_with_node_pools_previews_with_no_changes() {
    let id = "projects/shop/locations/europe-west1/clusters/main";
    let sandbox =
        project_with("gcp-rust", &[(id, serde_json::from_str(include_str!("../../adopting/gke.json")).unwrap())]);
    let code = import_and_paste(&sandbox, &["gcp:container/cluster:Cluster", "main", id]);
    assert_eq!(code.matches(".node_pools_with(").count(), 2, "{code}");
    assert!(code.contains(r#"needs the features ["gcp"]"#), "{code}");
    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml").replace("gcp-storage", "gcp"));
    assert_nothing_changes(&sandbox);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn secrets_come_from_config_and_components_are_declared() {
    let secret =
        |value: &str| json!({ "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", "value": value });
    let database = json!({
        "password": secret("hunter2"),
        "scalingConfig": { "joinToken": secret("open-sesame"), "maxSize": 3 },
        "tags": { "pin": secret("4711"), "team": "web" },
        "anything": { "list": [1, "two", null], "nested": { "pin": secret("1729") } },
    });
    let sandbox = project_with("rust", &[("db-id", database), ("app-id", json!({ "text": "db-id" }))]);
    sandbox.pulumi(["package", "add", &test_schema()]).succeeds();
    let resources = json!({ "resources": [
        { "type": "shop:index:Backend", "name": "backend", "component": true },
        { "type": "test:index:Thing", "name": "db", "id": "db-id", "parent": "backend" },
        { "type": "test:index:Thing", "name": "type", "logicalName": "the \"app\"", "id": "app-id" },
    ] });
    sandbox.write("import.json", resources.to_string());
    let code = import_and_paste(&sandbox, &["--file=import.json"]);
    assert!(code.contains(".text(&db.id)"), "{code}");

    sandbox.pulumi(["preview"]).fails().says("pulumi config set --secret db");
    for (key, value) in [
        ("dbPassword", "hunter2"),
        ("dbScalingConfigJoinToken", "open-sesame"),
        ("dbTagsPin", "4711"),
        ("dbAnythingNestedPin", "1729"),
    ] {
        assert!(!code.contains(value) && code.contains(&format!("pulumi config set --secret {key}")), "{code}");
        sandbox.pulumi(["config", "set", "--secret", key, value]).succeeds();
    }
    sandbox.pulumi(["preview", "--expect-no-changes"]).succeeds();
}
