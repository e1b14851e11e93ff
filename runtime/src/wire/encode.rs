//! A settled value as a `google.protobuf.Struct`.

use base64::Engine as _;

use super::protobuf::{Encoded, Writer};
use super::{MAX_MESSAGE, UNKNOWN, is_unknown_marker, kind, signature, too_large};
use crate::value::asset::AssetKind;
use crate::value::marks::Marked;
use crate::value::node::{Entry, Node};
use crate::value::path::{self, Step};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dependencies {
    /// Listed per property, beside the values.
    Beside,
    /// On each value, for receivers that take output values.
    Inline,
}

/// A value that cannot be sent, and the way to it from the inside out.
struct Refusal<'a> {
    reason: String,
    steps: Vec<Step<'a>>,
}

type Outcome<'a> = Result<(), Box<Refusal<'a>>>;

fn refuse<'a>(reason: impl Into<String>) -> Outcome<'a> {
    Err(Box::new(Refusal { reason: reason.into(), steps: Vec::new() }))
}

fn within<'a>(mut refusal: Box<Refusal<'a>>, step: Step<'a>) -> Outcome<'a> {
    refusal.steps.push(step);
    Err(refusal)
}

/// The entries of the map `object`, as a `Struct`.
pub(crate) fn object(object: &Node, dependencies: Dependencies) -> Result<Encoded, String> {
    let mut encoder = Encoder { out: Writer(Vec::with_capacity(512)), dependencies, secret: false };
    let outcome = encoder.entries(object.entries());
    encoder.finish(outcome)
}

/// Any value, as a `Value`.
pub(crate) fn value(value: &Node) -> Result<Encoded, String> {
    let mut encoder = Encoder { out: Writer::default(), dependencies: Dependencies::Beside, secret: false };
    let outcome = encoder.value(value);
    encoder.finish(outcome)
}

struct Encoder {
    out: Writer,
    dependencies: Dependencies,
    /// Inside a secret, which is wrapped only once.
    secret: bool,
}

impl Encoder {
    fn finish(self, outcome: Outcome<'_>) -> Result<Encoded, String> {
        match outcome {
            Ok(()) => Ok(Encoded(self.out.0)),
            Err(refusal) if refusal.steps.is_empty() => Err(format!("the value cannot be sent: {}", refusal.reason)),
            Err(refusal) => Err(format!(
                "`{}` cannot be sent: {}",
                path::joined("", refusal.steps.into_iter().rev()),
                refusal.reason
            )),
        }
    }

