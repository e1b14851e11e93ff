//! Finds the Pulumi YAML program that is being converted, for the parts that its converter leaves out of the PCL.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;
use yaml_rust2::{Yaml, YamlLoader};

/// The program of the YAML project called `name`.
///
/// The request names only the PCL's folder. The source is the project around the CLI's working directory.
pub fn program_of(name: &str) -> Option<Value> {
    #[cfg(unix)]
    let of_parent = fs::read_link(format!("/proc/{}/cwd", std::os::unix::process::parent_id())).ok();
    #[cfg(not(unix))]
    let of_parent = None;
    let start: PathBuf = of_parent.or_else(|| env::var_os("PWD").map(PathBuf::from))?;
    let projects = ["Pulumi.yaml", "Pulumi.yml", "Pulumi.json"];
    let (root, project) = start.ancestors().find_map(|folder| Some((folder, read_first(folder, &projects)?)))?;
    if project["name"] != name || (project["runtime"] != "yaml" && project["runtime"]["name"] != "yaml") {
        return None;
    }
    let main = root.join(project["main"].as_str().unwrap_or_default());
    read_first(&main, &["Main.json", "Main.yaml", "Pulumi.yaml"])
}

fn read_first(folder: &Path, names: &[&str]) -> Option<Value> {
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
