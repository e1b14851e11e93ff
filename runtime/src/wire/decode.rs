//! A `google.protobuf.Struct` as a value.

use std::sync::Arc;

use base64::Engine as _;

use super::protobuf::{Malformed, Payload, next_field};
use super::{is_unknown_marker, kind, signature};
use crate::program::state::Run;
use crate::resource::urn::{Identity, Urn};
use crate::value::asset::AssetKind;
use crate::value::marks::Marks;
use crate::value::node::{Entry, MAX_DEPTH, Node, Why, too_deep};
use crate::value::text::Text;

/// `why` is what an unknown in this message means.
pub(crate) fn object(bytes: &[u8], run: &Arc<Run>, why: Why) -> Node {
    Decoder { run, why }.entries(bytes, 0).map_or_else(malformed, Node::map)
}

pub(crate) fn value(bytes: &[u8], run: &Arc<Run>) -> Node {
    Decoder { run, why: Why::NotComputed }.value(bytes, 0).unwrap_or_else(malformed)
}

fn malformed(_: Malformed) -> Node {
    Node::failed("the engine sent a value that cannot be read".into())
}

struct Decoder<'a> {
    run: &'a Arc<Run>,
    why: Why,
}

impl Decoder<'_> {
    fn entries(&self, mut bytes: &[u8], depth: u16) -> Result<Vec<Entry>, Malformed> {
        let mut entries = Vec::new();
        while let Some((_, entry)) = next_field(&mut bytes)? {
            let (key, value) = split_entry(&entry)?;
            entries.push((key, self.value(value, depth)?));
        }
        Ok(entries)
    }

    fn items(&self, mut bytes: &[u8], depth: u16) -> Result<Node, Malformed> {
        let mut items = Vec::new();
        while let Some((_, item)) = next_field(&mut bytes)? {
            items.push(self.value(item.bytes()?, depth)?);
        }
        Ok(Node::list(items))
    }

    fn value(&self, mut bytes: &[u8], depth: u16) -> Result<Node, Malformed> {
        match next_field(&mut bytes)? {
            // The wrappers of secrets count here and not in the tree, so they get some room.
            Some((kind::OBJECT | kind::LIST, _)) if depth > MAX_DEPTH + 16 => Ok(Node::failed(too_deep())),
            Some((kind::OBJECT, Payload::Bytes(bytes))) => self.object_or_special(self.entries(bytes, depth + 1)?),
            Some((kind::LIST, Payload::Bytes(bytes))) => self.items(bytes, depth + 1),
            Some((kind, payload)) => self.scalar(kind, &payload),
            None => Ok(Node::Null),
        }
    }

    fn scalar(&self, kind: u32, payload: &Payload<'_>) -> Result<Node, Malformed> {
        Ok(match kind {
            kind::NULL => Node::Null,
            kind::BOOL => Node::Bool(payload.number()? != 0),
            kind::NUMBER => Node::Float(f64::from_le_bytes(payload.bytes()?.try_into().map_err(|_| Malformed)?)),
            kind::TEXT => match payload.text()? {
                text if is_unknown_marker(text) => Node::Unknown(self.why),
                text => Node::text(text),
            },
            _ => return Err(Malformed),
        })
    }

    fn object_or_special(&self, entries: Vec<Entry>) -> Result<Node, Malformed> {
        let find = |key: &str| entries.iter().find(|entry| entry.0.as_str() == key).map(|entry| &entry.1);
        let text = |key: &str| find(key).and_then(Node::as_str).ok_or(Malformed);
        if find(signature::KEY).is_none() {
            return Ok(Node::map(entries));
        }
        let parts = || entries.iter().filter(|entry| entry.0.as_str() != signature::KEY).cloned().collect();
        Ok(match text(signature::KEY)? {
            signature::SECRET => find("value").cloned().unwrap_or_default().secret_if(true),
            signature::ASSET => Node::asset(AssetKind::Asset, parts()),
            signature::ARCHIVE => Node::asset(AssetKind::Archive, parts()),
            signature::BYTES => {
                Node::Bytes(base64::prelude::BASE64_STANDARD.decode(text("value")?).map_err(|_| Malformed)?.into())
            }
            signature::OUTPUT => {
                let urns = find("dependencies").map_or(&[][..], Node::items).iter().filter_map(Node::as_str);
                let marks =
                    Marks::new(matches!(find("secret"), Some(Node::Bool(true))), urns.map(Text::from).collect());
                find("value").cloned().unwrap_or(Node::Unknown(self.why)).marked(&marks)
            }
            signature::RESOURCE => {
                let id = match find("id") {
                    Some(id) if id.as_str() == Some("") => Node::Unknown(self.why),
                    id => id.cloned().unwrap_or_default(),
                };
                Node::Resource(Urn::referenced(self.run, Identity { urn: text("urn")?.into(), id }))
            }
            _ => return Err(Malformed),
        })
    }
}

fn split_entry<'a>(entry: &Payload<'a>) -> Result<(Text, &'a [u8]), Malformed> {
    let (mut bytes, mut key, mut value) = (entry.bytes()?, "", &[][..]);
    while let Some((tag, payload)) = next_field(&mut bytes)? {
        match tag {
            1 => key = payload.text()?,
            _ => value = payload.bytes()?,
        }
    }
    Ok((key.into(), value))
}
