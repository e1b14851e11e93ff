//! The plan, in its three forms.

use super::*;

fn plan() -> Plan {
    let plan = Test::preview().run(async |ctx| {
        let pair = Pair::new(&ctx, "pair", |a| a.prefix("p").count(1));
        let web = Server::new(&ctx.options().protect(true), "web \"1\"", |a| {
            a.zones(list!["a", pair.names.at(0)]).pools_with(|p| p.name("x").auth_with(|a| a.user("me").password("p")))
        });
        web.log(Level::Warning, "small");
        ctx.export("size", web.name.map(|name| name.len()));
        Ok(())
    });
    plan.unwrap()
}

#[test]
fn as_text() {
    let expected = r#"Plan for the stack test of project

+ pair  acme:index:Pair
    count: 1
    prefix: "p"
    (secretOutputs: ["prefix"])

    + pair-0  acme:index:Server  1.2.0
        name: "p0"
        (secretOutputs: ["key"])

+ web "1"  acme:index:Server  1.2.0
    pools:
      [0]:
        auth:
          password: [secret]
          user: "me"
        name: "x"
        nodeCount: 2
    zones: ["a", [unknown]]  (from pair-0)
    (protect: true)
    (secretOutputs: ["key"])

Outputs
    size: [unknown]

3 resources. 1 callback on unknown values did not run, and may add more. This is an offline plan: nothing was deployed. `pulumi up` deploys it.
"#;
    assert_eq!(plan().to_string(), expected);
    assert_eq!(plan().logs()[0].to_string(), "warning: web \"1\": small");
}

#[test]
fn as_json() {
    let json: Json = serde_json::from_str(&plan().to_json()).unwrap();
    let web = &json["resources"][2];
    assert_eq!(web["inputDependencies"], serde_json::json!({"zones": ["pair-0"]}));
    assert_eq!(web["inputs"]["zones"], serde_json::json!(["a", "[unknown]"]));
    assert_eq!((&web["options"]["protect"], &json["outputs"]["size"]), (&true.into(), &"[unknown]".into()));
}

#[test]
fn as_mermaid() {
    let expected = r#"flowchart TD
    r0["pair-0<br>acme:index:Server"]
    r1["pair<br>acme:index:Pair"]
    r2["web #34;1#34;<br>acme:index:Server"]
    r1 -.- r0
    r0 --> r2
"#;
    assert_eq!(plan().to_mermaid(), expected);
}
