//! What a resource used to be called.

use std::sync::Arc;

use super::resolve::plain_text;
use super::urn::Urn;
use crate::program::state::Run;
use crate::value::node::Node;
use crate::value::text::Text;
use crate::wire::messages;
use crate::{Input, PulumiResource, Result};

/// An earlier identity of a resource, so that a rename or a move is not a delete and a create.
///
/// Whatever is not set is as it is now: `Alias::new().name("old")`.
#[derive(Clone, Default)]
#[must_use]
pub struct Alias {
    urn: Option<Node>,
    spec: messages::AliasSpec,
    parent: Option<Urn>,
}

impl Alias {
    /// The resource as it is now, to be changed by the other methods.
    pub fn new() -> Self {
        Self::default()
    }

    /// The whole URN that it had.
    pub fn urn(urn: impl Input<String>) -> Self {
        Self { urn: Some(urn.to_node()), ..Self::default() }
    }

    /// The name that it had.
    pub fn name(mut self, name: impl AsRef<str>) -> Self {
        self.spec.name = name.as_ref().into();
        self
    }

    /// The type token that it had.
    pub fn token(mut self, token: impl AsRef<str>) -> Self {
        self.spec.token = token.as_ref().into();
        self
    }

    /// The stack that it was in.
    pub fn stack(mut self, stack: impl AsRef<str>) -> Self {
        self.spec.stack = stack.as_ref().into();
        self
    }

    /// The project that it was in.
    pub fn project(mut self, project: impl AsRef<str>) -> Self {
        self.spec.project = project.as_ref().into();
        self
    }

    /// The parent that it had.
    pub fn parent(mut self, parent: &impl PulumiResource) -> Self {
        (self.parent, self.spec.no_parent) = (Some(parent.urn().clone()), false);
        self
    }

    /// It was directly under the stack.
    pub fn no_parent(mut self) -> Self {
        (self.parent, self.spec.no_parent) = (None, true);
        self
    }

    pub(super) async fn resolved(&self, run: &Arc<Run>) -> Result<messages::Alias> {
        let mut spec = self.spec.clone();
        if let Some(urn) = &self.urn {
            // A lost alias means a delete and a create, so none of it may be left out.
            if self.parent.is_some() || !crate::wire::protobuf::Message::encoded(&spec).is_empty() {
                return Err(crate::Error::unplaced(
                    "an alias is either a whole URN or a set of changes, not both".into(),
                ));
            }
            let urn = plain_text(run, urn, "an alias").await?;
            let urn = urn.ok_or_else(|| crate::Error::unplaced("an alias must be known, even in a preview".into()))?;
            return Ok(messages::Alias { urn, spec: None });
        }
        if let Some(parent) = &self.parent {
            spec.parent = parent.registered().await?.urn.clone();
        }
        Ok(messages::Alias { urn: Text::default(), spec: Some(spec) })
    }
}

impl std::fmt::Debug for Alias {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Alias").finish_non_exhaustive()
    }
}
