//! The engine's answer about a resource or function, read a field at a time.
//!
//! It is decoded on first use, and a field that is missing or mistyped fails only what uses that field.

use std::sync::{Arc, OnceLock};

use super::urn::Identity;
use crate::engine::Engine;
use crate::output::access::vetted;
use crate::program::state::Run;
use crate::typing::annotate::{Pass, annotate};
use crate::typing::shape::{Field, Kind, Source, Type};
use crate::value::marks::{Marks, Origin};
use crate::value::node::{Node, Why};
use crate::value::path::{self, Step};
use crate::value::text::Text;
use crate::wire::decode;
use crate::wire::messages::PropertyDependencies;
use crate::wire::protobuf::Encoded;

pub struct Reply {
    contents: Contents,
    decoded: OnceLock<Vec<Node>>,
}

pub(super) struct Contents {
    pub run: Arc<Run>,
    pub token: Text,
    /// The resource's name. A function has none.
    pub name: Option<Text>,
    pub fields: &'static [Field],
    pub identity: Option<Identity>,
    pub body: Encoded,
    /// The outputs are under this key of the body.
    pub under: Option<&'static str>,
    pub absent: Absent,
    /// What every field carries.
    pub marks: Marks,
    pub property_dependencies: Vec<PropertyDependencies>,
    pub secret_outputs: Vec<Text>,
}

/// What it means that an output is not in the reply.
pub(super) enum Absent {
    /// It is not known yet, and nor is anything that is left out further in.
    Unknown(Why),
    /// It is not known yet, but what is there is complete.
    UnknownOnTop,
    /// It is the input of the same name, if there is one.
    Input(Node),
}

impl Contents {
    pub fn new(run: &Arc<Run>, token: Text, fields: &'static [Field], absent: Absent, marks: Marks) -> Self {
        Self {
            run: run.clone(),
            token,
            name: None,
            fields,
            identity: None,
            body: Encoded::default(),
            under: None,
            absent,
            marks,
            property_dependencies: Vec::new(),
            secret_outputs: Vec::new(),
        }
    }

    pub fn into_node(self) -> Node {
        Node::Reply(Arc::new(Reply { contents: self, decoded: OnceLock::new() }))
    }

    fn decode(&self) -> Vec<Node> {
        let why = if let Absent::Unknown(why) = self.absent { why } else { Why::NotComputed };
        let body = decode::object(&self.body.0, &self.run, why);
        let outputs = self.under.map_or(&body, |key| body.get(key));
        let mocked = if let Engine::Offline(_) = self.run.engine { " (offline, so only what a mock sets)" } else { "" };
        let owner = Text::from(match &self.name {
            Some(name) => format!("{} `{name}`{mocked}", self.token),
            None => format!("{}{mocked}", self.token),
        });
        self.fields.iter().map(|field| self.field(field, outputs, &owner)).collect()
    }

    fn field(&self, field: &Field, outputs: &Node, owner: &Text) -> Node {
        let (key, value) = match (field.source, &self.identity, outputs.entries()) {
            (Source::Urn, Some(identity), _) => return Node::Text(identity.urn.clone()).marked(&self.marks),
            (Source::Id, Some(identity), _) => ("id", &identity.id),
            _ if matches!(outputs, Node::Failed(_)) => return outputs.clone(),
            // A function that returns one value: an object is the reply itself, and anything else is its only entry.
            (_, _, [_, ..]) if field.wire.is_empty() && field.ty.fields().is_some() && !is_wrapped(outputs, field) => {
                ("", outputs)
            }
            (_, _, [(key, value)]) if field.wire.is_empty() => (key.as_str(), value),
            _ => (field.wire, outputs.get(field.wire)),
        };
        let value = match &self.absent {
            _ if !value.is_null() => value.clone(),
            Absent::Unknown(why) => Node::Unknown(*why).marked(value.top_marks()),
            Absent::UnknownOnTop => Node::UNKNOWN.marked(value.top_marks()),
            Absent::Input(inputs) if matches!(value, Node::Null) => inputs.get(key).clone(),
            Absent::Input(_) => value.clone(),
        };
        // As in Pulumi's other SDKs, a resource in a reply is looked up whether or not it is read. The engine records a
        // provider for that, which would otherwise come and go as a stack changes its language.
        if let (Some(resource), Type::Declared(shape)) = (value.as_resource(), field.ty.core())
            && !matches!(self.run.engine, Engine::Offline(_))
            && resource.args().is_none()
            && matches!(shape().kind, Kind::Resource(_))
        {
            super::function::fetch_state(resource, shape());
        }
        let path = if field.wire.is_empty() { String::new() } else { path::joined("", [Step::Key(key)]) };
        let origin = Origin { owner: owner.clone(), path, partial: matches!(self.absent, Absent::Unknown(_)) };
        let secret = field.is_secret() || self.secret_outputs.iter().any(|name| name.as_str() == key);
        let own = self.property_dependencies.iter().find(|entry| entry.property.as_str() == key);
        vetted(annotate(&value, field.ty, Pass::Reply), field.ty, false, &origin)
            .marked(&Marks::new(secret, own.map(|entry| entry.on.urns.clone()).unwrap_or_default()))
            .marked(&outputs.top_marks().with_origin(None))
            .marked(&self.marks.with_origin(Some(origin)))
    }
}

/// Whether `outputs` holds the one object that `field` wants under a key, as a method's reply does.
fn is_wrapped(outputs: &Node, field: &Field) -> bool {
    let fields = field.ty.fields().unwrap_or_default();
    matches!(outputs.entries(), [(key, _)] if !fields.iter().any(|field| field.wire == key.as_str()))
}

impl Reply {
    pub(crate) fn field(&self, index: usize) -> Node {
        self.decoded.get_or_init(|| self.contents.decode())[index].clone()
    }
}
