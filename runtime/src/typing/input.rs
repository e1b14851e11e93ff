//! Which forms a property of a given type accepts. Nothing here runs.
//!
//! Every input names its `Form`, and the rules below compare that with the property's type. So a derive emits no impl
//! per overload, and each kind of mistake has a trait, and with it a message, of its own. rustc takes the message from
//! the outermost or the innermost trait as it sees fit, so both carry it.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use either::Either;

use super::decode::Declared;
use super::encode::IntoValue;
use super::forms::{Anything, Form, Keeps, Required, Secrets, for_each_tuple};
use crate::value::dynamic::{Forms, MixedList, MixedMap};
use crate::{AnyResource, Archive, Asset, Empty, Opaque, Output, PulumiResource, Secret, Unset, Value};

/// What the setter of a required property of type `T` takes.
///
/// That is a `T`, an `Output<T>`, or a reference to either; `&str` for text; an unfinished builder whose required
/// properties are set; either side of a union; and arrays, slices, `Vec`s and maps of any of these.
#[diagnostic::on_unimplemented(
    message = "this property takes `{T}`, not `{Self}`",
    label = "expected `{T}` or an `Output` of it"
)]
pub trait Input<T>: OptionalInput<T> {}

/// What the setter of an optional property of type `T` takes: any [`Input`], an `Option` of one, an
/// `Output<Option<T>>`, or [`Unset`].
#[diagnostic::on_unimplemented(
    message = "this property takes `{T}`, not `{Self}`",
    label = "expected `{T}` or an `Output` of it"
)]
pub trait OptionalInput<T>: IntoValue {}

/// An input that a field of type `T` can hold: it has an `Output` or a `Secret` only where `T` does.
#[diagnostic::on_unimplemented(
    message = "this is a plain property, so it cannot take `{Self}`",
    label = "must be known now, and not secret",
    note = "only a field declared as `Output<…>` can keep an output or a secret"
)]
pub trait Plain<T>: IntoValue {}

impl<T: Form + Guides<I>, I: IntoValue<Form: Form<Present: Fits<T::Present>>>> OptionalInput<T> for I {}

impl<T, I: OptionalInput<T> + IntoValue<Form: Form<Presence: Required>>> Input<T> for I {}

impl<T: Form, I: IntoValue<Form: Known<T::Keeps>>> Plain<T> for I {}

#[diagnostic::on_unimplemented(
    message = "this property takes `{T}`, not `{Self}`",
    label = "expected `{T}` or an `Output` of it"
)]
pub trait Fits<T> {}

macro_rules! implement {
    ($([$($generics:tt)*] $trait:path: $($type:ty),*;)*) => {
        $(implement!(@each [$($generics)*] $trait: $($type),*);)*
    };
    (@each $generics:tt $trait:path: $($type:ty),*) => {
        $(implement!(@one $generics $trait: $type);)*
    };
    (@one [$($generics:tt)*] $trait:path: $type:ty) => {
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> $trait for $type {}
    };
}

pub trait Number {}

/// What may stand left of text in an `Either`.
pub trait NotText {}

implement! {
    [] Number: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, f64;
    [] NotText: bool, i64, f64;
    [D: Declared] NotText: D;
    [T] NotText: Vec<T>, BTreeMap<String, T>;

    [] Fits<bool>: bool;
    [] Fits<String>: String;
    [] Fits<f64>: f64;
    [N: Number] Fits<N>: i8, i16, i32, i64, isize, u8, u16, u32, u64, usize;
    [] Fits<Asset>: Asset, Archive;
    [] Fits<Archive>: Archive;
    [D: Declared] Fits<D>: D;
    [R: PulumiResource] Fits<AnyResource>: R;
    [] Fits<AnyResource>: AnyResource;
    [T] Fits<T>: Unset, Forms<()>;
    [F: Form] Fits<Value>: Vec<F>, BTreeMap<String, F>, Option<F>;
    [D: Declared] Fits<Value>: D;
    [] Fits<Value>: (), bool, String, f64, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, Empty;
    [] Fits<Value>: Value, serde_json::Value, Asset, Archive, AnyResource;
    [A, B] Fits<Value>: Either<A, B>, (A, B);
    [] Fits<serde_json::Value>: serde_json::Value;
    [T] Fits<Vec<T>>: Empty;
    [T] Fits<BTreeMap<String, T>>: Empty;

    [R] Fits<Either<String, R>>: String;
    [R] Fits<Either<bool, R>>: bool;
    [R] Fits<Either<f64, R>>: f64;
    [N: Number, R] Fits<Either<N, R>>: i32, i64;
    [L: NotText] Fits<Either<L, String>>: String;
    [] Fits<Either<String, bool>>: bool;
    [] Fits<Either<String, f64>>: f64;
    [N: Number] Fits<Either<String, N>>: i32, i64;
    [L, D: Declared] Fits<Either<L, D>>: D;
    [D: Declared] Fits<Either<D, String>>: D;
    [L, T, F: Fits<T>] Fits<Either<L, Vec<T>>>: Vec<F>;
    [L, R] Fits<Either<L, R>>: Either<L, R>;
    [T, F: Fits<T>] Fits<Vec<T>>: Vec<F>;
    [T, F: Fits<T>] Fits<BTreeMap<String, T>>: BTreeMap<String, F>;
    [T, F: Fits<T>] Fits<BTreeMap<String, T>>: Vec<(String, F)>;
}
#[diagnostic::do_not_recommend]
impl<T, F: Form<Plain: Fits<T>>, Rest> Fits<T> for Forms<(F, Rest)> where Forms<Rest>: Fits<T> {}

