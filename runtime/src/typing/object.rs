//! Makes an object of a struct's or a builder's fields.

use super::annotate::{Pass, annotate};
use super::check::{self, Mode};
use super::decode::Declared;
use super::fields::{Borrowed, Outputs, Values};
use super::shape::{Field, Shape, Source, Type};
use crate::value::node::{Node, holds};
use crate::value::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Defaults {
    All,
    /// Only where the struct has no `None` to hold.
    Required,
}

/// A struct's fields as an object.
pub fn fields_of<D: Declared>(fields: impl Borrowed<Outputs>) -> Node {
    nodes_as_object(D::SHAPE, fields.nodes())
}

/// The same for a struct with no `Output`, whose fields then need no conversion first.
pub fn plain_fields_of<D: Declared>(fields: impl Borrowed<Values>) -> Node {
    nodes_as_object(D::SHAPE, fields.nodes())
}

fn nodes_as_object(shape: &'static Shape, mut nodes: Vec<Node>) -> Node {
    object(shape.fields(), Defaults::All, &mut |index| std::mem::take(&mut nodes[index]))
}

/// The one place where constants, defaults and secret marks are applied, however the fields were filled.
pub(crate) fn object(fields: &'static [Field], defaults: Defaults, given: &mut dyn FnMut(usize) -> Node) -> Node {
    let mut entries = Vec::new();
    for (index, field) in fields.iter().enumerate() {
        let value = match (given(index), field.source) {
            (_, Source::Urn | Source::Id) => continue,
            (value, Source::Constant(constant)) => constant.node().marked(value.top_marks()),
            (value, Source::Given) if field.variables.is_empty() => value,
            (value, _) if defaults == Defaults::Required && field.ty.is_optional() => value,
            (value, _) => value.then_on_top(move |value| match value.is_null() {
                true => default(field).marked(value.top_marks()),
                false => value,
            }),
        };
        if !matches!(value, Node::Null) {
            entries.push((Text::Static(field.wire), value.secret_if(field.is_secret())));
        }
    }
    Node::map(entries)
}

fn default(field: &Field) -> Node {
    let variable = |name: &&'static str| Some((*name, std::env::var(name).ok().filter(|text| !text.is_empty())?));
    let (source, value) = match (field.variables.iter().find_map(variable), field.source) {
        (Some((name, text)), _) => (Some(name), annotate(&Node::text(text), field.ty, Pass::Parse)),
        (None, Source::Default(literal)) => (None, literal.node()),
        (None, Source::Computed(compute)) => return pairs_as_maps(compute(), field.ty),
        (None, _) => return Node::Null,
    };
    match (check::problems(&value, field.ty, Mode::Load, "").first(), source) {
        (None, _) => value,
        (Some(problem), Some(name)) => Node::failed(format!("the environment variable {name} {}", problem.complaint)),
        (Some(problem), None) => Node::failed(format!("the default of `{}` {}", field.name, problem.complaint)),
    }
}

/// A list of pairs is accepted for a map, and only the property's type tells it from a list of lists.
pub(crate) fn pairs_as_maps(node: Node, ty: &'static Type) -> Node {
    fn has_map(ty: &Type) -> bool {
        match ty.core() {
            Type::Map(_) => true,
            Type::List(element) => has_map(element),
            _ => false,
        }
    }
    if !has_map(ty) {
        return node;
    }
    node.then_on_top(move |node| match (ty.core(), node.bare()) {
        (Type::Map(element), Node::List(_)) => map_of_pairs(node.items(), element).marked(node.top_marks()),
        (Type::Map(element) | Type::List(element), bare) if has_map(element) => {
            bare.with_children(&mut |child| pairs_as_maps(child.clone(), element)).marked(node.top_marks())
        }
        _ => node,
    })
}

fn map_of_pairs(pairs: &[Node], element: &'static Type) -> Node {
    let entry = move |pair: &Node| match pair.items() {
        [key, value] => Some((Text::from(key.as_str()?), pairs_as_maps(value.clone(), element))),
        _ => None,
    };
    let plain = |pair: &Node| matches!((pair, pair.items()), (Node::List(_), [Node::Text(_), _]));
    if pairs.iter().all(plain) {
        return Node::map(pairs.iter().filter_map(entry).collect());
    }
    // A key that is an output decides the shape of the whole map, so the whole map takes on its marks.
    Node::list(pairs.to_vec()).then(move |pairs| match pairs.holds(holds::UNKNOWN | holds::FAILURE) {
        true => pairs.then_known(Node::clone),
        false => Node::map(pairs.items().iter().filter_map(entry).collect()).marked(&pairs.all_marks()),
    })
}
