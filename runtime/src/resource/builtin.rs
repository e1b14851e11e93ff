//! Resources that the engine provides itself.

use std::collections::BTreeMap;

use crate::output::access::{Key, element};
use crate::prelude::*;
use crate::typing::annotate::{Pass, annotate};
use crate::typing::shape::Type;
use crate::value::node::Node;
use crate::{PulumiValue, map};

/// The inputs of a resource or function that has none.
#[derive(Clone, Debug, PulumiArgs)]
#[pulumi(crate = crate)]
pub struct NoArgs {}

/// The inputs of a [`Stash`].
#[derive(Clone, Debug, PulumiArgs)]
#[pulumi(crate = crate)]
pub struct StashArgs {
    /// The value to keep.
    pub input: Output<Value>,
}

/// Keeps the first value that it is given in the stack's state, such as a timestamp or a generated name.
#[derive(Clone, Debug, PulumiResource)]
#[pulumi(crate = crate, token = "pulumi:index:Stash", args = StashArgs)]
pub struct Stash {
    /// Its URN.
    pub urn: Urn,
    /// The value that it was given most recently.
    pub input: Output<Value>,
    /// The value that it was given when it was created.
    pub output: Output<Value>,
}

#[derive(Clone, Debug, PulumiResource)]
#[pulumi(crate = crate, token = "pulumi:pulumi:StackReference", args = NoArgs)]
struct OtherStack {
    urn: Urn,
    outputs: Output<BTreeMap<String, Value>>,
}

/// The outputs of another stack. Each is secret only if it was exported as one.
#[derive(Clone, Debug)]
pub struct StackReference(OtherStack);

impl StackReference {
    /// Reads the stack `organization/project/stack`.
    #[track_caller]
    pub fn new(scope: &dyn Scope, stack: impl AsRef<str>) -> Self {
        Self::named(scope, stack.as_ref(), stack.as_ref())
    }

    /// Like [`new`](Self::new), under a resource name of its own.
    #[track_caller]
    pub fn named(scope: &dyn Scope, name: impl AsRef<str>, stack: impl Input<String>) -> Self {
        let stack = Output::<String>::from_input(stack);
        Self(OtherStack::read_with(scope, name, &stack, map! { "name" => stack }))
    }

    /// The output `key`. If it is missing or not a `T`, whatever uses it fails.
    pub fn require<T: PulumiValue>(&self, key: &str) -> Output<T> {
        Output::of(self.output(key, const { &T::TYPE }, true))
    }

    /// The output `key`, if the stack has one.
    pub fn get<T: PulumiValue>(&self, key: &str) -> Output<Option<T>> {
        Output::of(self.output(key, const { &<Option<T>>::TYPE }, false))
    }

    /// All outputs as one declared object, to be read with [`field!`](crate::field).
    pub fn outputs<T: PulumiValue>(&self) -> Output<T> {
        Output::of(with_secrets(&self.0.outputs.node, const { &T::TYPE }))
    }

    fn output(&self, key: &str, ty: &'static Type, demanded: bool) -> Node {
        with_secrets(&element(&self.0.outputs.node, Key::Name(key.into()), ty, demanded), ty)
    }
}

fn with_secrets(value: &Node, ty: &'static Type) -> Node {
    value.then(move |value| annotate(&value, ty, Pass::Reply))
}
