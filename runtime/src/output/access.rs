//! Reaching into an output without reading the rest of it.
//!
//! A part keeps only its own secrecy and dependencies, and those of what encloses it. So a missing, unknown or secret
//! sibling does not touch it.

use std::collections::BTreeMap;

use super::Output;
use crate::typing::annotate::{Pass, annotate};
use crate::typing::check::{self, Mode, Problem};
use crate::typing::decode::Declared;
use crate::typing::forms::{Always, Form, Sometimes};
use crate::typing::shape::{Shape, Type};
use crate::value::marks::Origin;
use crate::value::node::{Node, holds};
use crate::value::path::Step;
use crate::value::text::Text;
use crate::{PulumiValue, Value};

/// One part of an output, a resource or args, as an output of its own.
///
/// `field!(cluster.node_pools[0].name)` is an `Output<Option<String>>`: an `Option` anywhere on the way makes the result
/// optional. The start is a variable, or any expression in parentheses.
#[macro_export]
macro_rules! field {
    (@ $output:expr ;) => { $output };
    (@ $parent:expr ; . $name:ident $($rest:tt)*) => {
        $crate::field!(@ $parent.__field(::core::stringify!($name), |parent| &parent.$name) ; $($rest)*)
    };
    (@ $parent:expr ; [$key:expr] $($rest:tt)*) => { $crate::field!(@ $parent.at($key) ; $($rest)*) };
    ($start:tt $($steps:tt)+) => {{
        use $crate::__private::Parent as _;
        $crate::field!(@ $start ; $($steps)+)
    }};
}

/// What `field!` can name a field of.
pub trait Parent {
    type Object;
    type Presence: Through;

    /// `select` gives the field's type, and lets the compiler check its name.
    fn __field<F: PulumiValue>(
        &self,
        name: &str,
        select: fn(&Self::Object) -> &F,
    ) -> Output<Reached<Self::Presence, F>>;
}

/// How the presence of a parent shows in the type of its part.
pub trait Through {
    type Part<F: Form>;
}

impl Through for Always {
    type Part<F: Form> = F::Plain;
}

impl Through for Sometimes {
    type Part<F: Form> = Option<F::Present>;
}

pub type Reached<Presence, F> = <Presence as Through>::Part<F>;

impl<D: Declared> Parent for D {
    type Object = Self;
    type Presence = Always;

    fn __field<F: PulumiValue>(&self, name: &str, select: fn(&Self) -> &F) -> Output<F::Plain> {
        let secret = D::SHAPE.fields()[index_of(D::SHAPE, name)].is_secret();
        Output::of(select(self).to_node().secret_if(secret))
    }
}

impl<T: Form<Present: Declared, Presence: Through>> Parent for Output<T> {
    type Object = T::Present;
    type Presence = T::Presence;

    fn __field<F: PulumiValue>(&self, name: &str, _: fn(&T::Present) -> &F) -> Output<Reached<T::Presence, F>> {
        Output::of(property(&self.node, T::Present::SHAPE, index_of(T::Present::SHAPE, name)))
    }
}

fn index_of(shape: &'static Shape, name: &str) -> usize {
    let name = name.trim_start_matches("r#");
    shape.fields().iter().position(|field| field.name == name).expect("the compiler has checked the field's name")
}

fn property(parent: &Node, shape: &'static Shape, index: usize) -> Node {
    let field = &shape.fields()[index];
    parent.then_on_top(move |parent| match parent.bare() {
        Node::Resource(resource) => resource.field(shape, index as u16).marked(&parent.top_marks().with_origin(None)),
        _ => part(&parent, Step::Key(field.wire), parent.get(field.wire), field.ty, false).secret_if(field.is_secret()),
    })
}

/// A collection that [`Output::at`] can look into with a `K`.
#[diagnostic::on_unimplemented(message = "`{Self}` cannot be indexed by `{K}`")]
pub trait Collection<K> {
    type Element: PulumiValue;

    fn key(key: K) -> Key;
}

pub enum Key {
    Index(usize),
    Name(Text),
}

macro_rules! collections {
    ($([$($generics:tt)*] $collection:ty, $key:ty => $element:ty, $make:expr;)*) => {$(
        impl<$($generics)*> Collection<$key> for $collection {
            type Element = $element;

            fn key(key: $key) -> Key {
                $make(key)
            }
        }
    )*};
}

