//! Showing a value to a person, without its secrets.

use std::fmt;

use super::asset::AssetKind;
use super::node::{Entry, Node};

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn entries(f: &mut fmt::Formatter<'_>, entries: &[Entry]) -> fmt::Result {
            f.debug_map().entries(entries.iter().map(|(key, value)| (key.as_str(), value))).finish()
        }
        match self {
            Self::Marked(marked) if marked.marks.secret => f.write_str("[secret]"),
            Self::Marked(marked) => marked.value.fmt(f),
            Self::Null => f.write_str("null"),
            Self::Bool(value) => value.fmt(f),
            Self::Integer(value) => value.fmt(f),
            Self::Float(value) => write!(f, "{value}"),
            Self::Text(text) => text.as_str().fmt(f),
            Self::Bytes(bytes) => write!(f, "b\"{}\"", bytes.escape_ascii()),
            Self::List(list) => list.items.fmt(f),
            Self::Map(map) => entries(f, &map.items),
            Self::Asset(kind, map) => {
                f.write_str(if *kind == AssetKind::Asset { "asset " } else { "archive " })?;
                entries(f, &map.items)
            }
            Self::Resource(resource) => write!(f, "[resource {}]", resource.name()),
            Self::Opaque(_) => f.write_str("[opaque]"),
            Self::Unknown(_) => f.write_str("[unknown]"),
            Self::Pending(..) | Self::Reply(_) => f.write_str("[output]"),
            Self::Failed(_) => f.write_str("[failed]"),
        }
    }
}
