//! A package's name, version and plugin. They reach manifests and paths, so their form is checked.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::spec::{PackageSpec, ParameterizationSpec};
use crate::error::Error;
use crate::metadata::{Parameterization, PluginMetadata};

const LONGEST_NAME: usize = 100;

#[derive(Clone)]
pub(crate) struct Header {
    pub version: Option<String>,
    pub plugin: PluginMetadata,
    /// The decoded parameter of a parameterized or extension package.
    pub parameter: Vec<u8>,
}

impl Header {
    pub fn of(spec: &PackageSpec, version: Option<&str>) -> Result<Self, Error> {
        check_name(&spec.name).map_err(|problem| Error::new("#/name", problem))?;
        if let Some(namespace) = spec.namespace.as_deref().filter(|namespace| !namespace.is_empty()) {
            check_name(namespace).map_err(|problem| Error::new("#/namespace", problem))?;
        }
        let version = version.filter(|version| !version.is_empty()).map(check_version).transpose();
        let version = version.map_err(|problem| Error::new("#/version", problem))?;
        let plugin = PluginMetadata {
            name: spec.name.clone(),
            version: version.clone(),
            download_url: spec.plugin_download_url.clone().filter(|url| !url.is_empty()),
            ..PluginMetadata::default()
        };
        let mut header = Self { version, plugin, parameter: Vec::new() };
        match (&spec.parameterization, &spec.extension_parameterization) {
            (Some(_), Some(_)) => return Err(Error::new("#/parameterization", "an extension cannot also have this")),
            (Some(base), None) => header.plugin.parameterization = Some(header.rebase(base, "#/parameterization")?),
            (None, Some(base)) => header.plugin.extension = Some(header.rebase(base, "#/extensionParameterization")?),
            (None, None) => {}
        }
        Ok(header)
    }

    /// Makes the base provider the plugin, and returns the package that its parameter stands for.
    fn rebase(&mut self, spec: &ParameterizationSpec, path: &str) -> Result<Parameterization, Error> {
        let fail = |key: &str, problem: String| Error::new(format!("{path}/{key}"), problem);
        let base = &spec.base_provider;
        if base.parameterization.is_some() {
            let problem = "extending a package that is itself parameterized is not supported";
            return Err(fail("baseProvider/parameterization", problem.into()));
        }
        check_name(&base.name).map_err(|problem| fail("baseProvider/name", problem))?;
        let base_version = check_version(&base.version).map_err(|problem| fail("baseProvider/version", problem))?;
        let value = spec.parameter.clone().unwrap_or_default();
        self.parameter = STANDARD.decode(&value).map_err(|error| fail("parameter", format!("not base64: {error}")))?;
        let version = self.plugin.version.replace(base_version);
        let version = version.ok_or_else(|| Error::new("#/version", "a parameterized package needs a version"))?;
        Ok(Parameterization { name: std::mem::replace(&mut self.plugin.name, base.name.clone()), version, value })
    }
}

pub(crate) fn check_name(name: &str) -> Result<(), String> {
    let is_legal = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.len() <= LONGEST_NAME
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    if is_legal {
        return Ok(());
    }
    Err(format!("`{name}` is not a package name: a letter, then letters, digits, `-` or `_`, {LONGEST_NAME} at most"))
}

/// Gives the version in the strict form that both the engine and cargo need.
pub(crate) fn check_version(version: &str) -> Result<String, String> {
    let mut bare = version.trim().trim_start_matches('v').to_owned();
    // Pulumi reads `1.2` as `1.2.0`.
    while bare.chars().all(|c| c.is_ascii_digit() || c == '.') && bare.matches('.').count() < 2 {
        bare += ".0";
    }
    let parsed = semver::Version::parse(&bare);
    parsed.map(|_| bare).map_err(|error| format!("`{version}` is not a semantic version: {error}"))
}
