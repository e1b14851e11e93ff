//! One value: a tree whose leaves may each be secret, unknown, failed or still on their way.

use std::any::Any;
use std::sync::Arc;

use super::asset::AssetKind;
use super::failure::Failure;
use super::marks::Marked;
use super::pending::Cell;
use super::text::Text;
use crate::resource::reply::Reply;
use crate::resource::urn::Urn;

/// How deep lists and maps may nest. Every walk recurses, and this keeps it inside a 2 MiB stack in a debug build.
pub(crate) const MAX_DEPTH: u16 = 400;

#[derive(Clone, Default)]
pub enum Node {
    #[default]
    Null,
    Bool(bool),
    /// Kept exact until it is sent, where a double must hold it.
    Integer(i128),
    Float(f64),
    Text(Text),
    /// A schema string that is not UTF-8.
    Bytes(Arc<[u8]>),
    List(Arc<Branch<Node>>),
    /// Sorted by key.
    Map(Arc<Branch<Entry>>),
    Asset(AssetKind, Arc<Branch<Entry>>),
    /// A resource that has been registered.
    Resource(Urn),
    Opaque(Arc<dyn Any + Send + Sync>),
    Unknown(Why),
    Marked(Arc<Marked>),
    /// A later value or, with an index, one field of a later reply.
    Pending(Arc<Cell>, Option<u16>),
    /// Only ever inside a cell, and read a field at a time.
    Reply(Arc<Reply>),
    Failed(Arc<Failure>),
}

pub(crate) static NULL: Node = Node::Null;

pub type Entry = (Text, Node);

/// Why a value is unknown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Why {
    /// Normal in a preview. In a real update it means that something went wrong unseen.
    NotComputed,
    /// The engine said that it skipped or failed the step, and protects what depends on it.
    StepSkipped,
}

/// What a tree holds somewhere, so that walks can pass over the rest.
pub(crate) mod holds {
    pub const PENDING: u8 = 1;
    pub const UNKNOWN: u8 = 2;
    pub const UNEXPLAINED_UNKNOWN: u8 = 4;
    pub const SECRET: u8 = 8;
    pub const FAILURE: u8 = 16;
    pub const DEPENDENCY: u8 = 32;
    pub const RESOURCE: u8 = 64;
}

pub struct Branch<T> {
    pub(crate) items: Vec<T>,
    holds: u8,
    depth: u16,
}

impl<T> Branch<T> {
    fn wrap(items: Vec<T>, child: fn(&T) -> &Node, node: impl FnOnce(Arc<Self>) -> Node) -> Node {
        let (mut holds, mut depth) = (0, 0);
        for item in &items {
            let child = child(item);
            holds |= child.contents();
            depth = child.depth().max(depth);
        }
        if depth >= MAX_DEPTH {
            return Node::failed(too_deep());
        }
        node(Arc::new(Self { items, holds, depth: depth + 1 }))
    }
}

pub(crate) fn too_deep() -> String {
    format!("a value is nested more than {MAX_DEPTH} levels deep")
}

impl Node {
    pub(crate) const UNKNOWN: Self = Self::Unknown(Why::NotComputed);

    pub(crate) fn text(text: impl Into<Text>) -> Self {
        Self::Text(text.into())
    }

    pub(crate) fn list(items: Vec<Node>) -> Self {
        Branch::wrap(items, |item| item, Self::List)
    }

    /// Of two entries with one key, the later wins.
    pub(crate) fn map(mut entries: Vec<Entry>) -> Self {
        if !entries.is_sorted_by(|a, b| a.0.as_str() < b.0.as_str()) {
            entries.reverse();
            entries.sort_by(|a, b| a.0.as_str().cmp(&b.0));
            entries.dedup_by(|a, b| a.0.as_str() == b.0.as_str());
        }
        Branch::wrap(entries, |entry| &entry.1, Self::Map)
    }

    pub(crate) fn asset(kind: AssetKind, entries: Vec<Entry>) -> Self {
        Branch::wrap(entries, |entry| &entry.1, |branch| Self::Asset(kind, branch))
    }

    fn contents(&self) -> u8 {
        match self {
            Self::List(list) => list.holds,
            Self::Map(map) | Self::Asset(_, map) => map.holds,
            Self::Marked(marked) => marked.marks.contents() | marked.value.contents(),
            Self::Unknown(Why::NotComputed) => holds::UNKNOWN | holds::UNEXPLAINED_UNKNOWN,
            Self::Unknown(Why::StepSkipped) => holds::UNKNOWN,
            Self::Pending(..) => holds::PENDING,
            Self::Failed(_) => holds::FAILURE,
            Self::Resource(_) => holds::RESOURCE,
            _ => 0,
        }
    }

