//! From the untyped tree to Rust values. The tree has passed `check` by then, so nothing here can fail.

use std::collections::{BTreeMap, HashMap};
use std::hash::BuildHasher;
use std::marker::PhantomData;

use either::Either;

use super::check;
use super::encode::{Encode, IntoValue};
use super::forms::Form;
use super::shape::{Field, Kind, Shape, Source, Type};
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
pub trait PulumiValue: IntoValue + Form + Sized + 'static {
    #[doc(hidden)]
    const TYPE: Type;

    #[doc(hidden)]
    type Builder;

    #[doc(hidden)]
    fn start_builder() -> Self::Builder;

    /// `secret` says that an enclosing value is secret, which outputs inside must keep.
    #[doc(hidden)]
    fn from_node(node: &Node, secret: bool) -> Self;
}

/// How expansions reach a field's type, always as `<T as FieldType>::…`. With no supertraits, every use of a wrong type
/// gets the same diagnostic, which rustc shows once.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a type that Pulumi can hold",
    label = "expected `bool`, `i64`, `f64`, `String`, `Vec`, `BTreeMap<String, _>`, `Value` or a declared type",
    note = "declare a type of your own with `PulumiArgs`, `PulumiObject`, `PulumiEnum` or `PulumiUnion`"
)]
pub trait FieldType {
    const FIELD: Field;

    type Presence;

    const PRESENCE: PhantomData<Self::Presence> = PhantomData;

    fn erased(&self) -> &dyn Encode;

    fn next(from: &mut Reader<'_>) -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: PulumiValue> FieldType for T {
    const FIELD: Field = Field::of(&T::TYPE);

    type Presence = T::Presence;

    fn erased(&self) -> &dyn Encode {
        self
    }

    fn next(from: &mut Reader<'_>) -> Self {
        Self::from_node(&from.next_node(), from.secret)
    }
}

/// What the derives implement. All else follows from it here, where it is compiled once.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a declared type",
    note = "it needs a derive, such as `PulumiArgs` or `PulumiObject`"
)]
pub trait Declared: IntoValue + Sized + 'static {
    const SHAPE: &'static Shape;

    type Builder;

    fn start() -> Self::Builder;

    fn read(from: &mut Reader<'_>) -> Self;
}

/// The builder of a type that has no properties to set.
#[derive(Debug)]
pub struct NotAnObject;

#[diagnostic::do_not_recommend]
impl<D: Declared> PulumiValue for D {
    const TYPE: Type = Type::Declared(shape_of::<D>);

    type Builder = D::Builder;

    fn start_builder() -> D::Builder {
        D::start()
    }

    fn from_node(node: &Node, secret: bool) -> Self {
        D::read(&mut Reader::new(D::SHAPE, node, secret))
    }
}

fn shape_of<D: Declared>() -> &'static Shape {
    D::SHAPE
}

impl<D: Declared> Declared for Box<D> {
    const SHAPE: &'static Shape = D::SHAPE;

    type Builder = D::Builder;

    fn start() -> D::Builder {
        D::start()
    }

    fn read(from: &mut Reader<'_>) -> Self {
        Self::new(D::read(from))
    }
}

/// Hands a declared type its parts, in the order of its table.
pub struct Reader<'a> {
    shape: &'static Shape,
    node: &'a Node,
    secret: bool,
    next: u16,
}

impl<'a> Reader<'a> {
    fn new(shape: &'static Shape, node: &'a Node, secret: bool) -> Self {
        Self { shape, node, secret: secret || node.is_secret(), next: 0 }
    }

    /// The next field or, for a union, its member.
    fn next_node(&mut self) -> Node {
        if let Kind::Union(..) = self.shape.kind {
            return self.node.clone();
        }
        let index = self.next;
        self.next += 1;
        let field: &'static Field = &self.shape.fields()[usize::from(index)];
        match (self.node.bare(), field.source) {
            (Node::Resource(_), Source::Urn) => self.node.clone(),
            (Node::Resource(resource), _) => resource.field(self.shape, index),
            (reply @ Node::Pending(..), _) => reply.reply_field(index),
            (_, Source::Constant(value)) => value.node(),
            (object, _) => object.get(field.wire).clone(),
        }
    }

    /// Which member of an enum or union this is.
    pub fn index(&self) -> usize {
        let index = match self.shape.kind {
            Kind::Enum(members) => members.iter().position(|member| member.matches(self.node)),
            Kind::Union(tag, members) => check::member(self.node, tag, members),
            Kind::Object(_) | Kind::Resource(_) => None,
        };
        checked(index)
    }

    pub fn pick<T, const N: usize>(&self, members: [T; N]) -> T {
        checked(members.into_iter().nth(self.index()))
    }
}

fn checked<T>(value: Option<T>) -> T {
    value.expect("a value is checked against its type before it is read")
}

macro_rules! pulumi_value {
    ($([$($generics:tt)*] $type:ty => $table:expr, |$node:ident, $secret:pat_param| $value:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> PulumiValue for $type {
            const TYPE: Type = $table;

            type Builder = NotAnObject;

            fn start_builder() -> NotAnObject {
                NotAnObject
            }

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
    [T: PulumiValue, S: BuildHasher + Default + 'static] HashMap<String, T, S> => Type::Map(&T::TYPE),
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
