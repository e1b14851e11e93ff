//! The generator lays code out as rustfmt would.

use std::process::Command;

use serde_json::{Map, json};

use crate::support::{ACME, USER, generate, generate_fixture, reference, scratch};

#[test]
#[ignore = "needs rustfmt"]
fn rustfmt_changes_nothing_at_any_length_of_name() {
    let (mut types, mut resources) = (Map::new(), Map::new());
    for length in 1..130 {
        let name = "x".repeat(length);
        let (object, choice) = (format!("p:m:O{name}"), format!("p:m:E{name}"));
        types.insert(object.clone(), json!({"type": "object"}));
        types.insert(choice.clone(), json!({"type": "string", "enum": [{"name": "a", "value": name}]}));
        let either = json!({"oneOf": [{"type": "string"}, reference(&choice)]});
        let variables: Vec<String> = (0..length).map(|index| format!("V{index}")).collect();
        let shapes = [
            reference(&object),
            json!({"type": "array", "items": reference(&object)}),
            json!({"type": "object", "additionalProperties": either}),
            json!({"oneOf": [{"type": "array", "items": reference(&object)}, {"type": "boolean"}]}),
            json!({"type": "string", "secret": true, "default": name, "defaultInfo": {"environment": [name]}}),
            json!({"type": "string", "defaultInfo": {"environment": variables}}),
        ];
        // One field to a struct, since rustfmt leaves a whole struct alone when one field cannot fit.
        for (index, shape) in shapes.iter().enumerate() {
            for field in ["a", "a_rather_long_name_for_a_field", &name] {
                let resource = json!({"properties": {field: shape}, "inputProperties": {field: shape}});
                resources.insert(format!("p:m:R{length}x{index}x{}", field.len()), resource);
            }
        }
        resources.insert(format!("p:{name:.100}:R{name}"), json!({"aliases": [format!("p:m:{name}"), "p:m:Old"]}));
        resources.insert(format!("p:m:A{length}"), json!({"aliases": [format!("p:m:{name}")]}));
    }
    for sdk in
        [generate(json!({"types": types, "resources": resources})), generate_fixture(ACME), generate_fixture(USER)]
    {
        let folder = scratch();
        sdk.write(folder.path()).unwrap();
        let arguments = ["--check", "--color=never", "--edition=2024", "src/lib.rs"];
        let output = Command::new("rustfmt").args(arguments).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&[output.stdout, output.stderr].concat()));
    }
}
