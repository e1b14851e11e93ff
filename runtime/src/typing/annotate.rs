//! Applies what a type declares to a value that did not come from its builder.

use super::check;
use super::object::{Defaults, object};
use super::shape::{Kind, Type};
use crate::value::node::Node;
use crate::value::serde::read_node;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pass {
    /// Secret marks, for what a provider returned.
    Reply,
    /// Secret marks, defaults and constants, for what a user wrote.
    Input,
    /// Reads text as the type wants it, for config and environment variables, which have only text.
    Parse,
}

pub(crate) fn annotate(node: &Node, ty: &Type, pass: Pass) -> Node {
    match (ty, node) {
        (_, Node::Null) | (Type::Any | Type::Json, _) => node.clone(),
        (_, Node::Marked(marked)) => annotate(&marked.value, ty, pass).marked(&marked.marks),
        (Type::Secret(inner), _) => annotate(node, inner, pass).secret_if(pass != Pass::Parse),
        (Type::Optional(inner) | Type::Output(inner), _) => annotate(node, inner, pass),
        (Type::List(element), Node::List(_)) | (Type::Map(element), Node::Map(_)) => {
            node.with_children(&mut |child| annotate(child, element, pass))
        }
        (Type::Either(members), _) => union(node, None, *members, pass),
        (Type::Declared(shape), _) => match (&shape().kind, node) {
            (Kind::Object(_), Node::Map(_)) if pass == Pass::Input => {
                let fields = shape().fields();
                let value = |index: usize| annotate(node.get(fields[index].wire), fields[index].ty, pass);
                object(fields, Defaults::All, &mut { value })
            }
            (Kind::Object(_), Node::Map(map)) => {
                let fields = shape().fields();
                let entries = map.items.iter().map(|(key, value)| match fields.iter().find(|f| f.wire == &**key) {
                    Some(field) => {
                        let secret = field.secret && pass == Pass::Reply && !value.is_null();
                        (key.clone(), annotate(value, field.ty, pass).secret_if(secret))
                    }
                    None => (key.clone(), value.clone()),
                });
                Node::map(entries.collect())
            }
            (&Kind::Union(tag, members), _) => union(node, tag, members, pass),
            (Kind::Enum(members), _) if members.iter().any(|member| member.matches(node)) => node.clone(),
            _ => parsed(node, ty, pass),
        },
        _ => parsed(node, ty, pass),
    }
}

fn union(node: &Node, tag: Option<&str>, members: &[Type], pass: Pass) -> Node {
    match check::member(node, tag, members) {
        Some(index) => annotate(node, &members[index], pass),
        None => match parsed(node, &Type::Any, pass) {
            text @ Node::Text(_) => text,
            other if node.as_str().is_some() => union(&other, tag, members, pass),
            other => other,
        },
    }
}

/// A value of the wrong kind as the wanted kind, if it reads as one. If not it is left for `check` to report.
fn parsed(node: &Node, ty: &Type, pass: Pass) -> Node {
    match (ty, node) {
        _ if pass != Pass::Parse => node.clone(),
        (Type::Text, Node::Bool(_) | Node::Integer(_) | Node::Float(_)) => Node::text(format!("{node:?}")),
        (Type::Text, _) => node.clone(),
        (_, Node::Text(text)) => match from_json(text) {
            Some(value) if !matches!(value, Node::Text(_) | Node::Null) => annotate(&value, ty, pass),
            _ => node.clone(),
        },
        _ => node.clone(),
    }
}

pub(crate) fn from_json(text: &str) -> Option<Node> {
    let mut json = serde_json::Deserializer::from_str(text);
    read_node(&mut json).ok().filter(|_| json.end().is_ok())
}
