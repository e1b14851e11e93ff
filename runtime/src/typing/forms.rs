//! Type-level facts about the forms that an input can take. Nothing here runs.

use std::collections::{BTreeMap, HashMap};

use either::Either;

use super::decode::Declared;
use crate::value::dynamic::Forms;
use crate::{AnyResource, Archive, Asset, Empty, Opaque, Output, Secret, Unset, Urn, Value};

pub trait Form {
    /// The value's type, without `Output` or `Secret` at any depth.
    type Plain;
    /// `Plain` without the `Option` around it.
    type Present;
    /// `Always` or `Sometimes`.
    type Presence;
    /// What a field of this type can keep beside known values.
    type Keeps: Keeps;
}

pub trait Keeps {
    /// The same for the elements of a list or map.
    type Inside: Keeps;
}

pub enum Nothing {}

pub enum Secrets {}

pub enum Anything {}

/// Nothing, but its elements keep `K`.
pub struct Within<K>(K);

impl Keeps for Nothing {
    type Inside = Self;
}

impl Keeps for Secrets {
    type Inside = Self;
}

impl Keeps for Anything {
    type Inside = Self;
}

impl<K: Keeps> Keeps for Within<K> {
    type Inside = K;
}

pub enum Always {}

pub enum Sometimes {}

#[diagnostic::on_unimplemented(
    message = "this property is required, so it cannot take an `Option`",
    label = "may be `None`",
    note = "give it a fallback with `.unwrap_or(…)`, or use `.required()` on an `Output` to fail when it is missing"
)]
pub trait Required {}

#[diagnostic::do_not_recommend]
impl Required for Always {}

#[diagnostic::on_unimplemented(
    message = "this field's type is an alias of `Option`, so it needs `#[pulumi(optional)]`",
    label = "a derive sees only the name of a type",
    note = "add `#[pulumi(optional)]` to the field, or write `Option<…>` out"
)]
pub trait NotAnAliasOfOption {}

#[diagnostic::do_not_recommend]
impl NotAnAliasOfOption for Always {}

#[diagnostic::on_unimplemented(message = "this field has `#[pulumi(optional)]`, but its type is not an `Option`")]
pub trait AliasOfOption {}

#[diagnostic::do_not_recommend]
impl AliasOfOption for Sometimes {}

macro_rules! always_present {
    ($([$($generics:tt)*] $type:ty => $plain:ty, $keeps:ty;)*) => {$(
        impl<$($generics)*> Form for $type {
            type Plain = $plain;
            type Present = $plain;
            type Presence = Always;
            type Keeps = $keeps;
        }
    )*};
    ($($type:ty),*) => {
        always_present! { $([] $type => $type, Nothing;)* }
    };
}

always_present!((), bool, f64, String, Value, serde_json::Value, Asset, Archive, AnyResource, Empty);
always_present!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

always_present! {
    // By way of `IntoValue`, which sees through a `Box`.
    [D: Declared] D => D::Form, Nothing;
    [] Urn => String, Nothing;
    [T] Opaque<T> => Self, Nothing;
    [T] Forms<T> => Self, Nothing;
    [F: Form] Vec<F> => Vec<F::Plain>, Within<F::Keeps>;
    [F: Form] BTreeMap<String, F> => BTreeMap<String, F::Plain>, Within<F::Keeps>;
    [F: Form, S] HashMap<String, F, S> => BTreeMap<String, F::Plain>, Within<F::Keeps>;
    [L, R] Either<L, R> => Self, Nothing;
}

macro_rules! transparent {
    ($($wrapper:ident keeps $keeps:ty),*) => {$(
        impl<F: Form> Form for $wrapper<F> {
            type Plain = F::Plain;
            type Present = F::Present;
            type Presence = F::Presence;
            type Keeps = $keeps;
        }
    )*};
}

transparent!(Output keeps Anything, Secret keeps Secrets);

impl<F: Form> Form for Option<F> {
    type Plain = Option<F::Present>;
    type Present = F::Present;
    type Presence = Sometimes;
    type Keeps = F::Keeps;
}

impl Form for Unset {
    type Plain = Self;
    type Present = Self;
    type Presence = Sometimes;
    type Keeps = Nothing;
}

macro_rules! for_each_tuple {
    ($apply:ident) => {
        $apply!(A 0, B 1);
        $apply!(A 0, B 1, C 2);
        $apply!(A 0, B 1, C 2, D 3);
        $apply!(A 0, B 1, C 2, D 3, E 4);
        $apply!(A 0, B 1, C 2, D 3, E 4, F 5);
        $apply!(A 0, B 1, C 2, D 3, E 4, F 5, G 6);
        $apply!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7);
    };
}

pub(super) use for_each_tuple;

macro_rules! tuple_form {
    ($($name:ident $index:tt),*) => {
        always_present! { [$($name: Form),*] ($($name,)*) => ($($name::Plain,)*), Nothing; }
    };
}

for_each_tuple!(tuple_form);
