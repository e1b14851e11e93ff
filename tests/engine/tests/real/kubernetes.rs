//! Hand-written shapes on the real Kubernetes provider, which renders files in place of calling a cluster.

use std::fs;

use engine_tests::Sandbox;

use crate::support::{scenario, use_scenario};

pub fn use_hand_written_guestbook(sandbox: &mut Sandbox) {
    sandbox.install_real("pulumi-resource-kubernetes");
    use_scenario(sandbox, "guestbook");
}

/// The names and contents of the rendered files.
fn rendered(sandbox: &Sandbox) -> Vec<(String, String)> {
    let entries = fs::read_dir(sandbox.project.join("rendered/1-manifest")).unwrap().map(Result::unwrap);
    let mut files: Vec<_> = entries
        .map(|entry| (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap()))
        .collect();
    files.sort();
    files
}

#[track_caller]
pub fn assert_guestbook_is_rendered(sandbox: &Sandbox) {
    let text: String = rendered(sandbox).iter().map(|(name, contents)| format!("# {name}\n{contents}")).collect();
    assert_eq!(text, include_str!("../../guestbook/rendered.txt"));
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_config_map_feeds_a_deployment() {
    let sandbox = scenario("guestbook");
    sandbox.install_real("pulumi-resource-kubernetes");
    sandbox.pulumi(["up", "--yes"]).succeeds();
    assert_guestbook_is_rendered(&sandbox);
    let state = sandbox.state();
    assert_eq!(state.resource("frontend")["propertyDependencies"]["spec"][0], state.resource("settings")["urn"]);
    sandbox.pulumi(["destroy", "--yes", "--skip-preview"]).succeeds();
    assert_eq!(rendered(&sandbox), []);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn switching_between_yaml_and_rust_changes_nothing() {
    let use_yaml = |sandbox: &mut Sandbox| sandbox.write("Pulumi.yaml", include_str!("../../guestbook/Pulumi.yaml"));
    let languages: [fn(&mut Sandbox); 2] = [use_yaml, use_hand_written_guestbook];
    for (first, second) in [(languages[0], languages[1]), (languages[1], languages[0])] {
        let mut sandbox = scenario("guestbook");
        sandbox.install_real("pulumi-resource-kubernetes");
        sandbox.install_real("pulumi-language-yaml");
        first(&mut sandbox);
        sandbox.up().succeeds();
        second(&mut sandbox);
        sandbox.pulumi(["up", "--yes", "--expect-no-changes"]).succeeds();
        assert_guestbook_is_rendered(&sandbox);
        assert_eq!(sandbox.state().exports()["frontend"], "frontend");
    }
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_remote_component_builds_its_children_with_our_provider() {
    let sandbox = scenario("config-group");
    sandbox.install_real("pulumi-resource-kubernetes");
    sandbox.pulumi(["up", "--yes"]).succeeds();
    let state = sandbox.state();
    let child = state.resource("group:default/from-yaml");
    assert_eq!(child["parent"], state.resource("group")["urn"]);
    assert_eq!(state.exports()["children"], 1);
    assert!(rendered(&sandbox).iter().any(|(name, text)| name.contains("from-yaml") && text.contains("source: seed")));
    sandbox.up_with(&["--expect-no-changes"]).succeeds();
}