collections! {
    [T: PulumiValue] Vec<T>, usize => T, Key::Index;
    [T: PulumiValue, K: AsRef<str>] BTreeMap<String, T>, K => T, |key: K| Key::Name(key.as_ref().into());
    [] Value, usize => Value, Key::Index;
    [] Value, &str => Value, |key: &str| Key::Name(key.into());
}

type ElementOf<T, K> = <<T as Form>::Present as Collection<K>>::Element;

impl<T: Form<Presence: Through>> Output<T> {
    /// One element of a list, or one entry of a map. If it is not there, whatever uses the result fails.
    pub fn at<K>(&self, key: K) -> Output<Reached<T::Presence, ElementOf<T, K>>>
    where
        T::Present: Collection<K>,
    {
        Output::of(element(&self.node, T::Present::key(key), const { &<ElementOf<T, K>>::TYPE }, true))
    }

    /// One element of a list, or one entry of a map, or `None` if it is not there.
    pub fn get<K>(&self, key: K) -> Output<Reached<Sometimes, ElementOf<T, K>>>
    where
        T::Present: Collection<K>,
    {
        Output::of(element(&self.node, T::Present::key(key), const { &<Option<ElementOf<T, K>>>::TYPE }, false))
    }
}

pub(crate) fn element(parent: &Node, key: Key, ty: &'static Type, demanded: bool) -> Node {
    parent.then_on_top(move |parent| match &key {
        Key::Name(name) => part(&parent, Step::Key(name), parent.get(name), ty, demanded),
        &Key::Index(index) => match parent.items().get(index) {
            Some(item) => part(&parent, Step::Index(index), item, ty, false),
            None => part(&parent, Step::Index(index), &Node::Null, ty, demanded),
        },
    })
}

fn part(parent: &Node, step: Step<'_>, child: &Node, ty: &Type, demanded: bool) -> Node {
    if matches!(parent.bare(), Node::Null | Node::Unknown(_) | Node::Failed(_)) {
        return parent.clone();
    }
    let marks = parent.top_marks();
    let origin = marks.origin.as_deref().unwrap_or(&Origin::NONE).child(step);
    vetted(child.clone(), ty, demanded, &origin).marked(&marks.with_origin(Some(origin)))
}

/// `value` if its top is a `ty`, and otherwise a failure that waits until the value is used.
pub(crate) fn vetted(value: Node, ty: &Type, demanded: bool, origin: &Origin) -> Node {
    let problems = match value.bare() {
        Node::Unknown(_) | Node::Pending(..) | Node::Failed(_) => return value,
        Node::Null if demanded => {
            vec![Problem { path: origin.path.clone(), complaint: "is missing".into(), missing: true }]
        }
        _ => check::problems(&value, ty, Mode::Top, &origin.path),
    };
    match problems.first() {
        None => value,
        Some(problem) if problem.missing && origin.partial => Node::UNKNOWN.marked(value.top_marks()),
        Some(_) => Node::failed(complaint(Some(origin), &problems)).marked(value.top_marks()),
    }
}

pub(super) fn complaint(origin: Option<&Origin>, problems: &[Problem]) -> String {
    match origin.filter(|origin| !origin.owner.is_empty()) {
        Some(origin) => format!("in the outputs of {}, {}", origin.owner, check::summary(problems)),
        None => check::summary(problems),
    }
}

pub(super) fn required(value: &Node, ty: &'static Type) -> Node {
    value.then_on_top(move |value| {
        let origin = value.top_marks().origin.clone();
        vetted(value, ty, true, origin.as_deref().unwrap_or(&Origin::NONE))
    })
}

pub(super) fn converted(value: &Node, ty: &'static Type) -> Node {
    value.then(move |value| {
        if value.holds(holds::UNKNOWN | holds::FAILURE) {
            return value.then_known(Node::clone);
        }
        let converted = annotate(&annotate(&value, ty, Pass::Parse), ty, Pass::Input);
        match check::problems(&converted, ty, Mode::Load, "").as_slice() {
            [] => converted,
            problems => {
                Node::failed(format!("cannot convert: {}", check::summary(problems))).marked(&value.all_marks())
            }
        }
    })
}

pub(super) fn or_else(value: &Node, fallback: Node) -> Node {
    value.then_on_top(move |value| match value.bare() {
        Node::Null => fallback.marked(&value.top_marks().with_origin(None)),
        // Either may turn out to be the result.
        Node::Unknown(_) => fallback.then(move |fallback| value.marked(&fallback.all_marks())),
        _ => value,
    })
}
