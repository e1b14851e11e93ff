//! `pulumi convert`, checked against what the YAML host makes of the same program.

use engine_tests::{Outcome, Sandbox};
use serde_json::Value;

fn yaml_project(program: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for plugin in ["pulumi-language-yaml", "pulumi-converter-yaml", "pulumi-resource-kubernetes"] {
        sandbox.install_real(plugin);
    }
    sandbox.write("Pulumi.yaml", program);
    sandbox
}

fn convert(sandbox: &Sandbox) -> Outcome {
    sandbox.pulumi(["convert", "--from=yaml", "--language=rust"])
}

/// Deploys to a new stack, and gives the parts of its state that the program decides.
fn deployed(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.init_stack();
    sandbox.pulumi(["config", "set", "--secret", "owner", "ada"]).succeeds();
    sandbox.up().succeeds().never_says("src/main.rs:");
    // Default providers are left out: YAML names no version, so theirs is `default` and ours `default_2_73_0`.
    let is_default_provider = |resource: &Value| resource["urn"].as_str().unwrap().contains("::default");
    let decided = |mut resource: Value| {
        // The Kubernetes provider makes this name up.
        resource["outputs"].as_object_mut().and_then(|outputs| outputs.remove("__fieldManager"));
        let keys = [
            "urn",
            "external",
            "inputs",
            "outputs",
            "parent",
            "protect",
            "ignoreChanges",
            "retainOnDelete",
            "customTimeouts",
        ];
        let mut dependencies = resource["dependencies"].as_array().cloned().unwrap_or_default();
        dependencies.sort_by_key(Value::to_string);
        dependencies.dedup();
        let provider = resource["provider"].as_str().filter(|provider| !provider.contains("::default"));
        let provider = provider.and_then(|reference| reference.rsplit_once("::")).map(|(urn, _id)| urn);
        Value::from_iter(
            keys.map(|key| resource[key].clone()).into_iter().chain([dependencies.into(), provider.into()]),
        )
    };
    let resources = sandbox.state().resources.into_iter().filter(|resource| !is_default_provider(resource));
    let mut resources: Vec<_> = resources.map(decided).collect();
    resources.sort_by_key(|resource| resource[0].to_string());
    resources
}

/// Gives the Rust program.
fn assert_converts_to_the_same_state(program: &str, resources: usize) -> String {
    let (yaml, rust) = (yaml_project(program), yaml_project(program));
    convert(&rust).succeeds();
    assert_eq!(rust.read("Pulumi.yaml.orig"), program);
    rust.run("cargo", ["fmt", "--check"]).succeeds();
    let (expected, converted) = (deployed(&yaml), deployed(&rust));
    assert_eq!([expected.len(), converted.len()], [resources; 2]);
    for (expected, converted) in expected.iter().zip(&converted) {
        assert_eq!(expected, converted, "from:\n{}", rust.read("src/main.rs"));
    }

    // The stack that YAML made can be handed over as it is.
    convert(&yaml).succeeds();
    yaml.pulumi(["preview", "--expect-no-changes"]).succeeds();
    rust.read("src/main.rs")
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn the_load_balancer_has_the_state_that_yaml_gives() {
    let rust = assert_converts_to_the_same_state(include_str!("../../adopting/load-balancer.yaml"), 3);
    assert!(rust.contains("GetLoadBalancer::invoke(&ctx.options().depends_on(&group)"), "{rust}");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn an_invoke_whose_dependencies_would_be_lost_is_refused() {
    let program = include_str!("../../adopting/load-balancer.yaml").replace("  found:\n", "  found:\n   fn::secret:\n");
    convert(&yaml_project(&program)).fails().says("move it to `variables`");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn the_guestbook_has_the_state_that_yaml_gives() {
    assert_converts_to_the_same_state(include_str!("../../adopting/guestbook.yaml"), 6);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn what_cannot_be_converted_is_placed_and_does_not_build() {
    let sandbox = Sandbox::new();
    let program = "resource \"many\" \"test:index:Thing\" {\n  options {\n    range = 3\n  }\n}\n";
    sandbox.write("main.pp", program);
    let converted = sandbox.pulumi(["convert", "--from=pcl", "--language=rust", "--out=../converted"]);
    converted.fails().says("main.pp:3,5").says("resource `many`: the option `range` cannot be converted");
    assert!(sandbox.read("../converted/src/main.rs").contains("compile_error!("));
}
