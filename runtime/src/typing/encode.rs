//! From Rust values to the untyped tree.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use either::Either;

use super::decode::Declared;
use super::forms::Form;
use super::shape::{Kind, Shape};
use crate::value::dynamic::{Forms, MixedList, MixedMap};
use crate::value::node::Node;
use crate::{Archive, Asset, Empty, Opaque, Output, Secret, Unset, Value};

/// Anything that can become a Pulumi value: text, numbers, collections, declared types, outputs, and references to
/// them.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a Pulumi value",
    label = "expected text, a number, a boolean, a collection, a declared type or an `Output`",
    note = "a struct needs `#[derive(PulumiArgs)]` or `#[derive(PulumiObject)]`; an iterator needs `each(…)`",
    note = "`Opaque(value)` carries any Rust value from one callback to the next"
)]
pub trait IntoValue {
    /// The owned type that stands for this one when inputs are matched to properties.
    #[doc(hidden)]
    type Form: Form;

    #[doc(hidden)]
    fn to_node(&self) -> Node;
}

/// Any [`IntoValue`], as an object, so that the code behind a setter is compiled once.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a Pulumi value",
    label = "expected text, a number, a boolean, a collection, a declared type or an `Output`",
    note = "a struct needs `#[derive(PulumiArgs)]` or `#[derive(PulumiObject)]`; an iterator needs `each(…)`",
    note = "`Opaque(value)` carries any Rust value from one callback to the next"
)]
pub trait Encode {
    fn encode(&self) -> Node;
}

impl<I: IntoValue + ?Sized> Encode for I {
    fn encode(&self) -> Node {
        self.to_node()
    }
}

/// The wire value of the enum member at `index`.
pub fn variant<E: Declared>(index: usize) -> Node {
    member(E::SHAPE, index)
}

fn member(shape: &Shape, index: usize) -> Node {
    match shape.kind {
        Kind::Enum(members) => members[index].node(),
        _ => unreachable!("{} is not an enum", shape.name),
    }
}

macro_rules! into_value {
    ($([$($generics:tt)*] $type:ty => $form:ty, |$value:pat_param| $node:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> IntoValue for $type {
            type Form = $form;

            fn to_node(&self) -> Node {
                let $value = self;
                $node
            }
        }
    )*};
}

fn list<'a, I: IntoValue + 'a>(items: impl IntoIterator<Item = &'a I>) -> Node {
    Node::list(items.into_iter().map(I::to_node).collect())
}

fn map<'a, K: AsRef<str> + 'a, I: IntoValue + 'a>(entries: impl IntoIterator<Item = (&'a K, &'a I)>) -> Node {
    Node::map(entries.into_iter().map(|(key, value)| (key.as_ref().into(), value.to_node())).collect())
}

fn json(value: &serde_json::Value) -> Node {
    crate::value::serde::read_node(value).unwrap_or_else(|error| Node::failed(error.to_string()))
}

/// The type `!`, which a callback that only panics returns. It has no name of its own on stable Rust.
pub type Never = <fn() -> ! as Returns>::Output;

pub trait Returns {
    type Output;
}

impl<T> Returns for fn() -> T {
    type Output = T;
}

// Not `IntoValue`: other crates cannot see through the alias, and their impls of that would conflict with it.
#[diagnostic::do_not_recommend]
impl Encode for Never {
    fn encode(&self) -> Node {
        *self
    }
}

into_value! {
    [] () => (), |_| Node::Null;
    [] bool => bool, |value| Node::Bool(*value);
    [] f64 => f64, |value| Node::Float(*value);
    // Through text, so that 0.1 is sent as 0.1 and not as 0.10000000149.
    [] f32 => f64, |value| Node::Float(value.to_string().parse().unwrap_or(f64::NAN));
    [] str => String, |text| Node::text(text);
    [] String => String, |text| Node::text(text.as_str());
    [] char => String, |letter| Node::text(letter.to_string());
    [] Cow<'_, str> => String, |text| Node::text(&**text);
    [] Value => Value, |value| value.0.clone();
    [] serde_json::Value => serde_json::Value, |value| json(value);
    [] Asset => Asset, |asset| asset.0.clone();
    [] Archive => Archive, |archive| archive.0.clone();
    [] Unset => Unset, |_| Node::Null;
    [] Empty => Empty, |_| Node::list(Vec::new());
    [T] MixedList<T> => Vec<Forms<T>>, |list| list.0.clone();
    [T] MixedMap<T> => BTreeMap<String, Forms<T>>, |map| map.0.clone();
    [T: Clone + Send + Sync + 'static] Opaque<T> => Opaque<T>, |value| Node::Opaque(Arc::new(value.0.clone()));
    [I: IntoValue] Secret<I> => Secret<I::Form>, |secret| secret.expose().to_node().secret_if(true);
    [I: IntoValue] Output<I> => Output<I::Form>, |output| output.node.clone();
    [I: IntoValue] Option<I> => Option<I::Form>, |option| option.as_ref().map_or(Node::Null, I::to_node);
    [I: IntoValue] [I] => Vec<I::Form>, |items| list(items);
    [I: IntoValue, const N: usize] [I; N] => Vec<I::Form>, |items| list(items);
    [I: IntoValue] Vec<I> => Vec<I::Form>, |items| list(items);
    [I: IntoValue] BTreeSet<I> => Vec<I::Form>, |items| list(items);
    [K: AsRef<str>, I: IntoValue] BTreeMap<K, I> => BTreeMap<String, I::Form>, |entries| map(entries);
    [K: AsRef<str>, I: IntoValue, S] HashMap<K, I, S> => BTreeMap<String, I::Form>, |entries| map(entries);
    // Its own form, so that the side that `Either::Right(…)` leaves open is inferred from the property.
    [L: IntoValue, R: IntoValue] Either<L, R> => Self, |side| side.as_ref().either(L::to_node, R::to_node);
}

// These two forward their errors, so that a builder behind them still names its unset properties.
impl<I: IntoValue + ?Sized> IntoValue for &I {
    type Form = I::Form;

    fn to_node(&self) -> Node {
        I::to_node(self)
    }
}

impl<I: IntoValue + ?Sized> IntoValue for Box<I> {
    type Form = I::Form;

    fn to_node(&self) -> Node {
        I::to_node(self)
    }
}

macro_rules! integers_into_value {
    ($($type:ty),*) => {
        into_value! { $([] $type => $type, |value| Node::Integer(*value as i128);)* }
    };
}

integers_into_value!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

macro_rules! tuple_into_value {
    ($($name:ident $index:tt),*) => {
        into_value! {
            [$($name: IntoValue),*] ($($name,)*) => ($($name::Form,)*), |tuple| Node::list(vec![$(tuple.$index.to_node()),*]);
        }
    };
}

super::forms::for_each_tuple!(tuple_into_value);
