//! What the derives say about a resource or function, and the traits that they implement.

use std::collections::BTreeMap;
use std::panic::Location;

use super::package::Package;
use super::read;
use super::urn::Urn;
use crate::typing::decode::Declared;
use crate::typing::shape::Shape;
use crate::value::node::Node;
use crate::{Input, Output, PulumiValue, Scope, Value};

#[allow(missing_docs, reason = "only expansions use these")]
pub struct Declaration {
    pub token: &'static str,
    pub package: Package,
    pub role: Role,
    pub inputs: &'static Shape,
    pub outputs: &'static Shape,
    pub aliases: &'static [&'static str],
    pub replace_on_changes: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "only expansions use these")]
pub enum Role {
    Custom,
    Component,
    Remote,
}

/// Implemented for any `Unused`, like [`Declared`], or an SDK's build would evaluate the tables of all its resources.
#[allow(missing_docs, reason = "only expansions use these")]
pub trait Provided<Unused = ()> {
    const DECLARATION: &'static Declaration;
}

/// By way of the trait, so that `args` of the wrong kind are reported only there.
pub const fn inputs_of<R: PulumiResource>() -> &'static Shape {
    R::Args::SHAPE
}

/// The same for a function.
pub const fn arguments_of<F: PulumiFunction>() -> &'static Shape {
    F::Args::SHAPE
}

const PROVIDER_PREFIX: &str = "pulumi:providers:";

impl Declaration {
    pub(crate) fn is_provider(&self) -> bool {
        self.token.starts_with(PROVIDER_PREFIX)
    }

    /// The package whose provider serves this, or that this is a provider for.
    pub(crate) fn provider_package(&self) -> &'static str {
        self.package.extended().unwrap_or_else(|| package_of(self.token))
    }
}

pub(crate) fn package_of(token: &str) -> &str {
    token.strip_prefix(PROVIDER_PREFIX).unwrap_or(token).split([':', '/']).next().unwrap_or_default()
}

/// What every resource, provider and component can do. Implemented by `#[derive(PulumiResource)]`.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a resource")]
pub trait PulumiResource: Declared + Provided {
    /// Its inputs.
    type Args: Declared;

    /// Its type token.
    const TOKEN: &'static str = Self::DECLARATION.token;

    /// Its URN, which is also its `urn` field.
    fn urn(&self) -> &Urn;

    /// The id that its provider gave it, which is also its `id` field. A component has none, and fails whatever uses it.
    fn id(&self) -> Output<String> {
        Output::<Option<String>>::of(self.urn().id()).required()
    }

    /// The args that it was created with, and the defaults that were sent with them.
    ///
    /// # Panics
    ///
    /// If this program did not create it, but read it or was given a reference to it.
    #[track_caller]
    fn args(&self) -> Self::Args {
        let args = self.urn().args().expect("only a resource that this program created has args");
        Self::Args::from_node(args, false)
    }

    /// Reads the resource that exists under `id`, without managing it.
    #[track_caller]
    fn read(scope: &dyn Scope, name: impl AsRef<str>, id: impl Input<String>) -> Self {
        Self::read_with(scope, name, id, crate::Empty)
    }

    /// Like [`read`](Self::read), with properties that the provider needs to find it, by wire name.
    #[track_caller]
    fn read_with(
        scope: &dyn Scope,
        name: impl AsRef<str>,
        id: impl Input<String>,
        state: impl Input<BTreeMap<String, Value>>,
    ) -> Self {
        let state = Output::<BTreeMap<String, Value>>::from_input(state).node.open();
        from_urn(read::read(scope.site(), Self::DECLARATION, name.as_ref(), id.to_node(), state, Location::caller()))
    }

    /// Whether a resource of this type exists under `id`. Nothing is added to the stack.
    #[track_caller]
    fn exists(scope: &dyn Scope, id: impl Input<String>) -> Output<bool> {
        Self::exists_with(scope, id, crate::Empty)
    }

    /// Like [`exists`](Self::exists), with properties that the provider needs to find it, by wire name.
    #[track_caller]
    fn exists_with(
        scope: &dyn Scope,
        id: impl Input<String>,
        state: impl Input<BTreeMap<String, Value>>,
    ) -> Output<bool> {
        let state = Output::<BTreeMap<String, Value>>::from_input(state).node.open();
        Output::of(read::exists(scope.site(), Self::DECLARATION, id.to_node(), state, Location::caller()))
    }
}

pub(crate) fn from_urn<R: Declared>(urn: Urn) -> R {
    R::from_node(&Node::Resource(urn), false)
}

/// A provider's function or method. Implemented by `#[derive(PulumiFunction)]`, which also adds `invoke`.
pub trait PulumiFunction: Provided {
    /// Its arguments.
    type Args: Declared;

    /// Its token.
    const TOKEN: &'static str = Self::DECLARATION.token;
}

/// A reference to a resource whose type is not declared.
#[derive(Clone, Debug)]
pub struct AnyResource {
    /// Its URN.
    pub urn: Urn,
    /// Its id, unless it is a component.
    pub id: Output<Option<String>>,
}

impl AnyResource {
    /// Forgets the type of the resource with this URN.
    pub fn of(urn: &Urn) -> Self {
        Self { urn: urn.clone(), id: Output::of(urn.id()) }
    }
}

#[diagnostic::do_not_recommend]
impl crate::IntoValue for AnyResource {
    type Form = Self;

    fn to_node(&self) -> Node {
        self.urn.reference()
    }
}
