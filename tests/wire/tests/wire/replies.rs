//! What comes back from the monitor.

use std::collections::BTreeMap;

use pulumi_args::prelude::*;
use pulumi_args_wire::Monitor;
use pulumi_args_wire::messages::{Register, Registered};
use serde_json::{Value as Json, json};

use crate::harness::{Source, as_struct, run};
use crate::json::{UNKNOWN, secret};

const MARKERS: [(&str, &str); 7] = [
    ("text", UNKNOWN),
    ("flag", "1c4a061d-8072-4f0a-a4cb-0ff528b18fe7"),
    ("number", "3eeb2bf0-c639-47a8-9e75-3b44932eb421"),
    ("list", "6a19a0b0-7e62-4c92-b797-7f8e31da9cc2"),
    ("object", "dd056dcd-154b-4c76-9bd3-c8f88648b5ff"),
    ("asset", "030794c1-ac77-496b-92df-f27374a8bd58"),
    ("archive", "e48ece36-62e2-4504-bad9-02848725956a"),
];

#[derive(Clone, Debug, PulumiResource)]
#[pulumi(token = "test:index:Everything", args = NoArgs)]
struct Everything {
    urn: Urn,
    text: Output<String>,
    flag: Output<bool>,
    number: Output<i64>,
    list: Output<Vec<String>>,
    object: Output<BTreeMap<String, String>>,
    asset: Output<Asset>,
    archive: Output<Archive>,
}

fn previewing(outputs: Json) -> Monitor {
    let on_register = Box::new(move |_: &Register, reply: &mut Registered| {
        reply.object = as_struct(outputs.clone());
        Ok(())
    });
    Monitor { preview: true, on_register, ..Monitor::default() }
}

#[test]
fn all_seven_markers_are_unknown_and_go_out_as_the_one_for_text() {
    let outcome = run(previewing(json!(BTreeMap::from(MARKERS))), async |ctx| {
        let all = Everything::new(&ctx, "all", |a| a);
        let passed = list![&all.text, &all.flag, &all.number, &all.list, &all.object, &all.asset, &all.archive];
        Source::new(&ctx, "passed", |a| a.value(passed));
        let mapped = [
            all.text.map(|_| "ran"),
            all.flag.map(|_| "ran"),
            all.number.map(|_| "ran"),
            all.list.map(|_| "ran"),
            all.object.map(|_| "ran"),
            all.asset.map(|_| "ran"),
            all.archive.map(|_| "ran"),
        ];
        Source::new(&ctx, "mapped", |a| a.value(mapped));
        Ok(())
    });
    let outcome = outcome.succeeded();
    for name in ["passed", "mapped"] {
        assert_eq!(outcome.inputs(name), json!({ "value": vec![UNKNOWN; 7] }), "{name}");
    }
}

#[test]
fn a_marker_deep_inside_leaves_its_siblings_known() {
    let value: Vec<_> = MARKERS.iter().map(|(_, marker)| json!(["known", marker, secret(json!(marker))])).collect();
    let outcome = run(previewing(json!({ "value": value })), async |ctx| {
        let first = Source::new(&ctx, "first", |a| a);
        Source::new(&ctx, "second", |a| a.value(&first.value));
        Ok(())
    });
    let expected = vec![json!(["known", UNKNOWN, secret(json!(UNKNOWN))]); 7];
    assert_eq!(outcome.succeeded().inputs("second"), json!({ "value": expected }));
}

#[test]
fn five_mebibytes_go_out_and_come_back() {
    let text: String = (0..5 << 20).map(|index| char::from(b'a' + (index % 23) as u8)).collect();
    let outcome = run(Monitor::default(), async |ctx| {
        ctx.export("echo", Source::new(&ctx, "large", |a| a.value(&text)).value.map(|value| value));
        Ok(())
    });
    assert!(outcome.succeeded().exports()["echo"] == text, "the text came back changed");
}
