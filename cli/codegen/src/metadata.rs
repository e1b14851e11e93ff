//! What a generated manifest records about its provider, so that the host can name plugins without a build.

use serde::{Deserialize, Serialize};

/// The `[package.metadata.pulumi]` table of a generated SDK.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct PluginMetadata {
    /// The plugin that serves the package. For a parameterized or extension package, the base provider.
    pub name: String,
    /// The plugin's version, with no `v`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// Where the plugin is downloaded from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub download_url: Option<String>,
    /// The package that the plugin becomes when given a parameter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parameterization: Option<Parameterization>,
    /// The package that a parameter adds to the plugin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extension: Option<Parameterization>,
}

/// A package that a plugin serves when given a parameter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parameterization {
    /// The package's name.
    pub name: String,
    /// The package's version, with no `v`.
    pub version: String,
    /// The parameter's bytes, in standard base64.
    pub value: String,
}
