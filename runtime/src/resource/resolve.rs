//! Turns options into the fields of a request, waiting for the outputs inside them.

use std::sync::Arc;

use super::declaration::Declaration;
use super::dependencies;
use super::options::{Providers, Settings};
use crate::engine::deployment::Feature;
use crate::program::state::Run;
use crate::value::node::{Node, holds};
use crate::value::text::Text;
use crate::wire::messages::{Pair, Register};
use crate::wire::{UNKNOWN, encode};
use crate::{Error, Result};

/// Text that the engine stores in the clear, such as an id. `None` if it is unknown.
pub(super) async fn plain_text(run: &Arc<Run>, value: &Node, what: &str) -> Result<Option<Text>> {
    let value = run.succeeded(value).await?;
    match value.bare() {
        _ if value.holds(holds::SECRET) => Err(Error::unplaced(format!(
            "{what} cannot be a secret, because the engine stores it in the clear; if that is fine, use `.unsecret()`"
        ))),
        Node::Text(text) if text.is_empty() => Err(Error::unplaced(format!("{what} cannot be empty"))),
        Node::Text(text) => Ok(Some(text.clone())),
        Node::Unknown(_) => Ok(None),
        other => Err(Error::unplaced(format!("{what} must be text, not {}", other.kind()))),
    }
}

async fn provider_reference(run: &Arc<Run>, provider: &Node) -> Result<Text> {
    // Falling back on the default provider could put the resource in another account.
    let provider = run.succeeded(provider).await?;
    let unknown = || Error::unplaced("its provider is an output that is not known yet".into());
    let identity = provider.as_resource().ok_or_else(unknown)?.identity();
    Ok(format!("{}::{}", identity.urn, identity.id.as_str().unwrap_or(UNKNOWN)).into())
}

/// The reference of the provider for `package`, or nothing for the default one.
pub(crate) async fn provider_for(run: &Arc<Run>, providers: &[(&'static str, Node)], package: &str) -> Result<Text> {
    match providers.iter().rfind(|(name, _)| *name == package) {
        Some((_, provider)) => provider_reference(run, provider).await,
        None => Ok(Text::default()),
    }
}

pub(crate) async fn all_providers(run: &Arc<Run>, providers: &[(&'static str, Node)]) -> Result<Vec<Pair>> {
    let mut references = Vec::<Pair>::new();
    for (package, provider) in providers.iter().rev() {
        if !references.iter().any(|known| known.key.as_str() == *package) {
            references.push(Pair { key: Text::Static(package), value: provider_reference(run, provider).await? });
        }
    }
    Ok(references)
}

pub(super) fn listed(providers: &Providers) -> &[(&'static str, Node)] {
    providers.as_deref().map_or(&[], Vec::as_slice)
}

/// Which provider a request goes to.
#[derive(Default)]
pub(super) struct Target {
    pub provider: Text,
    pub version: Text,
    pub download_url: Text,
    pub package_ref: Text,
}

impl Target {
    pub async fn of(
        run: &Arc<Run>,
        declaration: &'static Declaration,
        providers: &Providers,
        settings: Option<&Settings>,
    ) -> Result<Self> {
        let package = &declaration.package;
        let mut target = Self {
            version: settings.and_then(|own| own.version.clone()).unwrap_or(Text::Static(package.version)),
            download_url: settings
                .and_then(|own| own.download_url.clone())
                .unwrap_or(Text::Static(package.download_url)),
            package_ref: package.reference(run).await?,
            provider: Text::default(),
        };
        if providers.is_some() && !declaration.is_provider() {
            target.provider = provider_for(run, listed(providers), declaration.provider_package()).await?;
        }
        Ok(target)
    }
}

async fn urns_of(run: &Arc<Run>, values: &[Node], feature: Feature) -> Result<Vec<Text>> {
    let mut urns = Vec::new();
    for value in values {
        run.deployment.require(feature).map_err(Error::unplaced)?;
        let resources = dependencies::resources_in(&run.succeeded(value).await?);
        urns.extend(resources.iter().map(|resource| resource.identity().urn.clone()));
    }
    Ok(urns)
}

impl Settings {
    /// Fills in everything but providers, versions and paths.
    pub(crate) async fn fill(&self, run: &Arc<Run>, sequence: usize, request: &mut Register) -> Result<()> {
        request.dependencies = dependencies::explicit(run, &self.depends_on, sequence).await?;
        request.protect = self.protect;
        request.retain_on_delete = self.retain_on_delete;
        request.delete_before_replace = self.delete_before_replace == Some(true);
        request.delete_before_replace_set = self.delete_before_replace.is_some();
        request.timeouts = self.timeouts.clone();
        request.transforms = self.transforms.clone();
        request.deleted_with =
            urns_of(run, self.deleted_with.as_slice(), Feature::DELETED_WITH).await?.pop().unwrap_or_default();
        request.replace_with = urns_of(run, &self.replace_with, Feature::REPLACE_WITH).await?;
        for alias in &self.aliases {
            request.aliases.push(alias.resolved(run).await?);
        }
        if let Some(id) = &self.import {
            request.import_id = match plain_text(run, id, "the id to import").await? {
                Some(id) => id,
                None if run.deployment.preview => Text::default(),
                None => return Err(Error::unplaced("the id to import is unknown".into())),
            };
        }
        if let Some(trigger) = &self.replacement_trigger {
            run.deployment.require(Feature::REPLACEMENT_TRIGGER).map_err(Error::unplaced)?;
            let trigger = encode::value(&run.succeeded(trigger).await?);
            request.replacement_trigger =
                Some(trigger.map_err(|why| Error::unplaced(format!("its replacement trigger: {why}")))?);
        }
        for (moment, hook) in &self.hooks {
            let name = run.succeeded(hook).await?.as_str().unwrap_or_default().into();
            moment.list(request.hooks.get_or_insert_default()).push(name);
        }
        Ok(())
    }
}
