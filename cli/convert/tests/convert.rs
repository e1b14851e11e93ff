//! What the converter writes and what it refuses. The conformance suite builds and runs its output.

use pulumi_args_codegen::PluginMetadata;
use pulumi_args_convert::{Conversion, Purpose, convert};
use serde_json::{Value, json};

fn run(source: &str, purpose: Purpose<'_>) -> Conversion {
    let load = |plugin: &PluginMetadata| match plugin.name.as_str() {
        "acme" => Ok(include_str!("acme.json").to_owned()),
        _ => Err("no such plugin".to_owned()),
    };
    convert(&[("main.pp".to_owned(), source.to_owned())].into(), purpose, &load)
}

fn project(source: &str) -> Conversion {
    run(source, Purpose::Project(&Value::Null))
}

fn import(source: &str) -> Conversion {
    run(source, Purpose::Import(&|_, _, _| None))
}

fn server(body: &str) -> String {
    format!("resource web \"acme:index:Server\" {{\n{body}\n}}\n")
}

#[track_caller]
fn assert_has(conversion: &Conversion, expected: &[&str]) {
    assert!(conversion.diagnostics.is_empty(), "{:?}", conversion.diagnostics);
    for text in expected {
        assert!(conversion.source.contains(text), "no `{text}` in:\n{}", conversion.source);
    }
}

const PROGRAM: &str = r#"
output port { value = web.rules[0].port }
resource web "acme:index:Server" {
  name = "${db.name}-${size}"
  tier = "premium"
  rules = [{ port = 80 }, { port = size }]
  tags = tags
  options { dependsOn = [db] }
}
resource db "acme:index:Server" { tags = { role = "db" } }
config size int { default = 2 }
tags = { team = "web" }
unused = "nothing"
"#;

#[test]
fn a_program_is_put_in_order_and_reads_as_if_written_by_hand() {
    let expected = r#"use pulumi_acme::{Server, Tier};
use pulumi_args::prelude::*;

fn main() {
    pulumi_args::run(async |ctx| {
        let config = ctx.config();
        let size = config.get::<i64>("size")?.unwrap_or(2);
        let db = Server::new(&ctx, "db", |a| a.tags([("role", "db")]));
        let tags = map! { "team" => "web" };

        let web = Server::new(&ctx.options().depends_on(&db), "web", |a| {
            a.name(interpolate!("{}-{size}", db.name))
                .tier(Tier::Premium)
                .rules_with(|r| r.port(80))
                .rules_with(|r| r.port(size))
                .tags(&tags)
        });

        ctx.export("port", field!(web.rules[0].port));
        Ok(())
    })
}
"#;
    assert_eq!(project(PROGRAM).source, expected);
    assert_eq!(project(&format!("\u{feff}{}", PROGRAM.replace('\n', "\r\n"))).source, expected);
}

#[test]
fn each_problem_is_placed_and_stops_the_build() {
    for (source, expected) in [
        (server("  nmae = 1"), "main.pp:2:3: resource `web`: `ServerArgs` has no property `nmae`"),
        (server("  tier = \"gold\""), "main.pp:2:10: resource `web`: this is not a value of the enum `Tier`"),
        (server("  rules = [{}]"), "main.pp:2:12: resource `web`: `RuleArgs` needs the property `port`"),
        (server("  pin = 1.5"), "main.pp:2:9: resource `web`: expected an integer"),
        (server("  name = [1]"), "expected text, not a list"),
        (server("  zone = secret(\"a\")"), "`zone` takes only a value that is known now"),
        (server("  name = web.name"), "main.pp:2:10: resource `web`: `web` depends on itself"),
        (server("  options { range = 2 }"), "main.pp:2:13: resource `web`: the option `range` cannot be converted"),
        (server("  options { parent = other }"), "`other` is not declared"),
        (server("  lifecycle {}"), "this `lifecycle` block cannot be converted"),
        (server("").repeat(2), "main.pp:4:1: `web` is declared twice"),
        ("resource a \"gone:index:A\" {}".into(), "cannot load the schema of `gone`: no such plugin"),
        ("resource a \"acme:index:Serve\" {}".into(), "has no such resource"),
        ("a = [for b in [1] : b]".into(), "main.pp:1:5: variable `a`: a `for` expression cannot be converted"),
        ("a = \"é${try(1)}\"".into(), "main.pp:1:9: variable `a`: the function `try` cannot be converted"),
        ("a = \"%{ if true }b%{ endif }\"".into(), "a template with `%{` or `~` cannot be converted"),
        ("a = true ? readFile(\"b\") : \"c\"".into(), "inside a conditional, this cannot be converted"),
        ("a = b\nb = [a]".into(), "`a` depends on itself"),
        ("a = [1][1]".into(), "there is no such element"),
        ("\n\na = = 1".into(), "main.pp:3:5: "),
    ] {
        let conversion = project(&source);
        let messages: Vec<_> = conversion.diagnostics.iter().map(ToString::to_string).collect();
        assert!(matches!(&messages[..], [only] if only.contains(expected)), "{source}\ngave {messages:?}");
        assert!(conversion.source.contains("compile_error!("), "{}", conversion.source);
    }
}

