//! Faults that users of other SDKs have reported.

use engine_tests::{Knobs, secret};
use serde_json::{Value, json};

use crate::support::{scenario, sorted};

fn returning(name: &str, outputs: Value) -> Knobs {
    Knobs { outputs: [(name.to_owned(), serde_json::from_value(outputs).unwrap())].into(), ..Knobs::default() }
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_first_preview_runs_no_callback_and_no_function_on_what_is_unknown() {
    let mut sandbox = scenario("previews");
    sandbox
        .set_knobs(returning("account", json!({ "serial": "3eeb2bf0-c639-47a8-9e75-3b44932eb421", "number": null })));
    let preview = sandbox.pulumi(["preview", "--diff"]).succeeds();
    preview.says("saw the text").never_says("saw the serial").never_says("saw the number").says("text: [secret]");
    assert_eq!(sandbox.calls("Invoke"), [""; 0]);

    sandbox.set_knobs(Knobs::default()).up().succeeds().says("saw the serial").says("saw the number");
    let state = sandbox.state();
    let key = "listKeys-primary";
    assert_eq!(*state.exports(), json!({ "byId": key, "byName": key, "bySecret": secret(key) }));
    let joined = state.resource("joined");
    assert_eq!(joined["inputs"]["text"], secret("account-address"));
    let sources = joined["propertyDependencies"]["text"].as_array().unwrap().iter().map(|urn| urn.as_str().unwrap());
    assert_eq!(sorted(sources), ["account", "known"].map(|name| state.resource(name)["urn"].as_str().unwrap()));
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn a_bad_output_fails_only_the_code_that_uses_it() {
    let mut sandbox = scenario("tolerance");
    let endpoint = json!({ "ip": "x", "fqdn": null, "extra": 1 });
    sandbox
        .set_knobs(returning("server", json!({ "endpoint": endpoint, "serial": 3e18, "number": 3e9, "address": 5 })));
    sandbox.up().succeeds();
    assert_eq!(
        *sandbox.state().exports(),
        json!({ "ip": "x", "serial": "3000000000000000000", "number": "3000000000" })
    );
    sandbox
        .set("VARIANT", "missing")
        .up()
        .fails()
        .says("`server`")
        .says("endpoint.fqdn")
        .says("scenarios/pitfalls.rs:");
    sandbox.set("VARIANT", "mistyped").up().fails().says("`server`").says("`address`");
}

#[test]
#[ignore = "needs the Pulumi CLI"]
fn empty_differs_from_unset_and_an_inexact_integer_is_refused() {
    let mut sandbox = scenario("inputs");
    sandbox.up().succeeds();
    let sent = |name| sandbox.journal().into_iter().find(|entry| entry.subject == name).unwrap().inputs;
    assert_eq!([sent("unset"), sent("empty")], [json!({}), json!({ "subnets": [] })]);
    sandbox.set("VARIANT", "inexact").up().fails().says("`inexact`").says("`number`");
    assert_eq!(sorted(sandbox.calls("Create")), ["empty", "unset"]);
}
