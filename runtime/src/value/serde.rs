//! serde for every declared type, driven by its table.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::ser::{self, SerializeMap};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::node::{MAX_DEPTH, Node, holds, too_deep};
use super::text::Text;
use crate::typing::check;
use crate::{IntoValue, Output, PulumiValue, Secret, Value};

/// A short name for expansions.
pub type Serialized<S> = Result<<S as Serializer>::Ok, <S as Serializer>::Error>;

/// Writes `value` as plain data, which a secret or an unknown is not.
pub fn serialize<S: Serializer>(value: &impl IntoValue, serializer: S) -> Serialized<S> {
    let node = plain_data(&value.to_node()).map_err(ser::Error::custom)?;
    Data(&node).serialize(serializer)
}

fn plain_data(node: &Node) -> Result<Node, String> {
    let node = node.substituted();
    let refusals = [
        (holds::SECRET, "a secret"),
        (holds::UNKNOWN | holds::PENDING, "a value that is not known yet"),
        (holds::FAILURE, "a failed output"),
    ];
    let Some((what, name)) = refusals.into_iter().find(|(what, _)| node.holds(*what)) else { return Ok(node) };
    let mut path = node.path_to(what);
    if let Some(inside_secret) = path.find("[*]") {
        path.truncate(inside_secret);
    }
    let place = if path.is_empty() { path } else { format!(" (at `{path}`)") };
    Err(format!("{name}{place} cannot be serialized as plain data; `to_json` keeps it protected"))
}

/// Reads a `T` from any self-describing format, reporting every missing, unknown and mistyped property.
pub fn deserialize<'de, T: PulumiValue, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let node = check::load(&read_node(deserializer)?, &T::TYPE).map_err(de::Error::custom)?;
    Ok(T::from_node(&node, false))
}

pub(crate) fn read_node<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Node, D::Error> {
    Reader { depth: 0 }.deserialize(deserializer)
}

/// A node as data, whatever its marks.
pub(crate) struct Data<'a>(pub &'a Node);

impl Serialize for Data<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Replies hold only doubles, and whole ones should read as they do in every other SDK.
        const EXACT: f64 = (1_u64 << 53) as f64;
        match self.0.bare() {
            Node::Null => serializer.serialize_none(),
            &Node::Bool(value) => serializer.serialize_bool(value),
            &Node::Integer(value) => match (i64::try_from(value), u64::try_from(value)) {
                (Ok(value), _) => serializer.serialize_i64(value),
                (_, Ok(value)) => serializer.serialize_u64(value),
                _ => serializer.serialize_i128(value),
            },
            &Node::Float(value) if value.fract() == 0.0 && value.abs() <= EXACT => {
                serializer.serialize_i64(value as i64)
            }
            &Node::Float(value) => serializer.serialize_f64(value),
            Node::Text(text) => serializer.serialize_str(text),
            Node::List(list) => serializer.collect_seq(list.items.iter().map(Data)),
            Node::Map(map) => {
                let mut entries = serializer.serialize_map(Some(map.items.len()))?;
                map.items.iter().try_for_each(|(key, value)| entries.serialize_entry(key.as_str(), &Data(value)))?;
                entries.end()
            }
            other => Err(ser::Error::custom(format_args!("{} cannot be serialized as plain data", other.kind()))),
        }
    }
}

#[derive(Clone, Copy)]
struct Reader {
    depth: u16,
}

impl Reader {
    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        if self.depth < MAX_DEPTH { Ok(Self { depth: self.depth + 1 }) } else { Err(E::custom(too_deep())) }
    }
}

impl<'de> DeserializeSeed<'de> for Reader {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident($($value:ident: $type:ty)?) => $node:expr;)*) => {
        $(fn $method<E: de::Error>(self $(, $value: $type)?) -> Result<Node, E> {
            Ok($node)
        })*
    };
}

impl<'de> Visitor<'de> for Reader {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a number, a boolean, a list or an object")
    }

    visit_scalars! {
        visit_unit() => Node::Null;
        visit_none() => Node::Null;
        visit_bool(value: bool) => Node::Bool(value);
        visit_i64(value: i64) => Node::Integer(value.into());
        visit_u64(value: u64) => Node::Integer(value.into());
        visit_f64(value: f64) => Node::Float(value);
        visit_str(value: &str) => Node::text(value);
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        self.deserialize(deserializer)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (inner, mut items) = (self.deeper()?, Vec::new());
        while let Some(item) = access.next_element_seed(inner)? {
            items.push(item);
        }
        Ok(Node::list(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (inner, mut entries) = (self.deeper()?, Vec::<(Text, Node)>::new());
        while let Some(key) = access.next_key::<String>()? {
            entries.push((key.into(), access.next_value_seed(inner)?));
        }
        entries.sort_by(|a, b| a.0.as_str().cmp(&b.0));
        match entries.windows(2).find(|pair| pair[0].0.as_str() == pair[1].0.as_str()) {
            Some(pair) => Err(de::Error::custom(format_args!("`{}` is given twice", pair[0].0))),
            None => Ok(Node::map(entries)),
        }
    }
}

macro_rules! serde_by_table {
    ($($type:ty $(, $param:ident)?;)*) => {$(
        impl<$($param: IntoValue)?> Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serialize(self, serializer)
            }
        }

        impl<'de, $($param: PulumiValue)?> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserialize(deserializer)
            }
        }
    )*};
}

serde_by_table! {
    Value;
    Output<T>, T;
    Secret<T>, T;
}
