//! Values whose type is only known at run time.

use std::fmt;
use std::marker::PhantomData;

use super::node::{Node, holds};
use crate::typing::check;
use crate::typing::encode::Encode;
use crate::{IntoValue, PulumiValue, Result};

/// Any Pulumi value: the schema's `Any`.
///
/// A property of this type takes every input form, `serde_json::Value`, and the [`list!`](crate::list) and
/// [`map!`](crate::map) macros. Its `Debug` hides secrets.
#[derive(Clone, Default)]
pub struct Value(pub(crate) Node);

impl Value {
    /// Forgets the type of `value`. Its secrets, unknowns and dependencies stay where they are.
    pub fn new(value: impl IntoValue) -> Self {
        Self(value.to_node())
    }

    /// Reads this as a `T`, or says where it is not one.
    #[track_caller]
    pub fn to<T: PulumiValue>(&self) -> Result<T> {
        check::read(&self.0.substituted())
    }

    /// The entry of an object with this key, if there is one and it is not null.
    pub fn get(&self, key: &str) -> Option<Value> {
        let entry = self.0.get(key);
        (!entry.is_null()).then(|| Self(entry.clone().marked(&self.0.top_marks().with_origin(None))))
    }

    /// The text, if this is text.
    pub fn as_str(&self) -> Option<&str> {
        self.0.as_str()
    }

    /// Whether this is null.
    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    /// Whether any part of this is secret.
    pub fn is_secret(&self) -> bool {
        self.0.holds(holds::SECRET)
    }

    /// Whether every part of this is known.
    pub fn is_known(&self) -> bool {
        !self.0.holds(holds::UNKNOWN | holds::PENDING | holds::FAILURE)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Carries any Rust value from one callback to the next. It cannot be sent to the engine.
#[derive(Clone, Debug)]
pub struct Opaque<T>(pub T);

/// Leaves an optional property unset, where a bare `None` would have no type.
#[derive(Clone, Copy, Debug)]
pub struct Unset;

/// An empty list or map, where a bare `[]` would have no type. It is sent, which an unset property is not.
#[derive(Clone, Copy, Debug)]
pub struct Empty;

/// A list whose elements are given in different forms. Made by [`list!`](crate::list).
pub struct MixedList<T>(pub(crate) Node, PhantomData<fn() -> T>);

/// A map whose values are given in different forms. Made by [`map!`](crate::map).
pub struct MixedMap<T>(pub(crate) Node, PhantomData<fn() -> T>);

/// The forms in a mixed list or map, as nested pairs.
pub struct Forms<T>(PhantomData<fn() -> T>);

/// Gathers the elements of `list!` and `map!`, and remembers their types.
pub struct Gather<T>(Vec<Node>, PhantomData<fn() -> T>);

#[allow(missing_docs, reason = "only expansions use these")]
impl Gather<()> {
    pub fn start() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

#[allow(missing_docs, reason = "only expansions use these")]
impl<T> Gather<T> {
    pub fn and<I: IntoValue + ?Sized>(mut self, item: &I) -> Gather<(I::Form, T)> {
        self.0.push(item.encode());
        Gather(self.0, PhantomData)
    }

    pub fn list(self) -> MixedList<T> {
        MixedList(Node::list(self.0), PhantomData)
    }

    pub fn map(self, keys: &[&str]) -> MixedMap<T> {
        MixedMap(Node::map(keys.iter().map(|&key| key.into()).zip(self.0).collect()), PhantomData)
    }
}

/// One list of mixed forms: `list!["a", &group.name, text]`. It borrows its elements.
#[macro_export]
macro_rules! list {
    ($($item:expr),* $(,)?) => {
        $crate::__private::Gather::start()$(.and(&$item))*.list()
    };
}

/// One map of mixed forms: `map! { "env" => "prod", "group" => &group.name }`. It borrows its values.
#[macro_export]
macro_rules! map {
    ($($key:expr => $value:expr),* $(,)?) => {
        $crate::__private::Gather::start()$(.and(&$value))*.map(&[$(::core::convert::AsRef::<str>::as_ref(&$key)),*])
    };
}

/// The elements of an iterator as a list or, if they are pairs, a map: `.zones(each(names.iter().take(3)))`.
pub fn each<I: IntoIterator>(items: I) -> Vec<I::Item> {
    items.into_iter().collect()
}
