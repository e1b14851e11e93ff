//! Text made from outputs: `interpolate!` and JSON documents.

use std::fmt::{Display, Write};

use either::Either;

use super::Output;
use crate::typing::decode::Declared;
use crate::typing::encode::Encode;
use crate::typing::forms::Form;
use crate::value::node::Node;
use crate::value::serde::Data;
use crate::{IntoValue, PulumiValue, Value};

/// A JSON document of `value`, once the outputs inside it are known. It is secret if any of them is.
///
/// Keys are sorted, so the text is the same on every run.
pub fn to_json(value: impl IntoValue) -> Output<String> {
    Output::of(json(&value))
}

fn json(value: &dyn Encode) -> Node {
    value.encode().then_known(|value| match serde_json::to_string(&Data(value)) {
        Ok(json) => Node::text(json),
        Err(error) => Node::failed(format!("cannot write JSON: {error}")),
    })
}

pub fn concat(pieces: Vec<Node>) -> Output<String> {
    Output::of(Node::list(pieces).then_known(|pieces| {
        let mut text = String::new();
        for piece in pieces.items() {
            match piece.bare() {
                Node::Text(piece) => text.push_str(piece),
                // Writing to a `String` cannot fail.
                scalar @ (Node::Bool(_) | Node::Integer(_) | Node::Float(_)) => drop(write!(text, "{scalar:?}")),
                other => return Node::failed(format!("`interpolate!` cannot write {}", other.kind())),
            }
        }
        Node::text(text)
    }))
}

pub fn literal(text: &'static str) -> Node {
    Node::Text(crate::value::text::Text::Static(text))
}

#[diagnostic::on_unimplemented(
    message = "`interpolate!` cannot write `{Self}`",
    label = "expected text, a number, a boolean or an enum, or an `Output` of one",
    note = "an optional output needs `.unwrap_or(…)` or `.required()`; a collection needs `to_json` or `.map(…)`"
)]
pub trait Textual {}

macro_rules! textual {
    ($($type:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl Textual for $type {}
    )*};
}

textual!(String, bool, Value, f64, i8, i16, i32, i64, isize, u8, u16, u32, u64, usize);

#[diagnostic::do_not_recommend]
impl<D: Declared> Textual for D {}

#[diagnostic::do_not_recommend]
impl<L: Textual, R: Textual> Textual for Either<L, R> {}

/// One argument of `interpolate!`. Method lookup tries the traits on `Piece` first and those on `&Piece` second, which
/// is how a Pulumi value is told from anything else that can be formatted.
pub struct Piece<'a, T: ?Sized>(pub &'a T);

pub trait ValuePiece<T: IntoValue + ?Sized> {
    fn __text(&self) -> Node
    where
        <T::Form as Form>::Plain: Textual;
}

impl<T: IntoValue + ?Sized> ValuePiece<T> for Piece<'_, T> {
    fn __text(&self) -> Node {
        self.0.to_node()
    }
}

/// An output, behind any number of references.
pub trait AsOutput {
    type Value: PulumiValue;

    fn as_output(&self) -> &Output<Self::Value>;
}

impl<T: PulumiValue> AsOutput for Output<T> {
    type Value = T;

    fn as_output(&self) -> &Self {
        self
    }
}

impl<O: AsOutput> AsOutput for &O {
    type Value = O::Value;

    fn as_output(&self) -> &Output<O::Value> {
        O::as_output(self)
    }
}

pub trait OutputPiece<T> {
    #[track_caller]
    fn __formatted(&self, format: impl FnOnce(&T) -> String + Send + 'static) -> Node;
}

impl<O: AsOutput> OutputPiece<O::Value> for Piece<'_, O> {
    fn __formatted(&self, format: impl FnOnce(&O::Value) -> String + Send + 'static) -> Node {
        self.0.as_output().map(|value| format(&value)).node.open()
    }
}

pub trait OtherPiece<T: ?Sized> {
    fn __text(&self) -> Node
    where
        T: Display;

    fn __formatted(&self, format: impl FnOnce(&T) -> String) -> Node;
}

impl<T: ?Sized> OtherPiece<T> for &Piece<'_, T> {
    fn __text(&self) -> Node
    where
        T: Display,
    {
        Node::text(self.0.to_string())
    }

    fn __formatted(&self, format: impl FnOnce(&T) -> String) -> Node {
        Node::text(format(self.0))
    }
}
