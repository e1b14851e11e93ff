//! The tables that the derives emit. Encoding, decoding, serde and path checks are all driven from them.

use super::table::Table;
use crate::value::node::Node;
use crate::value::text::Text;

#[derive(Clone, Copy)]
pub enum Type {
    Any,
    /// Any plain data: no assets, resources or unknowns.
    Json,
    Bool,
    Integer {
        bits: u32,
        signed: bool,
    },
    Float,
    Text,
    List(&'static Type),
    Map(&'static Type),
    Tuple(&'static [Type]),
    Optional(&'static Type),
    Output(&'static Type),
    Secret(&'static Type),
    Either(&'static [Type; 2]),
    /// Behind a function, so that a recursive type is no cycle among constants.
    Declared(fn() -> &'static Shape),
    Asset,
    Archive,
    Resource,
    Opaque,
}

impl Type {
    /// The type of the value itself, without `Option`, `Output` or `Secret`.
    pub(crate) fn core(&self) -> &Self {
        match self {
            Self::Optional(inner) | Self::Output(inner) | Self::Secret(inner) => inner.core(),
            other => other,
        }
    }

    pub(crate) fn is_optional(&self) -> bool {
        match self {
            Self::Optional(_) | Self::Any | Self::Json => true,
            Self::Output(inner) | Self::Secret(inner) => inner.is_optional(),
            _ => false,
        }
    }

    /// The fields, if this is an object.
    pub(crate) fn fields(&self) -> Option<&'static [Field]> {
        match self.core() {
            Self::Declared(shape) => match shape().kind {
                Kind::Object(_) => Some(shape().fields()),
                _ => None,
            },
            _ => None,
        }
    }

    /// The alternatives, if this is a union.
    pub(crate) fn members(&self) -> Option<&'static [Type]> {
        match self.core() {
            Self::Either(members) => Some(*members),
            Self::Declared(shape) => match shape().kind {
                Kind::Union(_, members) => Some(members),
                _ => None,
            },
            _ => None,
        }
    }
}

pub struct Shape {
    pub name: &'static str,
    pub kind: Kind,
}

pub enum Kind {
    Object(Table),
    Resource(Table),
    Enum(&'static [Literal]),
    /// The tag, if any, and the members.
    Union(Option<&'static str>, &'static [Type]),
}

#[derive(Clone, Copy)]
pub enum Literal {
    Text(&'static str),
    Integer(i64),
    Float(f64),
    Bool(bool),
}

impl Literal {
    pub(crate) fn node(self) -> Node {
        match self {
            Self::Text(text) => Node::Text(Text::Static(text)),
            Self::Integer(integer) => Node::Integer(integer.into()),
            Self::Float(float) => Node::Float(float),
            Self::Bool(value) => Node::Bool(value),
        }
    }

    pub(crate) fn matches(self, node: &Node) -> bool {
        match self {
            Self::Text(text) => node.as_str() == Some(text),
            Self::Integer(integer) => node.as_integer() == Some(integer.into()),
            Self::Float(float) => node.as_f64() == Some(float),
            Self::Bool(value) => matches!(*node.bare(), Node::Bool(found) if found == value),
        }
    }

    const fn same(self, other: Self) -> bool {
        match (self, other) {
            (Self::Text(a), Self::Text(b)) => same_text(a, b),
            (Self::Integer(a), Self::Integer(b)) => a == b,
            (Self::Float(a), Self::Float(b)) => a == b,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            _ => false,
        }
    }
}

/// Where a field's value comes from, beside the user or the provider.
#[derive(Clone, Copy)]
pub enum Source {
    Given,
    Default(Literal),
    Computed(fn() -> Node),
    Constant(Literal),
    Urn,
    Id,
}

#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub wire: &'static str,
    pub ty: &'static Type,
    pub source: Source,
    pub variables: &'static [&'static str],
    pub secret: bool,
    pub replaces: bool,
}

impl Field {
    pub(crate) const fn of(ty: &'static Type) -> Self {
        Self { name: "", wire: "", ty, source: Source::Given, variables: &[], secret: false, replaces: false }
    }

    pub(crate) const fn secret(ty: &'static Type) -> Self {
        Self { secret: true, ..Self::of(ty) }
    }

    pub(crate) fn is_property(&self) -> bool {
        !matches!(self.source, Source::Urn | Source::Id)
    }

    pub(crate) fn is_secret(&self) -> bool {
        fn secret(ty: &Type) -> bool {
            match ty {
                Type::Secret(_) => true,
                Type::Optional(inner) | Type::Output(inner) => secret(inner),
                _ => false,
            }
        }
        self.secret || secret(self.ty)
    }
}

/// Whether `tags[index]` repeats an earlier one.
pub const fn repeats_tag(tags: &[Option<Literal>], index: usize) -> bool {
    let mut earlier = 0;
    while earlier < index {
        if matches!((tags[earlier], tags[index]), (Some(a), Some(b)) if a.same(b)) {
            return true;
        }
        earlier += 1;
    }
    false
}

pub(super) const fn same_text(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    if a.len() != b.len() {
        return false;
    }
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) {
        if *x != *y {
            return false;
        }
        (a, b) = (a_rest, b_rest);
    }
    true
}