    fn entries<'a>(&mut self, entries: &'a [Entry]) -> Outcome<'a> {
        for (key, value) in entries {
            let key = key.as_str();
            if key == signature::KEY {
                return refuse("it has the key that Pulumi reserves for secrets and assets");
            }
            if !value.is_null()
                && let Err(refusal) = self.entry(key, value)
            {
                return within(refusal, Step::data_key(key, self.secret));
            }
        }
        Ok(())
    }

    fn entry<'a>(&mut self, key: &str, value: &'a Node) -> Outcome<'a> {
        let entry = self.out.open(1);
        self.out.bytes(1, key.as_bytes());
        let inner = self.out.open(2);
        let outcome = self.value(value);
        self.out.close(inner);
        self.out.close(entry);
        outcome
    }

    /// An entry whose text is the protocol's own, and so is not checked.
    fn raw_entry(&mut self, key: &str, text: &str) {
        let entry = self.out.open(1);
        self.out.bytes(1, key.as_bytes());
        let inner = self.out.open(2);
        self.out.bytes(kind::TEXT, text.as_bytes());
        self.out.close(inner);
        self.out.close(entry);
    }

    fn value<'a>(&mut self, node: &'a Node) -> Outcome<'a> {
        match node {
            Node::List(list) => self.list(&list.items),
            Node::Map(map) => {
                let object = self.out.open(kind::OBJECT);
                let outcome = self.entries(&map.items);
                self.out.close(object);
                outcome
            }
            Node::Marked(marked) => self.marked(marked),
            _ => self.leaf(node),
        }
    }

    fn list<'a>(&mut self, items: &'a [Node]) -> Outcome<'a> {
        let list = self.out.open(kind::LIST);
        for (index, item) in items.iter().enumerate() {
            let element = self.out.open(1);
            if let Err(refusal) = self.value(item) {
                return within(refusal, Step::Index(index));
            }
            self.out.close(element);
        }
        self.out.close(list);
        Ok(())
    }

    fn marked<'a>(&mut self, Marked { marks, value }: &'a Marked) -> Outcome<'a> {
        let newly_secret = marks.secret && !self.secret;
        let inline = self.dependencies == Dependencies::Inline && !marks.dependencies().is_empty();
        if !newly_secret && !inline {
            return self.value(value);
        }
        let object = self.out.open(kind::OBJECT);
        self.raw_entry(signature::KEY, if inline { signature::OUTPUT } else { signature::SECRET });
        if inline {
            let urns = Node::list(marks.dependencies().iter().cloned().map(Node::Text).collect());
            let plain =
                self.entry("dependencies", &urns).is_ok() && self.entry("secret", &Node::Bool(marks.secret)).is_ok();
            if !plain {
                return refuse(too_large());
            }
        }
        self.secret |= newly_secret;
        let outcome = if inline && matches!(value, Node::Unknown(_)) { Ok(()) } else { self.entry("value", value) };
        self.secret &= !newly_secret;
        self.out.close(object);
        outcome
    }

    fn leaf<'a>(&mut self, node: &'a Node) -> Outcome<'a> {
        match node {
            Node::Null => self.out.number(kind::NULL, 0),
            &Node::Bool(value) => self.out.number(kind::BOOL, value.into()),
            &Node::Integer(value) if value as f64 as i128 == value => self.out.double(kind::NUMBER, value as f64),
            Node::Integer(_) => {
                return refuse("Pulumi holds numbers as doubles, which would round this integer (past 2^53)");
            }
            &Node::Float(value) if value.is_finite() => self.out.double(kind::NUMBER, value),
            Node::Float(_) => return refuse("it is not a finite number"),
            Node::Text(text) if self.out.0.len() + text.len() > MAX_MESSAGE => return refuse(too_large()),
            Node::Text(text) if is_unknown_marker(text) => {
                return refuse("this text is Pulumi's marker for an unknown");
            }
            Node::Text(text) => self.out.bytes(kind::TEXT, text.as_bytes()),
            Node::Unknown(_) => self.out.bytes(kind::TEXT, UNKNOWN.as_bytes()),
            Node::Bytes(_) | Node::Asset(..) | Node::Resource(_) => return self.special(node),
            other => return refuse(format!("it is {}", other.kind())),
        }
        Ok(())
    }

    fn special<'a>(&mut self, node: &'a Node) -> Outcome<'a> {
        let object = self.out.open(kind::OBJECT);
        match node {
            Node::Bytes(bytes) => {
                self.raw_entry(signature::KEY, signature::BYTES);
                self.raw_entry("value", &base64::prelude::BASE64_STANDARD.encode(bytes));
            }
            Node::Asset(kind, parts) => {
                self.raw_entry(
                    signature::KEY,
                    if *kind == AssetKind::Asset { signature::ASSET } else { signature::ARCHIVE },
                );
                self.entries(&parts.items)?;
            }
            Node::Resource(resource) => {
                let identity = resource.identity();
                self.raw_entry(signature::KEY, signature::RESOURCE);
                self.raw_entry("urn", &identity.urn);
                if !identity.id.is_null() {
                    // An empty id also means unknown, but the engine cannot call a provider's method with it.
                    self.raw_entry("id", identity.id.as_str().unwrap_or(UNKNOWN));
                }
            }
            _ => unreachable!("`leaf` sends only special values here"),
        }
        self.out.close(object);
        Ok(())
    }
}
