//! The `Cargo.toml` of an SDK.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::layout::RUSTFMT_SETTINGS;
use super::{Dependency, MARK, Options, Sdk};
use crate::metadata::PluginMetadata;
use crate::model::Package;

/// An SDK with no more declarations than this builds in seconds, so all of it is on by default.
const SMALL_SDK: usize = 1000;

pub(super) fn add(package: &Package, options: &Options, sdk: &mut Sdk) {
    let schema = package.schema();
    let mut text = format!("# {MARK}\n\n[package]\n");
    entry(&mut text, "name", Some(&schema.crate_name()));
    entry(&mut text, "version", schema.version().or(Some("0.0.0")));
    entry(&mut text, "description", Some(&format!("The {} package for Pulumi.", schema.name())));
    entry(&mut text, "license", schema.spec.license.as_deref().filter(|license| !license.is_empty()));
    // A module named `bin` must not be taken for a folder of programs.
    text.push_str("edition = \"2024\"\nautobins = false\n");
    plugin(&mut text, schema.plugin());
    text.push_str("\n[lib]\ndoctest = false\ntest = false\n\n[dependencies]\n");
    entry(&mut text, "pulumi-args", Some(env!("CARGO_PKG_VERSION")));

    let Needs { features, crates } = Needs::of(package);
    for (krate, always_on) in crates {
        let other = &package.crates[krate].schema;
        let path = options.local_dependencies.get(other.name()).cloned();
        let path = quoted(&path.unwrap_or_else(|| format!("../{}", other.folder_name())));
        let features = if always_on.is_empty() { String::new() } else { format!(", features = {}", array(always_on)) };
        let _ = writeln!(text, "{} = {{ path = {path}, default-features = false{features} }}", other.crate_name());
        let (version, namespace) = (other.version().map(str::to_owned), other.namespace().map(str::to_owned));
        sdk.dependencies.push(Dependency { name: other.name().to_owned(), version, namespace });
    }
    if !features.is_empty() {
        let is_small = package.items().count() <= SMALL_SDK;
        let default = array(is_small.then_some("full"));
        let _ = writeln!(text, "\n[features]\ndefault = {default}\nfull = {}", array(features.keys()));
        for (feature, needs) in &features {
            let _ = writeln!(text, "{feature} = {}", array(needs));
        }
        sdk.optional_features = features.keys().filter(|_| !is_small).map(|feature| (*feature).to_owned()).collect();
    }
    sdk.files.insert("Cargo.toml".to_owned(), text);
    sdk.files.insert("rustfmt.toml".to_owned(), format!("# {MARK}\n\n{RUSTFMT_SETTINGS}"));
}

#[derive(Default)]
struct Needs<'a> {
    /// The features that each feature enables.
    features: BTreeMap<&'a str, BTreeSet<String>>,
    /// Each other crate, with the features of it that are needed whichever of ours are on.
    crates: BTreeMap<usize, BTreeSet<&'a str>>,
}

impl<'a> Needs<'a> {
    fn of(package: &'a Package) -> Self {
        let mut needs = Self::default();
        for module in package.modules.iter().filter(|module| module.krate == 0) {
            let mut enabled = module.feature.as_deref().map(|feature| needs.features.entry(feature).or_default());
            for other in module.needs.iter().map(|&index| &package.modules[index]) {
                let always_on = (other.krate != 0).then(|| needs.crates.entry(other.krate).or_default());
                let Some(feature) = other.feature.as_deref() else { continue };
                match (&mut enabled, always_on) {
                    (Some(enabled), None) if other.feature != module.feature => enabled.insert(feature.to_owned()),
                    (Some(enabled), Some(_)) => {
                        enabled.insert(format!("{}/{feature}", package.crates[other.krate].schema.crate_name()))
                    }
                    (None, Some(always_on)) => always_on.insert(feature),
                    _ => continue,
                };
            }
        }
        needs
    }
}

fn plugin(text: &mut String, plugin: &PluginMetadata) {
    text.push_str("\n[package.metadata.pulumi]\n");
    entry(text, "name", Some(&plugin.name));
    entry(text, "version", plugin.version.as_deref());
    entry(text, "download-url", plugin.download_url.as_deref());
    for (table, package) in [("parameterization", &plugin.parameterization), ("extension", &plugin.extension)] {
        let Some(package) = package else { continue };
        text.extend(["\n[package.metadata.pulumi.", table, "]\n"]);
        for (key, value) in [("name", &package.name), ("version", &package.version), ("value", &package.value)] {
            entry(text, key, Some(value));
        }
    }
}

fn entry(text: &mut String, key: &str, value: Option<&str>) {
    value.into_iter().for_each(|value| text.extend([key, " = ", &quoted(value), "\n"]));
}

fn array(values: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let values: Vec<String> = values.into_iter().map(|value| quoted(value.as_ref())).collect();
    if values.len() > 4 { format!("[\n    {},\n]", values.join(",\n    ")) } else { format!("[{}]", values.join(", ")) }
}

/// A JSON string is a TOML string, once the one character that JSON leaves bare is escaped.
fn quoted(value: &str) -> String {
    serde_json::Value::from(value).to_string().replace('\u{7f}', "\\u007f")
}
