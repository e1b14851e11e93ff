//! Reads `Pulumi.yaml`, for what the engine's requests leave out.

use std::fs;
use std::path::Path;

use serde_json::Value;
use yaml_rust2::{Yaml, YamlLoader};

/// The project file in `folder`. The CLI has already validated it, so one that cannot be read counts as none.
pub fn read(folder: &Path) -> Option<Value> {
    read_first(folder, &["Pulumi.json", "Pulumi.yaml", "Pulumi.yml"])
}

/// The first of these YAML or JSON files that exists.
pub fn read_first(folder: &Path, names: &[&str]) -> Option<Value> {
    let text = names.iter().find_map(|name| fs::read_to_string(folder.join(name)).ok())?;
    YamlLoader::load_from_str(text.trim_start_matches('\u{feff}')).ok()?.first().map(json)
}

fn json(yaml: &Yaml) -> Value {
    match yaml {
        Yaml::Boolean(value) => (*value).into(),
        Yaml::Integer(number) => (*number).into(),
        Yaml::Real(_) => yaml.as_f64().into(),
        Yaml::String(text) => text.as_str().into(),
        Yaml::Array(items) => items.iter().map(json).collect(),
        Yaml::Hash(entries) => {
            let key = |key: &Yaml| key.as_str().map_or_else(|| json(key).to_string(), str::to_owned);
            entries.iter().map(|(name, value)| (key(name), json(value))).collect()
        }
        Yaml::Null | Yaml::Alias(_) | Yaml::BadValue => Value::Null,
    }
}
