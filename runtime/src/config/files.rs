//! Reads `Pulumi.yaml` and `Pulumi.<stack>.yaml` for the offline plan. Secrets stay encrypted, and read as unknown.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use yaml_rust2::{Yaml, YamlLoader};

use crate::engine::deployment::{Deployment, Feature, Setting};
use crate::{Error, Result};

const EXTENSIONS: [&str; 2] = ["yaml", "yml"];
const DEFAULT_STACK: &str = "dev";

/// A preview of `project`'s `stack`, with no config.
pub(crate) fn blank_deployment(project: &str, stack: &str, root_directory: PathBuf) -> Deployment {
    Deployment {
        project: project.to_owned(),
        stack: stack.to_owned(),
        organization: "organization".to_owned(),
        root_directory,
        preview: true,
        features: Feature::all_named(),
        ..Deployment::default()
    }
}

/// The deployment that `pulumi preview` would make from `directory`, as far as the files say.
pub(crate) fn offline_deployment(directory: &Path, stack: Option<String>) -> Result<Deployment> {
    let project_file = directory.ancestors().find_map(|directory| find(directory, "Pulumi"));
    let root = project_file.as_deref().and_then(Path::parent).unwrap_or(directory);
    let project = project_file.as_deref().map(load).transpose()?.unwrap_or(Yaml::Null);
    let program = std::env::current_exe().ok().and_then(|path| Some(path.file_stem()?.to_str()?.to_owned()));
    let name = project["name"].as_str().or(program.as_deref()).unwrap_or("project");
    let stack_folder = root.join(project["stackConfigDir"].as_str().unwrap_or_default());
    let stack = stack.map_or_else(|| only_stack(&stack_folder), Ok)?;
    let mut deployment = blank_deployment(name, &stack, root.to_owned());
    add_config(&mut deployment.config, name, &project, |value| {
        // The project file may declare a key, with its value or default inside.
        let declares =
            ["type", "value", "default", "description", "secret"].iter().any(|key| !value[*key].is_badvalue());
        let inner = if value["value"].is_badvalue() { &value["default"] } else { &value["value"] };
        if declares { inner } else { value }
    });
    if let Some(file) = find(&stack_folder, &format!("Pulumi.{stack}")) {
        add_config(&mut deployment.config, name, &load(&file)?, |value| value);
    }
    Ok(deployment)
}

fn find(directory: &Path, stem: &str) -> Option<PathBuf> {
    EXTENSIONS.iter().map(|extension| directory.join(format!("{stem}.{extension}"))).find(|path| path.is_file())
}

fn only_stack(folder: &Path) -> Result<String> {
    let stack_of = |name: &str| {
        let (stack, extension) = name.strip_prefix("Pulumi.")?.rsplit_once('.')?;
        EXTENSIONS.contains(&extension).then(|| stack.to_owned())
    };
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut stacks: Vec<_> = files.filter_map(|file| stack_of(file.file_name().to_str()?)).collect();
    stacks.sort();
    match stacks.as_slice() {
        [only] => Ok(only.clone()),
        all if all.is_empty() || all.iter().any(|stack| stack == DEFAULT_STACK) => Ok(DEFAULT_STACK.to_owned()),
        all => Err(Error::unplaced(format!("set PULUMI_STACK to the stack to plan: one of {}", all.join(", ")))),
    }
}

fn load(path: &Path) -> Result<Yaml> {
    let unreadable = |why: &dyn std::fmt::Display| Error::unplaced(format!("cannot read {}: {why}", path.display()));
    let text = std::fs::read_to_string(path).map_err(|error| unreadable(&error))?;
    let documents =
        YamlLoader::load_from_str(text.trim_start_matches('\u{feff}')).map_err(|error| unreadable(&error))?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

fn add_config(config: &mut BTreeMap<String, Setting>, project: &str, file: &Yaml, value_of: fn(&Yaml) -> &Yaml) {
    for (key, value) in file["config"].as_hash().into_iter().flatten() {
        let (Some(key), value) = (scalar(key), value_of(value)) else { continue };
        if !value.is_badvalue() {
            let text = scalar(value).or_else(|| json(value).map(|json| json.to_string()));
            let key = if key.contains(':') { key } else { format!("{project}:{key}") };
            config.insert(key, Setting { secret: text.is_none(), text });
        }
    }
}

fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(integer) => Some(integer.to_string()),
        Yaml::Boolean(flag) => Some(flag.to_string()),
        Yaml::Null => Some(String::new()),
        _ => None,
    }
}

/// `None` if any part is encrypted.
fn json(value: &Yaml) -> Option<serde_json::Value> {
    Some(match value {
        Yaml::Hash(entries) if entries.len() == 1 && value["secure"].as_str().is_some() => return None,
        Yaml::Hash(entries) => {
            let entry = |(key, value)| Some((scalar(key).unwrap_or_default(), json(value)?));
            serde_json::Value::Object(entries.iter().map(entry).collect::<Option<_>>()?)
        }
        Yaml::Array(items) => items.iter().map(json).collect::<Option<_>>()?,
        Yaml::String(text) => text.as_str().into(),
        Yaml::Integer(integer) => (*integer).into(),
        Yaml::Real(_) => value.as_f64().into(),
        Yaml::Boolean(flag) => (*flag).into(),
        Yaml::Null | Yaml::Alias(_) | Yaml::BadValue => serde_json::Value::Null,
    })
}
