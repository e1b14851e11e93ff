//! Cutting a schema down to some of its resources and functions.

use std::collections::BTreeSet;

use serde_json::Value;

use super::reference::{Reference, Target};
use super::{Schema, from_json};
use crate::error::Error;

/// Returns the JSON of a schema with only the named resources and functions, and everything that they refer to.
///
/// Names are those that [`Schema::find`] takes. The provider and its configuration are always kept.
pub fn cut(json: &str, names: &[impl AsRef<str>]) -> Result<String, Error> {
    let schema = Schema::parse(json)?;
    let mut document: Value = from_json(json)?;
    let mut pending = Vec::new();
    for name in names {
        let token = schema.find(name.as_ref())?;
        pending.extend([("resources", token.clone()), ("functions", token)]);
    }
    collect_uses(&document["provider"], schema.name(), &mut pending);
    collect_uses(&document["config"], schema.name(), &mut pending);
    let mut kept = BTreeSet::new();
    while let Some((section, token)) = pending.pop() {
        let definition = &document[section][&token];
        if kept.insert((section, token)) {
            collect_uses(definition, schema.name(), &mut pending);
        }
    }
    for section in ["types", "resources", "functions"] {
        if let Some(definitions) = document.get_mut(section).and_then(Value::as_object_mut) {
            definitions.retain(|token, _| kept.contains(&(section, token.clone())));
        }
    }
    Ok(format!("{document:#}\n"))
}

/// Adds the section and token of each definition of this package that `value` refers to.
fn collect_uses(value: &Value, package: &str, uses: &mut Vec<(&'static str, String)>) {
    let reference = value["$ref"].as_str().and_then(Reference::parse);
    match reference.filter(|r| r.package.as_ref().is_none_or(|(name, _)| *name == package)).map(|r| r.target) {
        Some(Target::Type(token)) => uses.push(("types", token.into_owned())),
        Some(Target::Resource(token)) => uses.push(("resources", token.into_owned())),
        Some(Target::Provider) | None => {}
    }
    let methods = value["methods"].as_object().into_iter().flat_map(|methods| methods.values());
    uses.extend(methods.filter_map(Value::as_str).map(|token| ("functions", token.to_owned())));
    match value {
        Value::Object(object) => object.values().for_each(|inner| collect_uses(inner, package, uses)),
        Value::Array(array) => array.iter().for_each(|inner| collect_uses(inner, package, uses)),
        _ => {}
    }
}
