//! Finds where inputs break a schema. No reason quotes a value, since it may be secret.

use serde_json::Value;

use crate::messages::CheckFailure;
use crate::schema::{Properties, Schema, Type};
use crate::wire::{self, Object};

/// The faults found so far.
pub struct Validator<'a> {
    schema: &'a Schema,
    pub failures: Vec<CheckFailure>,
}

impl<'a> Validator<'a> {
    pub fn new(schema: &'a Schema) -> Self {
        Self { schema, failures: Vec::new() }
    }

    pub fn accepts(schema: &Schema, ty: &Type, value: &Value) -> bool {
        let mut trial = Validator::new(schema);
        trial.value(ty, value, "");
        trial.failures.is_empty()
    }

    pub fn object(&mut self, properties: &Properties, required: &[String], object: &Object, path: &str) {
        let path_of = |name: &str| if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") };
        for name in required.iter().filter(|name| !object.contains_key(*name)) {
            self.fail(&path_of(name), "missing required property");
        }
        for (name, value) in object {
            match properties.get(name) {
                Some(ty) => self.value(ty, value, &path_of(name)),
                None => self.fail(&path_of(name), "unknown property"),
            }
        }
    }

    fn value(&mut self, declared: &Type, value: &Value, path: &str) {
        if let Some(content) = wire::secret_content(value) {
            return self.value(declared, content, path);
        }
        let ty = self.schema.resolve(declared);
        if value == wire::UNKNOWN {
        } else if !ty.one_of.is_empty() {
            let fits = ty.one_of.iter().any(|member| Self::accepts(self.schema, member, value));
            self.expect(fits, path, "a member of the union");
        } else if let Some(constant) = &declared.constant {
            self.expect(value == constant, path, &format!("the constant {constant}"));
        } else if !ty.cases.is_empty() {
            self.expect(ty.cases.iter().any(|case| case.value == *value), path, "a value of the enum");
        } else if let Some(reference) = &ty.reference {
            self.special(reference, value, path);
        } else {
            self.structure(ty, value, path);
        }
    }

    fn special(&mut self, reference: &str, value: &Value, path: &str) {
        let signature = wire::signature(value).unwrap_or_default();
        match reference {
            "pulumi.json#/Any" | "pulumi.json#/Json" => {}
            "pulumi.json#/Asset" => self.expect([wire::ASSET, wire::ARCHIVE].contains(&signature), path, "an asset"),
            "pulumi.json#/Archive" => self.expect(signature == wire::ARCHIVE, path, "an archive"),
            _ if reference.starts_with("#/types/") => self.fail(path, &format!("the schema lacks {reference}")),
            // Only that package's own schema could say more.
            _ if reference.contains("#/types/") => {}
            _ => self.expect(signature == wire::RESOURCE, path, "a resource reference"),
        }
    }

    fn structure(&mut self, ty: &Type, value: &Value, path: &str) {
        match (ty.kind.as_str(), value) {
            ("string", Value::String(_)) | ("boolean", Value::Bool(_)) | ("number", Value::Number(_)) => {}
            ("integer", Value::Number(number)) if !number.is_f64() => {}
            ("array", Value::Array(items)) => {
                for (index, item) in items.iter().enumerate() {
                    self.element(ty.items.as_deref(), item, &format!("{path}[{index}]"));
                }
            }
            ("object", Value::Object(object)) if wire::signature(value).is_none() => match &ty.properties {
                Some(properties) => self.object(properties, &ty.required, object, path),
                None => {
                    for (key, item) in object {
                        self.element(ty.additional_properties.as_deref(), item, &format!("{path}[{key:?}]"));
                    }
                }
            },
            (kind, _) => self.expect(false, path, kind),
        }
    }

    /// Elements with no declared type are text.
    fn element(&mut self, ty: Option<&Type>, value: &Value, path: &str) {
        self.value(ty.unwrap_or(&Type { kind: "string".to_owned(), ..Type::default() }), value, path);
    }

    fn expect(&mut self, holds: bool, path: &str, wanted: &str) {
        if !holds {
            self.fail(path, &format!("expected {wanted}"));
        }
    }

    fn fail(&mut self, path: &str, reason: &str) {
        self.failures.push(CheckFailure { property: path.to_owned(), reason: format!("{path}: {reason}") });
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn reasons(inputs: Value) -> Vec<String> {
        let shape = |kind| json!({ "type": "object", "properties": { "kind": { "type": "string", "const": kind } } });
        let schema = json!({
            "types": { "t:i:Tier": { "type": "string", "enum": [{ "value": "Basic" }] }, "t:i:A": shape("a"), "t:i:B": shape("b") },
            "resources": { "t:i:R": { "requiredInputs": ["size"], "inputProperties": {
                "size": { "type": "integer" },
                "tier": { "$ref": "#/types/t:i:Tier" },
                "tags": { "type": "object", "additionalProperties": { "type": "string" } },
                "shapes": { "type": "array", "items": { "oneOf": [{ "$ref": "#/types/t:i:A" }, { "$ref": "#/types/t:i:B" }] } },
                "nested": { "$ref": "#/types/t:i:A" },
            } } },
        });
        let schema = Schema::parse(schema.to_string()).unwrap();
        let (resource, mut validator) = (&schema.resources["t:i:R"], Validator::new(&schema));
        validator.object(&resource.input_properties, &resource.required_inputs, inputs.as_object().unwrap(), "");
        validator.failures.into_iter().map(|failure| failure.reason).collect()
    }

    #[test]
    fn accepts_unknowns_and_secrets_of_the_right_type() {
        let inputs =
            json!({ "size": wire::UNKNOWN, "tier": wire::secret("Basic".into()), "shapes": [{ "kind": "b" }] });
        assert_eq!(reasons(inputs), [""; 0]);
    }

    #[test]
    fn names_each_kind_of_fault() {
        let faults = [
            (json!({}), "size: missing required property"),
            (json!({ "size": 1.5 }), "size: expected integer"),
            (json!({ "size": null }), "size: expected integer"),
            (json!({ "size": wire::secret("1".into()) }), "size: expected integer"),
            (json!({ "size": 1, "nested": { "colour": 1 } }), "nested.colour: unknown property"),
            (json!({ "size": 1, "nested": { "kind": "b" } }), "nested.kind: expected the constant \"a\""),
            (json!({ "size": 1, "tier": "basic" }), "tier: expected a value of the enum"),
            (json!({ "size": 1, "tags": { "a": 1 } }), "tags[\"a\"]: expected string"),
            (json!({ "size": 1, "shapes": [{ "kind": "c" }] }), "shapes[0]: expected a member of the union"),
        ];
        for (inputs, reason) in faults {
            assert_eq!(reasons(inputs), [reason]);
        }
    }
}
