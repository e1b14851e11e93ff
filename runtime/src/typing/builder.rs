//! The one property store behind every builder. Each setter is a single call into it.

use std::fmt;

use super::annotate::{Pass, annotate};
use super::check::{self, Mode};
use super::decode::{Declared, PulumiValue};
use super::encode::{Encode, IntoValue};
use super::shape::{Field, Shape, Source, Type};
use crate::value::node::{Node, holds};
use crate::value::text::Text;

#[derive(Clone)]
pub struct Store {
    shape: &'static Shape,
    /// Sorted by the field's index.
    slots: Vec<Slot>,
}

#[derive(Clone)]
struct Slot {
    index: usize,
    value: Node,
    /// Elements or pairs added by `_with`, kept apart so that each costs no copy of the rest.
    added: Vec<Node>,
}

impl Store {
    pub fn new(shape: &'static Shape) -> Self {
        Self { shape, slots: Vec::new() }
    }

    /// The store that would build `args` again.
    pub fn reopen(shape: &'static Shape, args: &dyn Encode) -> Self {
        let args = args.encode();
        let slot =
            |(index, field): (usize, &Field)| Slot { index, value: args.get(field.wire).clone(), added: Vec::new() };
        Self { shape, slots: shape.fields().iter().enumerate().map(slot).collect() }
    }

    fn slot(&mut self, index: usize) -> &mut Slot {
        let mut position = self.slots.len();
        while position > 0 && self.slots[position - 1].index >= index {
            position -= 1;
        }
        if position == self.slots.len() || self.slots[position].index != index {
            self.slots.insert(position, Slot { index, value: Node::Null, added: Vec::new() });
        }
        &mut self.slots[position]
    }

    pub fn set(mut self, index: usize, value: &dyn Encode) -> Self {
        let value = pairs_as_maps(value.encode(), self.shape.fields()[index].ty);
        *self.slot(index) = Slot { index, value, added: Vec::new() };
        self
    }

    /// Sets a property to what `fill` makes of its builder, or adds that to a list.
    pub fn nest<T: PulumiValue, R: IntoValue>(self, index: usize, fill: impl FnOnce(T::Builder) -> R) -> Self {
        self.set_or_add(index, None, &fill(T::start_builder()))
    }

    pub fn nest_at<T: PulumiValue, R: IntoValue>(
        self,
        index: usize,
        key: &str,
        fill: impl FnOnce(T::Builder) -> R,
    ) -> Self {
        self.set_or_add(index, Some(key), &fill(T::start_builder()))
    }

    pub fn nest_each<T: PulumiValue, I: IntoIterator, R: IntoValue>(
        mut self,
        index: usize,
        items: I,
        mut fill: impl FnMut(T::Builder, I::Item) -> R,
    ) -> Self {
        let slot = self.slot(index);
        // No items still make a list: an empty one is sent, and an unset one is not.
        if slot.value.is_null() {
            slot.value = Node::list(Vec::new());
        }
        slot.added.extend(items.into_iter().map(|item| fill(T::start_builder(), item).to_node()));
        self
    }

    fn set_or_add(mut self, index: usize, key: Option<&str>, value: &dyn Encode) -> Self {
        let added = match (key, self.shape.fields()[index].ty.core()) {
            (Some(key), _) => Node::list(vec![Node::text(key), value.encode()]),
            (None, Type::List(_)) => value.encode(),
            (None, _) => return self.set(index, value),
        };
        self.slot(index).added.push(added);
        self
    }

    fn assemble(&self, defaults: Defaults) -> Node {
        let fields = self.shape.fields();
        let mut slots = self.slots.as_slice();
        object(fields, defaults, &mut |index| match slots {
            [slot, rest @ ..] if slot.index == index => {
                slots = rest;
                slot.node(fields[index].ty)
            }
            _ => Node::Null,
        })
    }

    pub fn to_node(&self) -> Node {
        self.assemble(Defaults::All)
    }

    #[track_caller]
    pub fn build<D: Declared>(&self) -> D {
        D::from_node(&self.checked(&D::TYPE), false)
    }

    #[track_caller]
    fn checked(&self, ty: &Type) -> Node {
        let node = self.assemble(Defaults::Required);
        let problems = check::problems(&node, ty, Mode::Read, "");
        assert!(problems.is_empty(), "cannot build `{}`: {}", self.shape.name, check::summary(&problems));
        node
    }
}

impl Slot {
    fn node(&self, ty: &'static Type) -> Node {
        if self.added.is_empty() {
            return self.value.clone();
        }
        let added = pairs_as_maps(Node::list(self.added.clone()), ty);
        self.value.then_on_top(move |base| match (base.bare(), &added) {
            (Node::Null, _) => added.marked(base.top_marks()),
            (Node::List(_), _) => Node::list([base.items(), added.items()].concat()).marked(base.top_marks()),
            (Node::Map(_), _) => Node::map([base.entries(), added.entries()].concat()).marked(base.top_marks()),
            // The sum of an unknown and anything is unknown, but it depends on both.
            _ => Node::list(vec![base, added]).then_known(Node::clone),
        })
    }
}

/// Names what is set and hides every value, as the `Debug` of an `Output` does.
impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut builder = f.debug_struct(&format!("{}Builder", self.shape.name));
        for slot in self.slots.iter().filter(|slot| !slot.value.is_null() || !slot.added.is_empty()) {
            builder.field(self.shape.fields()[slot.index].name, &format_args!(".."));
        }
        builder.finish()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Defaults {
    All,
    /// Only where the struct has no `None` to hold.
    Required,
}

/// A struct's fields as an object.
pub fn fields_to_node(shape: &'static Shape, values: &[&dyn Encode]) -> Node {
    object(shape.fields(), Defaults::All, &mut |index| values[index].encode())
}

/// The one place where constants, defaults and secret marks are applied, however the fields were filled.
pub(crate) fn object(fields: &'static [Field], defaults: Defaults, given: &mut dyn FnMut(usize) -> Node) -> Node {
    let mut entries = Vec::new();
    for (index, field) in fields.iter().enumerate() {
        let value = match (given(index), field.source) {
            (_, Source::Urn | Source::Id) => continue,
            (_, Source::Constant(constant)) => constant.node(),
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
