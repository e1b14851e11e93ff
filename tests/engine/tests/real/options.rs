//! Each resource option, judged by what the engine then does.

use engine_tests::{Knobs, Sandbox};
use serde_json::json;
use stand_in::Journal;

use crate::support::{scenario, sorted};

fn deployed(name: &str) -> Sandbox {
    let sandbox = scenario(name);
    sandbox.pulumi(["up", "--yes"]).succeeds();
    sandbox
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn protection_retention_deleted_with_and_timeouts() {
    let mut sandbox = deployed("lifecycle");
    let state = sandbox.state();
    let protection =
        ["protected", "inherits-protection", "declines-protection"].map(|name| state.resource(name)["protect"] == true);
    assert_eq!(protection, [true, true, false]);
    assert_eq!(state.resource("contained")["dependencies"], json!([state.resource("container")["urn"]]));
    assert_eq!(
        state.resource("timed")["customTimeouts"],
        json!({ "create": 330, "update": 1.5, "delete": 7200, "read": 4 })
    );

    sandbox.set("VARIANT", "changed").up().succeeds();
    assert_eq!(sandbox.state().names(), ["declines-protection", "inherits-protection", "protected"]);
    assert_eq!(sorted(sandbox.calls("Delete")), ["container", "timed"]);
    let timed = sandbox.journal().into_iter().filter(|entry| entry.subject == "timed");
    assert_eq!(timed.map(|entry| entry.timeout).collect::<Vec<_>>(), [330.0, 7200.0]);

    sandbox.set("VARIANT", "without-protected").up().fails().says("because it is protected");
    assert!(sandbox.state().names().contains(&"inherits-protection"));
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn replacements() {
    let mut sandbox = deployed("replacement");
    let before = sandbox.journal().len();
    sandbox.set("VARIANT", "changed").up().succeeds();
    let journal = sandbox.journal().split_off(before);
    for (name, steps) in [
        ("leader", &["Create", "Delete"][..]),
        ("deleted-first", &["Delete", "Create"]),
        ("updated", &["Update"]),
        ("follower", &["Create", "Delete"]),
        ("triggered", &["Create", "Delete"]),
    ] {
        let taken: Vec<_> = journal.iter().filter(|entry| entry.subject == name).map(|entry| &entry.method).collect();
        assert_eq!(taken, steps, "{name}");
    }
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn aliases_rename_and_move_with_no_call_to_the_provider() {
    let mut sandbox = deployed("aliases");
    let before = sandbox.journal().len();
    sandbox.set("VARIANT", "changed").pulumi(["up", "--yes"]).succeeds();
    assert_eq!(sandbox.journal().len(), before, "{:?}", sandbox.journal());
    let state = sandbox.state();
    let names = ["child", "home", "moves-in", "moves-out", "new-name", "new-urn", "new-wrapper", "new-wrapper-inner"];
    assert_eq!(state.names(), names);
    assert_eq!(state.resource("moves-in")["parent"], state.resource("home")["urn"]);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn property_paths_are_translated_or_rejected() {
    let mut sandbox = deployed("paths");
    sandbox.set("VARIANT", "misspelt").up().fails().says("did you mean `desired_size`");
    sandbox.set("VARIANT", "wrong-case").up().fails().says("enableNodePublicIp").says("did you mean");
    assert_eq!(sandbox.calls("Update"), [""; 0]);

    sandbox.set("VARIANT", "changed").up_with(&["--diff"]).succeeds().says("103 => 123").never_says("hidden-23");
    let scaling = json!({ "desiredSize": 3, "maxSize": 123, "enableNodePublicIP": false });
    let inputs = json!({ "text": "hidden-23", "tags": { "cost.center": "3" }, "scalingConfig": scaling });
    assert_eq!(sandbox.journal().pop().unwrap().inputs, inputs);
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn providers_are_inherited_by_children_reads_and_functions() {
    let mut sandbox = scenario("providers");
    let east_journal = sandbox.path("east-journal");
    sandbox.set("EAST_JOURNAL", &east_journal).up().succeeds();

    // Only the provider `east` has its journal's variable mapped.
    let in_east = Journal::new(east_journal).entries().unwrap().into_iter().map(|entry| entry.subject);
    assert_eq!(sorted(in_east), ["explicit", "group-child", "read", "test:index:listKeys", "wrapper-inner"]);
    let state = sandbox.state();
    let provider_of = |name| state.resource(name)["provider"].as_str().unwrap().split("::").nth(3).unwrap();
    assert_eq!(["overrides", "default"].map(provider_of), ["west", "default_1_0_0"]);
    let pinned = &state.resource(provider_of("pinned"))["inputs"];
    assert_eq!(pinned["version"], "0.9.0");
    assert_eq!(pinned["__internal"]["pluginDownloadURL"], "file:///plugins");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn import_adopts_and_creates_nothing() {
    let mut sandbox = scenario("import");
    sandbox.up().fails().says("does not exist");
    let existing = [("legacy-id".to_owned(), json!({ "text": "legacy" }))].into();
    sandbox.set_knobs(Knobs { existing, ..Knobs::default() }).up().succeeds().says("1 imported");
    assert_eq!(sandbox.state().resource("adopted")["id"], "legacy-id");
    assert_eq!(sandbox.calls("Create"), [""; 0]);
    sandbox.up_with(&["--expect-no-changes"]).succeeds();
}
