//! Turns resources and the marks on values into lists of URNs.

use std::sync::Arc;

use super::declaration::Role;
use super::urn::Urn;
use crate::program::state::Run;
use crate::value::node::{Node, holds};
use crate::value::text::{Text, sort_unique};
use crate::wire::messages::{PropertyDependencies, Urns};
use crate::{Result, lock};

pub(super) fn resources_in(value: &Node) -> Vec<Urn> {
    let mut resources = Vec::new();
    value.walk(holds::RESOURCE, &mut |node| {
        if let Node::Resource(resource) = node {
            resources.push(resource.clone());
        }
    });
    resources
}

/// Adds the URNs that `resources` stand for, once they are registered.
///
/// A component stands for its descendants, but only for those declared before `sequence`. So a resource that depends on
/// its own parent waits neither for itself nor for a sibling that waits for it.
pub(super) async fn expand(mut resources: Vec<Urn>, sequence: usize, urns: &mut Vec<Text>) -> Result<()> {
    while let Some(resource) = resources.pop() {
        if resource.0.role == Role::Component {
            resources.extend(lock(&resource.0.children).iter().filter(|child| child.0.sequence < sequence).cloned());
        } else {
            urns.push(resource.registered().await?.urn.clone());
        }
    }
    Ok(())
}

/// The URNs that the `depends_on` option stands for.
pub(super) async fn explicit(run: &Arc<Run>, depends_on: &[Node], sequence: usize) -> Result<Vec<Text>> {
    let mut urns = Vec::new();
    for value in depends_on {
        let value = run.succeeded(value).await?;
        value.collect_dependencies(&mut urns);
        expand(resources_in(&value), sequence, &mut urns).await?;
    }
    sort_unique(&mut urns);
    Ok(urns)
}

/// An entry for every property that is sent, since the engine reads no entries as "all depend on everything".
///
/// With `sequence`, references to resources count too. Remote components and methods get those as values only.
pub(super) async fn per_property(inputs: &Node, sequence: Option<usize>) -> Result<Vec<PropertyDependencies>> {
    let mut properties = Vec::with_capacity(inputs.entries().len());
    for (property, value) in inputs.entries() {
        let mut urns = Vec::new();
        if value.holds(holds::DEPENDENCY | holds::RESOURCE) {
            value.collect_dependencies(&mut urns);
            if let Some(sequence) = sequence {
                expand(resources_in(value), sequence, &mut urns).await?;
            }
            sort_unique(&mut urns);
        }
        if !value.is_null() || !urns.is_empty() {
            properties.push(PropertyDependencies { property: property.clone(), on: Urns { urns } });
        }
    }
    Ok(properties)
}

pub(super) fn union(mut urns: Vec<Text>, properties: &[PropertyDependencies]) -> Vec<Text> {
    for property in properties {
        urns.extend_from_slice(&property.on.urns);
    }
    sort_unique(&mut urns);
    urns
}