#[test]
fn the_rest_of_an_import_survives_a_problem() {
    let conversion = import(&(PROGRAM.replace("{ role = \"db\" }", "1") + "resource ok \"acme:index:Server\" {}"));
    assert_eq!(conversion.diagnostics.len(), 1);
    for text in ["resource `db`: expected a map", "resource `web`: left out", "Server::new(&ctx, \"ok\""] {
        assert!(conversion.source.contains(text), "no `{text}` in:\n{}", conversion.source);
    }
}

#[test]
fn an_import_prints_no_secret_whether_the_engine_or_the_schema_marks_it() {
    let conversion = import(&server(
        r#"name = secret("hunter2")
        keys = { "hunter3" = "hunter4" }
        pin = 4711
        rules = [{ port = 1, token = "hunter5" }]
        tags = { "a\nb" = secret("hunter6") }"#,
    ));
    assert_has(
        &conversion,
        &[
            "let web_name = config.require_secret::<String>(\"webName\")?;",
            "config.require_secret::<BTreeMap<String, String>>(\"webKeys\")?",
            "config.require_secret::<i64>(\"webPin\")?",
            ".token(&web_rules_0_token)",
            "//     pulumi config set --secret webKeys  # web.keys, as JSON\n",
            "# web.tags.a b\n",
        ],
    );
    assert!(!conversion.source.contains("hunter") && !conversion.source.contains("4711"), "{}", conversion.source);

    let broken = import(&server("name = secret(\"hunter2\") oops"));
    assert!(!broken.diagnostics.is_empty() && !format!("{}{:?}", broken.source, broken.diagnostics).contains("hunter"));
}

#[test]
fn an_import_may_name_resources_of_the_program() {
    let conversion = import(&server("options {\nparent = myGroup\nprovider = west\n}"));
    assert_has(&conversion, &[".parent(&my_group).provider(&west)", "your program declares: `my_group`, `west`"]);
}

#[test]
fn config_takes_its_secrecy_and_type_from_the_project() {
    let settings = json!({ "config": { "password": { "secret": true }, "acme:region": { "value": "west" } } });
    let source = "config password string {}\nconfig region { __logicalName = \"acme:region\" }\n";
    let conversion = run(&(source.to_owned() + &server("name = password\nzone = region")), Purpose::Project(&settings));
    assert_has(
        &conversion,
        &["require_secret::<String>(\"password\")", ".namespace(\"acme\")", "::<String>(\"region\")"],
    );
}

#[test]
fn text_stays_text_and_names_stay_apart() {
    let source = r#"
config type string {}
config a string {}
config ctx string {}
output "x\"); panic!(\"" { value = "{${type}} $${a} \\ \u202e ${ctx}" }
"#;
    assert_has(
        &project(&(source.to_owned() + &server("name = a\nlegacy = true"))),
        &[
            r#""x\"); panic!(\"""#,
            r#"format!("{{{type_}}} ${{a}} \\ \u{202e} {ctx_2}")"#,
            "|args| args.name(&a)",
            "#[allow(deprecated)]\nfn main",
        ],
    );
}

#[test]
fn what_the_yaml_converter_drops_is_restored_or_refused() {
    let source = server("") + "resource myDb \"acme:index:Server\" { __logicalName = \"my-db\" }";
    let convert = |web: Value| {
        let resources =
            json!({ "web": web, "my-db": { "get": { "id": "db-${pulumi.stack}", "state": { "pin": 1 } } } });
        run(&source, Purpose::Project(&json!({ "resources": resources })))
    };
    let options = json!({
        "additionalSecretOutputs": ["name"],
        "aliases": ["urn:old"],
        "customTimeouts": { "create": "1h30m" },
        "deletedWith": "${my-db}",
        "retainOnDelete": true,
    });
    assert_has(
        &convert(json!({ "name": "www", "options": options })),
        &[
            ".secret_outputs([\"name\"])",
            ".alias(Alias::urn(\"urn:old\"))",
            ".create_timeout(Duration::from_mins(90))",
            ".deleted_with(&my_db)",
            ".retain_on_delete(true)",
            "Server::new(&options, \"www\"",
            "let my_db = Server::read_with(",
            "format!(\"db-{}\", ctx.stack())",
            "map! { \"pin\" => 1 }",
        ],
    );
    for web in [json!({ "defaultProvider": true }), json!({ "get": { "id": { "fn::join": [] } } })] {
        assert_eq!(convert(web).diagnostics.len(), 1);
    }
}
