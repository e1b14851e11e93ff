//! From the untyped tree to Rust values. The tree has passed `check` by then, so nothing here can fail.

use std::any::Any;
use std::collections::{BTreeMap, HashMap};
use std::hash::BuildHasher;

use either::Either;

use super::builder::Open;
use super::check;
use super::encode::IntoValue;
use super::fields::Reader;
use super::forms::Form;
use super::shape::{Shape, Type};
use super::table::Table;
use crate::resource::urn::Urn;
use crate::value::node::Node;
use crate::value::serde::Data;
use crate::{Archive, Asset, Opaque, Output, Secret, Value};

/// A type that a field can have and a callback can receive: `bool`, numbers, `String`, `Vec`, maps with `String` keys,
/// `Option`, tuples, [`Value`] and declared types.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a type that Pulumi can hold",
    label = "expected `bool`, `i64`, `f64`, `String`, `Vec`, `BTreeMap<String, _>`, `Value` or a declared type",
    note = "declare a type of your own with `PulumiArgs`, `PulumiObject`, `PulumiEnum` or `PulumiUnion`"
)]
pub trait PulumiValue: IntoValue + Form + Sized {
    #[doc(hidden)]
    const TYPE: Type;

    /// `secret` says that an enclosing value is secret, which outputs inside must keep.
    #[doc(hidden)]
    fn from_node(node: &Node, secret: bool) -> Self;
}

/// What the derives implement. All else follows from it here, where it is compiled once.
///
/// They implement it for any builder `B`, which also keeps rustc from evaluating a table until a program uses it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a declared type",
    note = "it needs a derive, such as `PulumiArgs` or `PulumiObject`"
)]
pub trait Declared<B = ()>: IntoValue + Sized {
    /// What holds the setters of args.
    // Bounded here, where each struct proves it once. On `Deref` it would be proved at every call of a setter.
    type Setters: Any + Send + Sync;

    /// Args give this in place of their table, since one constant is cheaper to check than two.
    const ARGS: Args<B, Self::Setters> = panic!("only args have setters");

    /// An object gives this in place of its shape, which is dearer to check for being borrowed.
    const TABLE: Table = Self::ARGS.0;

    const SHAPE: &'static Shape = &Self::TABLE.object();

    fn read(from: &Reader) -> Self;
}

/// The table of args, and how to make the holder of their setters.
pub type Args<B, Setters> = (Table, fn(Open<B>) -> Setters);

#[diagnostic::do_not_recommend]
impl<D: Declared> PulumiValue for D {
    const TYPE: Type = Type::Declared(shape_of::<D>);

    fn from_node(node: &Node, secret: bool) -> Self {
        D::read(&Reader::new(D::SHAPE, node, secret))
    }
}

fn shape_of<D: Declared>() -> &'static Shape {
    D::SHAPE
}

impl<D: Declared> Declared for Box<D> {
    type Setters = ();

    const SHAPE: &'static Shape = D::SHAPE;

    fn read(from: &Reader) -> Self {
        Self::new(D::read(from))
    }
}

pub(super) fn checked<T>(value: Option<T>) -> T {
    value.expect("a value is checked against its type before it is read")
}

macro_rules! pulumi_value {
    ($([$($generics:tt)*] $type:ty => $table:expr, |$node:ident, $secret:pat_param| $value:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> PulumiValue for $type {
            const TYPE: Type = $table;

            fn from_node($node: &Node, secret: bool) -> Self {
                let $secret = secret || $node.is_secret();
                $value
            }
        }
    )*};
}

fn entries<T: PulumiValue, M: FromIterator<(String, T)>>(node: &Node, secret: bool) -> M {
    // A null entry is no entry, as on the way out.
    let present = node.entries().iter().filter(|entry| T::TYPE.is_optional() || !entry.1.is_null());
    present.map(|(key, value)| (key.to_string(), T::from_node(value, secret))).collect()
}

fn opaque<T: Clone + 'static>(node: &Node) -> Option<T> {
    match node.bare() {
        Node::Opaque(value) => value.downcast_ref().cloned(),
        _ => None,
    }
}

pulumi_value! {
    [] () => Type::Any, |node, _| ();
    [] bool => Type::Bool, |node, _| matches!(node.bare(), Node::Bool(true));
    [] f64 => Type::Float, |node, _| checked(node.as_f64());
    [] String => Type::Text, |node, _| checked(node.as_str()).to_owned();
    [] Value => Type::Any, |node, secret| Value(node.clone().secret_if(secret));
    [] serde_json::Value => Type::Json, |node, _| checked(serde_json::to_value(Data(node)).ok());
    [] Asset => Type::Asset, |node, secret| Asset(node.clone().secret_if(secret));
    [] Archive => Type::Archive, |node, secret| Archive(node.clone().secret_if(secret));
    [] Urn => Type::Resource, |node, _| checked(node.as_resource()).clone();
    [] crate::AnyResource => Type::Resource, |node, _| crate::AnyResource::of(checked(node.as_resource()));
    [T: Clone + Send + Sync + 'static] Opaque<T> => Type::Opaque, |node, _| Opaque(checked(opaque(node)));
    [T: PulumiValue] Output<T> => Type::Output(&T::TYPE), |node, secret| Output::of(node.clone().secret_if(secret));
    [T: PulumiValue] Secret<T> => Type::Secret(&T::TYPE), |node, _| Secret::new(T::from_node(node, true));
    [T: PulumiValue] Option<T> => Type::Optional(&T::TYPE),
        |node, secret| if node.is_null() { None } else { Some(T::from_node(node, secret)) };
    [T: PulumiValue] Vec<T> => Type::List(&T::TYPE),
        |node, secret| node.items().iter().map(|item| T::from_node(item, secret)).collect();
    [T: PulumiValue] BTreeMap<String, T> => Type::Map(&T::TYPE), |node, secret| entries(node, secret);
    [T: PulumiValue, S: BuildHasher + Default] HashMap<String, T, S> => Type::Map(&T::TYPE),
        |node, secret| entries(node, secret);
    [L: PulumiValue, R: PulumiValue] Either<L, R> => Type::Either(&[L::TYPE, R::TYPE]),
        |node, secret| match check::member(node, None, &[L::TYPE, R::TYPE]) {
            Some(0) => Either::Left(L::from_node(node, secret)),
            _ => Either::Right(R::from_node(node, secret)),
        };
}

macro_rules! integer_values {
    ($($type:ty),*) => {
        pulumi_value! {$(
            [] $type => Type::Integer { bits: <$type>::BITS, signed: <$type>::MIN != 0 },
                |node, _| checked(node.as_integer()) as $type;
        )*}
    };
}

integer_values!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

macro_rules! tuple_value {
    ($($name:ident $index:tt),*) => {
        pulumi_value! {
            [$($name: PulumiValue),*] ($($name,)*) => Type::Tuple(&[$($name::TYPE),*]),
                |node, secret| ($($name::from_node(&node.items()[$index], secret),)*);
        }
    };
}

super::forms::for_each_tuple!(tuple_value);