/// Gives an integer literal the type of the property that it is passed to.
///
/// Without this it would be an `i32`, and `5_000_000_000` would not compile. rustc infers a literal's type only where
/// a single integer type is allowed, so other integer types have to be converted by the caller.
#[diagnostic::on_unimplemented(
    message = "this property takes `{Self}`, not `{I}`",
    label = "expected `{Self}` or an `Output` of it",
    note = "convert an integer of another type with `from` or `try_from`, as in `i64::from(port)`"
)]
pub trait Guides<I> {}

pub trait Counts<N> {}

macro_rules! integer_guides {
    ($($type:ty),*) => {$(
        implement! {
            [I: Counts<$type>] Guides<I>: $type;
            [] Counts<$type>: $type;
        }
    )*};
}

integer_guides!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

implement! {
    [I: Counts<i64>] Guides<I>: f64;
    [I, T: Guides<I>] Guides<I>: Vec<T>;
    [I, T: Guides<I>] Guides<I>: BTreeMap<String, T>;
    [I, T: Guides<I>, S] Guides<I>: HashMap<String, T, S>;
    [I, T: Guides<I>] Guides<I>: Option<T>;
    [I, T: Guides<I>] Guides<I>: Output<T>;
    [I, T: Guides<I>] Guides<I>: Secret<T>;
    [I] Guides<I>: bool, String, Value, serde_json::Value, Asset, Archive, AnyResource;
    [I] Guides<I>: (), Unset, Empty;
    [I, T] Guides<I>: Opaque<T>, Forms<T>;
    [I, L, R] Guides<I>: Either<L, R>;
    [I, D: Declared] Guides<I>: D;

    // Whether these suit the property is for `Fits` to say.
    [N] Counts<N>: bool, f32, f64, str, String, Cow<'_, str>, Unset, Empty;
    [N, T] Counts<N>: Output<T>, MixedList<T>, MixedMap<T>;
}

macro_rules! tuple_guides {
    ($($name:ident $index:tt),*) => {
        implement! { [I, $($name),*] Guides<I>: ($($name,)*); }
    };
}

for_each_tuple!(tuple_guides);

implement! {
    [N, I: Counts<N> + ?Sized] Counts<N>: &I;
    [N, I: Counts<N>] Counts<N>: Option<I>;
    [N, I: Counts<N>] Counts<N>: Secret<I>;
    [N, I: Counts<N>] Counts<N>: Vec<I>;
    [N, I: Counts<N>] Counts<N>: BTreeSet<I>;
    [N, I: Counts<N>] Counts<N>: [I];
    [N, I: Counts<N>, const LENGTH: usize] Counts<N>: [I; LENGTH];
    [N, I: Counts<N>, K] Counts<N>: (K, I);
    [N, I: Counts<N>, K] Counts<N>: BTreeMap<K, I>;
    [N, I: Counts<N>, K, S] Counts<N>: HashMap<K, I, S>;
}

#[diagnostic::on_unimplemented(
    message = "this is a plain property, so it cannot take `{Self}`",
    label = "must be known now, and not secret",
    note = "only a field declared as `Output<…>` can keep an output or a secret"
)]
pub trait Known<K> {}

implement! {
    [K] Known<K>: (), bool, String, f64, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize;
    [K] Known<K>: Value, serde_json::Value, Asset, Archive, AnyResource, Unset, Empty, Forms<()>;
    [K, D: Declared] Known<K>: D;
    [K, L: Known<K>, R: Known<K>] Known<K>: Either<L, R>, (L, R);
    [F] Known<Anything>: Output<F>, Secret<F>;
    [F: Known<Secrets>] Known<Secrets>: Secret<F>;
    [K: Keeps, F: Known<K::Inside>] Known<K>: Vec<F>;
    [K: Keeps, F: Known<K::Inside>] Known<K>: BTreeMap<String, F>;
    [K, F: Known<K>] Known<K>: Option<F>;
}
#[diagnostic::do_not_recommend]
impl<K, F: Known<K>, Rest> Known<K> for Forms<(F, Rest)> where Forms<Rest>: Known<K> {}

/// The type that an `Output` made from an `I` holds.
pub type Held<I> = <<I as IntoValue>::Form as Form>::Plain;

/// A default that is an expression, checked like any other input.
pub fn default_for<T>(value: impl Input<T>) -> crate::value::node::Node {
    value.to_node()
}
