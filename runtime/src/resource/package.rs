//! Which provider a declaration belongs to.

use std::sync::Arc;

use crate::engine::deployment::Feature;
use crate::program::state::Run;
use crate::value::node::Node;
use crate::value::pending::Resolver;
use crate::value::text::Text;
use crate::wire::messages::{OneText, Parameterization, RegisterPackage, method};
use crate::wire::protobuf::{Encoded, Message};
use crate::{Error, Result};

/// A provider's name, version and source, for `#[pulumi(package = …)]`.
#[derive(Clone, Copy, Debug)]
pub struct Package {
    name: &'static str,
    pub(crate) version: &'static str,
    pub(crate) download_url: &'static str,
    base: Option<Base>,
}

#[derive(Clone, Copy, Debug)]
struct Base {
    name: &'static str,
    version: &'static str,
    parameter: &'static [u8],
    extended: bool,
}

impl Package {
    /// The package `name` at `version`, which is semver with no `v`, or empty for whichever is installed.
    pub const fn new(name: &'static str, version: &'static str) -> Self {
        Self { name, version, download_url: "", base: None }
    }

    /// Where the engine gets the provider, if not from Pulumi's own releases.
    pub const fn download_url(self, url: &'static str) -> Self {
        Self { download_url: url, ..self }
    }

    /// This package is what the provider `name` at `version` serves when it is given `parameter`.
    pub const fn parameterizes(self, name: &'static str, version: &'static str, parameter: &'static [u8]) -> Self {
        Self { base: Some(Base { name, version, parameter, extended: false }), ..self }
    }

    /// This package adds types to the provider `name` at `version`, and shares its instances.
    pub const fn extends(self, name: &'static str, version: &'static str, parameter: &'static [u8]) -> Self {
        Self { base: Some(Base { name, version, parameter, extended: true }), ..self }
    }

    pub(crate) fn extended(&self) -> Option<&'static str> {
        self.base.filter(|base| base.extended).map(|base| base.name)
    }

    /// The engine's handle for a parameterized package, or nothing for any other.
    pub(crate) async fn reference(&'static self, run: &Arc<Run>) -> Result<Text> {
        let Some(base) = self.base else { return Ok(Text::default()) };
        run.deployment.require(Feature::PARAMETERIZATION).map_err(Error::unplaced)?;
        let registered =
            run.once(format!("package {}@{} of {}", self.name, self.version, base.name), || self.register(base, run));
        Ok(run.succeeded(&registered).await?.as_str().unwrap_or_default().into())
    }

    fn register(&'static self, base: Base, run: &Arc<Run>) -> Node {
        let own = Some(Parameterization {
            name: Text::Static(self.name),
            version: Text::Static(self.version),
            value: Encoded(base.parameter.to_vec()),
        });
        let (parameterization, extension) = if base.extended { (None, own) } else { (own, None) };
        let request = RegisterPackage {
            name: Text::Static(base.name),
            version: Text::Static(base.version),
            download_url: Text::Static(self.download_url),
            parameterization,
            extension,
        };
        let ((resolver, result), caller) = (Resolver::new(), run.clone());
        run.spawn(Box::pin(async move {
            resolver.resolve(match caller.call::<OneText>(method::REGISTER_PACKAGE, request.encoded()).await {
                Ok(reply) => Node::Text(reply.text),
                Err(status) => Node::failed(format!("cannot register the package {}: {}", self.name, status.message)),
            });
        }));
        result
    }
}
