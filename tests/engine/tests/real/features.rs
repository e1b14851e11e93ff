//! Config, assets, reads, stack references and components.

use engine_tests::{Knobs, secret};
use serde_json::json;

use crate::support::{scenario, sorted};

#[test]
#[ignore = "needs the Pulumi CLI"]
fn config_errors_give_the_commands_that_fix_them() {
    let sandbox = scenario("config");
    // Linux refuses an environment variable this large.
    let stack = sandbox.read("Pulumi.dev.yaml") + &format!("config:\n  demo:large: {}\n", "x".repeat(300_000));
    sandbox.write("Pulumi.dev.yaml", stack);
    sandbox.pulumi(["config", "set", "nodeCount", "several"]).succeeds();
    (sandbox.up().fails())
        .says("pulumi config set region <value>")
        .says("pulumi config set nodeCount <value>")
        .says("pulumi config set zones <value>");

    let values = ["region=007", "nodeCount=3", "zones[0]=a", "zones[1]=b", "other:ratio=0.5"];
    let flags = values.into_iter().flat_map(|value| ["--plaintext", value]);
    sandbox.pulumi(["config", "set-all", "--path"].into_iter().chain(flags)).succeeds();
    sandbox.up().succeeds();
    let exports = json!({
        "settings": { "region": "007", "nodeCount": 3, "zones": ["a", "b"], "private": true },
        "other": 0.5,
        "absent": true,
        "largeLength": 300_000,
        "deployment": ["organization", "demo", "dev"],
    });
    assert_eq!(*sandbox.state().exports(), exports);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn assets_follow_their_files() {
    let sandbox = scenario("assets");
    sandbox.up().fails().says("site");
    sandbox.write("site/index.html", "one");
    sandbox.pulumi(["up", "--yes"]).succeeds();
    let state = sandbox.state();
    let sha256_of_one = "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed";
    assert_eq!(state.resource("on-disk")["inputs"]["file"]["hash"], sha256_of_one);
    assert_eq!(state.resource("made-up")["inputs"]["bundle"]["assets"]["address"]["text"], "source-address");
    assert_eq!(state.resource("made-up")["propertyDependencies"]["bundle"], json!([state.resource("source")["urn"]]));

    sandbox.up_with(&["--expect-no-changes"]).succeeds();
    sandbox.write("site/index.html", "two");
    sandbox.up().succeeds();
    assert_eq!(sorted(sandbox.calls("Update")), ["made-up", "on-disk"]);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_resource_that_is_read_is_never_managed() {
    let mut sandbox = scenario("reads");
    sandbox.up().fails().says("'legacy-id' does not exist");
    let existing = [("legacy-id".to_owned(), json!({ "text": "from long ago" }))].into();
    sandbox.set_knobs(Knobs { existing, ..Knobs::default() });
    sandbox.pulumi(["preview", "--diff"]).succeeds().says("text: \"from long ago\"");
    sandbox.up().succeeds();
    assert_eq!(sandbox.state().exports()["found"], json!([true, false]));
    sandbox.pulumi(["destroy", "--yes", "--skip-preview"]).succeeds();
    assert_eq!([sandbox.calls("Create"), sandbox.calls("Delete")], [["user"], ["user"]]);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_stack_reference_keeps_secrecy_per_key() {
    let mut sandbox = scenario("stack-reference");
    sandbox.pulumi(["stack", "init", "network", "--no-select"]).succeeds();
    sandbox.up_with(&["--stack=network"]).succeeds();
    sandbox.pulumi(["up", "--yes"]).succeeds().never_says("s3cret");
    assert_eq!(*sandbox.state().exports(), json!({ "subnet": "b", "key": secret("s3cret"), "absent": "fallback" }));
    sandbox.set("VARIANT", "mistyped").up().fails().says("subnets").says("a whole number");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_component_stands_for_its_children_and_a_child_may_depend_on_it() {
    let mut sandbox = scenario("components");
    let delay = [("wrapper-inner".to_owned(), 300), ("late-child".to_owned(), 300)].into();
    let update = sandbox.set_knobs(Knobs { delay, ..Knobs::default() }).pulumi(["up", "--yes"]).succeeds();
    update.says("demo:index:Wrapper (wrapper):\n    warning: about the wrapper");

    let state = sandbox.state();
    let urn = |name| state.resource(name)["urn"].as_str().unwrap();
    let dependencies =
        |name| sorted(state.resource(name)["dependencies"].as_array().unwrap().iter().map(|urn| urn.as_str().unwrap()));
    assert!([urn("late-child"), urn("wrapper-inner")].iter().all(|urn| dependencies("outsider").contains(urn)));
    assert!(dependencies("after-group").contains(&urn("group")));
    assert_eq!(state.resource("wrapper-inner")["parent"], urn("wrapper"));
    assert_eq!(state.resource("wrapper")["outputs"], json!({ "text": "hello" }));
    assert_eq!(state.resource("after-group")["inputs"]["text"], "group-child-address");
    assert_eq!(state.exports()["text"], "hello");
}
