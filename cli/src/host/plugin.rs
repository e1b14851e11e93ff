//! A provider's plugin, as the engine wants it named.

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use pulumi_args_codegen::PluginMetadata;

use super::messages::{PackageDependency, Parameterization};

pub fn dependency_on(plugin: &PluginMetadata) -> Result<PackageDependency> {
    let decode = |given: &pulumi_args_codegen::Parameterization| {
        let value = BASE64_STANDARD.decode(&given.value).context("the package's parameters are not base64")?;
        anyhow::Ok(Parameterization { name: given.name.clone(), version: given.version.clone(), value })
    };
    Ok(PackageDependency {
        name: plugin.name.clone(),
        kind: "resource".to_owned(),
        version: plugin.version.clone().unwrap_or_default(),
        server: plugin.download_url.clone().unwrap_or_default(),
        parameterization: plugin.parameterization.as_ref().map(decode).transpose()?,
        extension: plugin.extension.as_ref().map(decode).transpose()?,
    })
}