    /// Whether any of the `holds` bits in `what` applies, here or below.
    pub(crate) fn holds(&self, what: u8) -> bool {
        self.contents() & what != 0
    }

    fn depth(&self) -> u16 {
        match self {
            Self::List(list) => list.depth,
            Self::Map(map) | Self::Asset(_, map) => map.depth,
            Self::Marked(marked) => marked.value.depth(),
            _ => 0,
        }
    }

    /// The unknown that stands for this whole tree, if any leaf is unknown.
    pub(crate) fn unknown(&self) -> Option<Why> {
        let why = if self.holds(holds::UNEXPLAINED_UNKNOWN) { Why::NotComputed } else { Why::StepSkipped };
        self.holds(holds::UNKNOWN).then_some(why)
    }

    /// This value without the marks on its top.
    pub(crate) fn bare(&self) -> &Self {
        match self {
            Self::Marked(marked) => &marked.value,
            other => other,
        }
    }

    pub(crate) fn is_null(&self) -> bool {
        matches!(self.bare(), Self::Null)
    }

    pub(crate) fn as_str(&self) -> Option<&str> {
        match self.bare() {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(crate) fn as_f64(&self) -> Option<f64> {
        match *self.bare() {
            Self::Integer(integer) => Some(integer as f64),
            Self::Float(float) => Some(float),
            _ => None,
        }
    }

    pub(crate) fn as_integer(&self) -> Option<i128> {
        match *self.bare() {
            Self::Integer(integer) => Some(integer),
            Self::Float(float) if float.fract() == 0.0 => Some(float as i128),
            _ => None,
        }
    }

    /// A list's elements. Empty for anything else.
    pub(crate) fn items(&self) -> &[Node] {
        match self.bare() {
            Self::List(list) => &list.items,
            _ => &[],
        }
    }

    /// A map's entries. Empty for anything else.
    pub(crate) fn entries(&self) -> &[Entry] {
        match self.bare() {
            Self::Map(map) => &map.items,
            _ => &[],
        }
    }

    /// A map's value for `key`, or null.
    pub(crate) fn get(&self, key: &str) -> &Node {
        let entries = self.entries();
        entries.binary_search_by(|entry| entry.0.as_str().cmp(key)).map_or(&NULL, |index| &entries[index].1)
    }

    /// Calls `visit` on every node that holds `what`, parents first.
    pub(crate) fn walk(&self, what: u8, visit: &mut dyn FnMut(&Node)) {
        if !self.holds(what) {
            return;
        }
        visit(self);
        match self {
            Self::List(list) => list.items.iter().for_each(|item| item.walk(what, visit)),
            Self::Map(map) | Self::Asset(_, map) => map.items.iter().for_each(|entry| entry.1.walk(what, visit)),
            Self::Marked(marked) => marked.value.walk(what, visit),
            _ => {}
        }
    }

    /// A copy with each direct child replaced.
    pub(crate) fn with_children(&self, change: &mut dyn FnMut(&Node) -> Node) -> Self {
        match self {
            Self::List(list) => {
                let mut items = Vec::with_capacity(list.items.len());
                for item in &list.items {
                    items.push(change(item));
                }
                Self::list(items)
            }
            Self::Map(map) => Branch::wrap(with_values(map, change), |entry| &entry.1, Self::Map),
            Self::Asset(kind, map) => Self::asset(*kind, with_values(map, change)),
            Self::Marked(marked) => change(&marked.value).marked(&marked.marks),
            leaf => leaf.clone(),
        }
    }

    /// What this is, for messages. Never the value, which may be secret.
    pub(crate) fn kind(&self) -> &'static str {
        match self.bare() {
            Self::Null => "nothing",
            Self::Bool(_) => "a boolean",
            Self::Integer(_) | Self::Float(_) => "a number",
            Self::Text(_) => "text",
            Self::Bytes(_) => "text that is not UTF-8",
            Self::List(_) => "a list",
            Self::Map(_) => "an object",
            Self::Asset(AssetKind::Asset, _) => "an asset",
            Self::Asset(AssetKind::Archive, _) => "an archive",
            Self::Resource(_) => "a resource",
            Self::Opaque(_) => "an `Opaque` Rust value",
            Self::Unknown(_) => "an unknown value",
            Self::Failed(_) => "a failed output",
            Self::Marked(_) | Self::Pending(..) | Self::Reply(_) => "an output that is not known yet",
        }
    }
}

fn with_values(map: &Branch<Entry>, change: &mut dyn FnMut(&Node) -> Node) -> Vec<Entry> {
    let mut entries = Vec::with_capacity(map.items.len());
    for (key, value) in &map.items {
        entries.push((key.clone(), change(value)));
    }
    entries
}
