//! How an expansion reaches its fields: for the table, for encoding and for reading.
//!
//! A field's type that Pulumi cannot hold should be reported once. So an `Output` field is bounded only in the table,
//! and any other that may be refused goes through `<T as FieldType>::…` everywhere, where rustc shows the same
//! diagnostic only once.

use std::cell::Cell;
use std::marker::PhantomData;

use super::check;
use super::decode::{PulumiValue, checked};
use super::encode::Encode;
use super::forms::for_each_tuple;
use super::shape::{Field, Kind, Shape, Source, Type};
use crate::Output;
use crate::value::node::Node;

#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a type that Pulumi can hold",
    label = "expected `bool`, `i64`, `f64`, `String`, `Vec`, `BTreeMap<String, _>`, `Value` or a declared type",
    note = "declare a type of your own with `PulumiArgs`, `PulumiObject`, `PulumiEnum` or `PulumiUnion`"
)]
pub trait FieldType {
    const LISTED: &'static Type;

    /// For naming the type by way of this trait.
    type Itself;

    type Presence;

    const PRESENCE: PhantomData<Self::Presence> = PhantomData;

    fn node(&self) -> Node;

    fn erased(&self) -> &dyn Encode;

    fn next(from: &Reader) -> Self;
}

#[diagnostic::do_not_recommend]
impl<T: PulumiValue> FieldType for T {
    const LISTED: &'static Type = &T::TYPE;

    type Itself = T;

    type Presence = T::Presence;

    fn node(&self) -> Node {
        self.to_node()
    }

    fn erased(&self) -> &dyn Encode {
        self
    }

    fn next(from: &Reader) -> Self {
        Self::from_node(&from.next_node(), false)
    }
}

/// A field that is only a value in a typed wrapper.
#[diagnostic::on_unimplemented(message = "`{Self}` is not pulumi-args' `Output`")]
pub trait Slot {
    fn node(&self) -> Node;

    fn holding(node: Node) -> Self;
}

impl Slot for Node {
    fn node(&self) -> Node {
        self.clone()
    }

    fn holding(node: Node) -> Self {
        node
    }
}

impl<T> Slot for Output<T> {
    fn node(&self) -> Node {
        self.node.clone()
    }

    fn holding(node: Node) -> Self {
        Self::of(node)
    }
}

impl<T> Slot for Option<Output<T>> {
    fn node(&self) -> Node {
        self.as_ref().map_or(Node::Null, Slot::node)
    }

    fn holding(node: Node) -> Self {
        if node.is_null() { None } else { Some(Output::of(node)) }
    }
}

/// References to a struct's fields, in a tuple, which is cheaper to check than a slice of `dyn`.
pub trait Borrowed<As> {
    fn nodes(self) -> Vec<Node>;
}

pub enum Outputs {}

pub enum Values {}

macro_rules! borrowed {
    ($($name:ident $index:tt),*) => {
        impl<$($name: Slot),*> Borrowed<Outputs> for ($(&$name,)*) {
            fn nodes(self) -> Vec<Node> {
                vec![$(self.$index.node()),*]
            }
        }

        impl<$($name: Encode + ?Sized),*> Borrowed<Values> for ($(&$name,)*) {
            fn nodes(self) -> Vec<Node> {
                vec![$(self.$index.encode()),*]
            }
        }
    };
}

borrowed!();
borrowed!(A 0);
for_each_tuple!(borrowed);

/// More fields than one tuple takes.
pub struct Both<A, B>(pub A, pub B);

impl<As, A: Borrowed<As>, B: Borrowed<As>> Borrowed<As> for Both<A, B> {
    fn nodes(self) -> Vec<Node> {
        let mut nodes = self.0.nodes();
        nodes.append(&mut self.1.nodes());
        nodes
    }
}

/// Hands a declared type its parts, in the order of its table.
pub struct Reader {
    shape: &'static Shape,
    /// Looked up once, and not for each field.
    fields: &'static [Field],
    node: Node,
    secret: bool,
    next: Cell<u16>,
}

impl Reader {
    pub(super) fn new(shape: &'static Shape, node: &Node, secret: bool) -> Self {
        Self {
            shape,
            fields: shape.fields(),
            node: node.clone(),
            secret: secret || node.is_secret(),
            next: Cell::new(0),
        }
    }

    pub fn output<S: Slot>(&self) -> S {
        S::holding(self.next_node())
    }

    pub fn plain<T: FieldType>(&self) -> T {
        T::next(self)
    }

    /// The next field or, for a union, its member.
    fn next_node(&self) -> Node {
        if let Kind::Union(..) = self.shape.kind {
            return self.node.clone().secret_if(self.secret);
        }
        let index = self.next.replace(self.next.get() + 1);
        let field = &self.fields[usize::from(index)];
        let node = match (self.node.bare(), field.source) {
            (Node::Resource(_), Source::Urn) => self.node.clone(),
            (Node::Resource(resource), _) => resource.field(self.shape, index),
            (reply @ Node::Pending(..), _) => reply.reply_field(index),
            (_, Source::Constant(value)) => value.node(),
            (object, _) => object.get(field.wire).clone(),
        };
        node.secret_if(self.secret)
    }

    /// Which member of an enum or union this is.
    pub fn index(&self) -> usize {
        checked(match self.shape.kind {
            Kind::Enum(members) => members.iter().position(|member| member.matches(&self.node)),
            Kind::Union(tag, members) => check::member(&self.node, tag, members),
            Kind::Object(_) | Kind::Resource(_) => None,
        })
    }

    pub fn pick<T, const N: usize>(&self, members: [T; N]) -> T {
        checked(members.into_iter().nth(self.index()))
    }
}
