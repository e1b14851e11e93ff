//! `Output`: the typed face of a value that may arrive later.

#[allow(missing_docs, reason = "only expansions use these")]
pub(crate) mod access;
pub(crate) mod callback;
#[allow(missing_docs, reason = "only expansions use these")]
pub(crate) mod text;

use std::fmt;
use std::marker::PhantomData;
use std::panic::Location;

use crate::program::state::Run;
use crate::typing::encode::Encode;
use crate::typing::forms::Form;
use crate::typing::input::{Guides, Held};
use crate::typing::object::pairs_as_maps;
use crate::value::node::Node;
use crate::value::sealed::Sealed;
use crate::{Error, Input, IntoValue, PulumiValue, Result};

/// A `T` that may arrive later, stay unknown in a preview, be secret, and depend on resources.
///
/// Pass it to a setter, or compute from it with [`map`](Self::map), [`field!`](crate::field) and
/// [`interpolate!`](crate::interpolate). It has no `Display`, and its `Debug` never shows a value. Clones are cheap.
///
/// Callbacks start as soon as their input is known, whether or not anything reads their result, and the program does
/// not end before they do. They are skipped for an unknown value, so a resource declared inside one may be absent from
/// a preview.
pub struct Output<T> {
    pub(crate) node: Sealed,
    value: PhantomData<fn() -> T>,
}

impl<T> Output<T> {
    pub(crate) fn of(node: Node) -> Self {
        Self { node: Sealed::new(node), value: PhantomData }
    }

    /// An output of `value`. Outputs inside it are merged into this one, so `Output::new((&a, &b))` is an output of a
    /// pair and `Output::new(list_of_outputs)` an output of a list.
    pub fn new<I: IntoValue<Form: Form<Plain = T>>>(value: I) -> Self
    where
        T: Guides<I>,
    {
        Self::of(value.to_node())
    }

    /// Like [`new`](Self::new), and secret.
    pub fn secret<I: IntoValue<Form: Form<Plain = T>>>(value: I) -> Self
    where
        T: Guides<I>,
    {
        Self::of(value.to_node().secret_if(true))
    }

    /// An output that is never known, as in a preview. A real update refuses to send it.
    pub fn unknown() -> Self {
        Self::of(Node::UNKNOWN)
    }

    /// The same value, as a secret.
    pub fn as_secret(&self) -> Self {
        Self::of(self.node.clone().secret_if(true))
    }

    /// The same value, no longer secret in any part. It will be stored and shown in the clear.
    pub fn unsecret(&self) -> Self {
        Self::of(self.node.then(|value| value.without_secrets()))
    }

    /// The same value as a `U`, which is checked when it arrives. If it is not one, whatever uses the result fails.
    ///
    /// This turns an object that a provider returned into args, and a [`Value`](crate::Value) into the type that it is
    /// known to have. Text is parsed where `U` wants a number or a boolean, and the reverse, as it is in config.
    pub fn convert<U: PulumiValue>(&self) -> Output<U> {
        Output::of(access::converted(&self.node, const { &U::TYPE }))
    }

    /// An output of both values. For more than two, pass a tuple to [`new`](Self::new).
    pub fn zip<U>(&self, other: &Output<U>) -> Output<(T, U)> {
        Output::of(Node::list(vec![self.node.clone(), other.node.clone()]))
    }

    /// An output of all the values, in order.
    pub fn all<I: IntoValue<Form: Form<Plain = T>>>(items: impl IntoIterator<Item = I>) -> Output<Vec<T>> {
        Output::of(Node::list(items.into_iter().map(|item| item.to_node()).collect()))
    }
}

impl<T: PulumiValue> Output<T> {
    /// An output of anything that a setter of this type takes, for filling a field of args directly.
    pub fn from_input(value: impl Input<T>) -> Self {
        Self::of(pairs_as_maps(value.to_node(), const { &T::TYPE }))
    }

    /// Computes from the value. The result is secret if any part of the value is, and has its dependencies.
    ///
    /// The callback returns any [`IntoValue`], such as text, a number, a collection, args, a resource or `()`.
    #[track_caller]
    pub fn map<U: Encode>(&self, compute: impl FnOnce(T) -> U + Send + 'static) -> Output<U> {
        Output::of(self.call(Box::new(|value| Ok(compute(T::from_node(value, false)).encode()))))
    }

    /// Like [`map`](Self::map), for a callback that returns an output, or anything with outputs inside.
    #[track_caller]
    pub fn flat_map<U: IntoValue>(&self, compute: impl FnOnce(T) -> U + Send + 'static) -> Output<Held<U>> {
        Output::of(self.map(compute).node.open())
    }

    /// Like [`map`](Self::map), for a callback that uses `?`. An error fails the run unless it is
    /// [recovered](Self::recover).
    #[track_caller]
    pub fn try_map<U: Encode>(&self, compute: impl FnOnce(T) -> Result<U> + Send + 'static) -> Output<U> {
        Output::of(self.call(Box::new(|value| Ok(compute(T::from_node(value, false))?.encode()))))
    }

    /// Like [`try_map`](Self::try_map), for an async callback. It runs on the program's Tokio runtime.
    #[track_caller]
    pub fn map_async<U: Encode, F>(&self, compute: impl FnOnce(T) -> F + Send + 'static) -> Output<U>
    where
        F: Future<Output = Result<U>> + Send + 'static,
    {
        let place = Location::caller();
        Output::of(self.call(Box::new(move |value| {
            let run = Run::current().ok_or("`map_async` needs a running program")?;
            let work = compute(T::from_node(value, false));
            Ok(callback::spawn(&run, place, Box::pin(async move { Ok(work.await?.encode()) })))
        })))
    }

    /// The value or, if it failed, what `fallback` makes of the error. The run then goes on as if it had not failed.
    ///
    /// This covers functions, callbacks and missing outputs. A resource that fails always fails the run.
    #[track_caller]
    pub fn recover<I: Input<T>>(&self, fallback: impl FnOnce(Error) -> I + Send + 'static) -> Self {
        let fallback = Box::new(|error| Self::from_input(fallback(error)).node.open());
        Self::of(callback::recover(&self.node, Location::caller(), fallback))
    }

    #[track_caller]
    fn call(&self, compute: callback::Callback) -> Node {
        callback::apply(&self.node, const { &T::TYPE }, Location::caller(), compute)
    }
}

impl<T: PulumiValue> Output<Option<T>> {
    /// The value, or `fallback` where there is none.
    pub fn unwrap_or(&self, fallback: impl Input<T>) -> Output<T> {
        Output::of(access::or_else(&self.node, Output::<T>::from_input(fallback).node.open()))
    }

    /// The value. If there is none, whatever uses the result fails, naming where it should have come from.
    pub fn required(&self) -> Output<T> {
        Output::of(access::required(&self.node, const { &T::TYPE }))
    }
}

impl<T> Clone for Output<T> {
    fn clone(&self) -> Self {
        Self::of(self.node.clone())
    }
}

/// A derived `Debug` cannot see `#[pulumi(secret)]`, so no output shows its value.
impl<T> fmt::Debug for Output<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Output(..)")
    }
}

impl<T: IntoValue> From<T> for Output<T> {
    fn from(value: T) -> Self {
        Self::of(value.to_node())
    }
}

impl From<&str> for Output<String> {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl<T> FromIterator<Output<T>> for Output<Vec<T>> {
    fn from_iter<I: IntoIterator<Item = Output<T>>>(outputs: I) -> Self {
        Self::of(Node::list(outputs.into_iter().map(|output| output.node.open()).collect()))
    }
}
