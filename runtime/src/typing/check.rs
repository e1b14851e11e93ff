//! Checks a value against a type. Messages name kinds and paths, never values.

use std::fmt::Write;
use std::panic::Location;

use super::annotate::{Pass, annotate};
use super::decode::PulumiValue;
use super::shape::{Field, Kind, Source, Type};
use super::table::tag_of;
use crate::error::suggestion;
use crate::value::asset::AssetKind;
use crate::value::node::Node;
use crate::value::path::{self, Step};
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Only what making the Rust value needs: outputs inside stay unread, and extra properties are ignored.
    Read,
    /// A user's own data: everything is checked, and an extra property is a mistake.
    Load,
    /// Only the kind of the value on top.
    Top,
}

pub(crate) const UNKNOWN_PROPERTY: &str = "is not a known property";

pub(crate) struct Problem {
    pub path: String,
    /// What is wrong, as the rest of a sentence.
    pub complaint: String,
    pub missing: bool,
}

impl Problem {
    pub fn sentence(&self) -> String {
        match self.path.as_str() {
            "" => format!("the value {}", self.complaint),
            path => format!("`{path}` {}", self.complaint),
        }
    }
}

/// Everything wrong with `node` as a `ty`, under paths that begin with `start`.
pub(crate) fn problems(node: &Node, ty: &Type, mode: Mode, start: &str) -> Vec<Problem> {
    let mut checker = Checker { mode, start, steps: Vec::new(), problems: Vec::new(), limit: 100 };
    checker.check(node, ty, false);
    checker.problems
}

fn passes(node: &Node, ty: &Type, mode: Mode) -> bool {
    let mut checker = Checker { mode, start: "", steps: Vec::new(), problems: Vec::new(), limit: 1 };
    checker.check(node, ty, false);
    checker.problems.is_empty()
}

pub(crate) fn summary(problems: &[Problem]) -> String {
    problems.iter().map(Problem::sentence).collect::<Vec<_>>().join("; ")
}

#[track_caller]
pub(crate) fn read<T: PulumiValue>(node: &Node) -> Result<T> {
    match problems(node, &T::TYPE, Mode::Read, "").as_slice() {
        [] => Ok(T::from_node(node, false)),
        found => Err(Error::unplaced(summary(found)).or_at(Location::caller())),
    }
}

/// A user's data as a `ty`, with the defaults and secret marks that the type declares.
pub(crate) fn load(node: &Node, ty: &Type) -> Result<Node, String> {
    match problems(node, ty, Mode::Load, "").as_slice() {
        [] => Ok(annotate(node, ty, Pass::Input)),
        found => Err(summary(found)),
    }
}

/// Which member of a union `node` is.
pub(crate) fn member(node: &Node, tag: Option<&str>, members: &[Type]) -> Option<usize> {
    if let Some(tag) = tag {
        let tagged = |shape| tag_of(shape, tag).is_some_and(|value| value.matches(node.get(tag)));
        return members.iter().position(|member| matches!(member, Type::Declared(shape) if tagged(shape())));
    }
    let candidates: Vec<_> = (0..members.len()).filter(|&index| passes(node, &members[index], Mode::Top)).collect();
    if candidates.len() < 2 {
        return candidates.first().copied();
    }
    // Text that names an enum member is that member, and an object is the member that knows all of its properties.
    let rank = |&index: &usize| match members[index].fields() {
        Some(fields) => node.entries().iter().filter(|(key, _)| !fields.iter().any(|f| f.wire == &**key)).count(),
        None => usize::from(matches!(members[index], Type::Text | Type::Any | Type::Json)),
    };
    let mut ranked = candidates;
    ranked.sort_by_key(rank);
    ranked.iter().copied().find(|&index| passes(node, &members[index], Mode::Read)).or(ranked.first().copied())
}

struct Checker<'a> {
    mode: Mode,
    start: &'a str,
    steps: Vec<Step<'a>>,
    problems: Vec<Problem>,
    limit: usize,
}

impl<'a> Checker<'a> {
    fn complain(&mut self, complaint: String, missing: bool) {
        if self.problems.len() < self.limit {
            self.problems.push(Problem {
                path: path::joined(self.start, self.steps.iter().copied()),
                complaint,
                missing,
            });
        }
    }

    fn child(&mut self, step: Step<'a>, node: &'a Node, ty: &Type, secret: bool) {
        if self.mode != Mode::Top && self.problems.len() < self.limit {
            self.steps.push(step);
            self.check(node, ty, secret);
            self.steps.pop();
        }
    }

    fn check(&mut self, node: &'a Node, mut ty: &Type, secret: bool) {
        let secret = secret || node.is_secret();
        let later = matches!(node.bare(), Node::Unknown(_) | Node::Pending(..) | Node::Failed(_));
        loop {
            ty = match ty {
                Type::Optional(_) if node.is_null() => return,
                Type::Output(_) if later || (self.mode == Mode::Read && !node.is_null()) => return,
                Type::Optional(inner) | Type::Output(inner) | Type::Secret(inner) => inner,
                _ => break,
            };
        }
        if !self.accepts(node, ty, secret) {
            self.mismatch(node, ty);
        }
    }

    /// Whether the top of `node` is a `ty`. Problems further in are recorded on the way.
    fn accepts(&mut self, node: &'a Node, ty: &Type, secret: bool) -> bool {
        match (ty, node.bare()) {
            (Type::Any, _)
            | (Type::Bool, Node::Bool(_))
            | (Type::Float, Node::Integer(_) | Node::Float(_))
            | (Type::Text, Node::Text(_))
            | (Type::Json, Node::Null | Node::Bool(_) | Node::Integer(_) | Node::Float(_) | Node::Text(_))
            | (Type::Asset, Node::Asset(..))
            | (Type::Archive, Node::Asset(AssetKind::Archive, _))
            | (Type::Resource, Node::Resource(_))
            | (Type::Opaque, Node::Opaque(_)) => true,
            // It can be passed on to another resource, though no `String` can hold it.
            (Type::Text, Node::Bytes(_)) => self.mode == Mode::Top,
            (&Type::Integer { bits, signed }, _) => node.as_integer().is_some_and(|n| range(bits, signed).contains(&n)),
            (&Type::List(element) | element @ Type::Json, Node::List(list)) => {
                for (index, item) in list.items.iter().enumerate() {
                    self.child(Step::Index(index), item, element, secret);
                }
                true
            }
            (Type::Tuple(types), Node::List(list)) if types.len() == list.items.len() => {
                for (index, item) in list.items.iter().enumerate() {
                    self.child(Step::Index(index), item, &types[index], secret);
                }
                true
            }
            (&Type::Map(element) | element @ Type::Json, Node::Map(map)) => {
                for (key, value) in map.items.iter().filter(|entry| !entry.1.is_null()) {
                    self.child(Step::data_key(key, secret), value, element, secret);
                }
                true
            }
            (Type::Either(members), _) => self.union(node, None, *members, secret),
            (Type::Declared(shape), bare) => match (&shape().kind, bare) {
                (Kind::Object(_), Node::Map(_)) => self.object(node, shape().fields(), secret),
                (Kind::Resource(_), Node::Resource(_)) => true,
                (Kind::Enum(members), _) => members.iter().any(|member| member.matches(node)),
                (&Kind::Union(tag, members), _) => self.union(node, tag, members, secret),
                _ => false,
            },
            _ => false,
        }
    }

    fn union(&mut self, node: &'a Node, tag: Option<&str>, members: &[Type], secret: bool) -> bool {
        if self.mode == Mode::Top && tag.is_some() {
            return matches!(node.bare(), Node::Map(_));
        }
        member(node, tag, members).inspect(|&index| self.check(node, &members[index], secret)).is_some()
    }

    fn object(&mut self, node: &'a Node, fields: &'static [Field], secret: bool) -> bool {
        for field in fields {
            let value = node.get(field.wire);
            match field.source {
                Source::Constant(constant) if value.is_null() || constant.matches(value) => {}
                Source::Constant(constant) if self.mode != Mode::Top => {
                    self.complain_at(Step::Key(field.wire), format!("must be {:?}", constant.node()));
                }
                Source::Default(_) | Source::Computed(_) if value.is_null() && self.mode == Mode::Load => {}
                _ => self.child(Step::Key(field.wire), value, field.ty, secret || field.secret),
            }
        }
        if self.mode == Mode::Load {
            for (key, _) in node.entries().iter().filter(|(key, _)| !fields.iter().any(|field| field.wire == &**key)) {
                let hint = if secret { String::new() } else { suggestion(key, fields.iter().map(|field| field.wire)) };
                self.complain_at(Step::data_key(key, secret), format!("{UNKNOWN_PROPERTY}{hint}"));
            }
        }
        true
    }

    fn complain_at(&mut self, step: Step<'a>, complaint: String) {
        self.steps.push(step);
        self.complain(complaint, false);
        self.steps.pop();
    }

    fn mismatch(&mut self, node: &Node, ty: &Type) {
        let wanted = wanted(ty);
        let complaint = match (ty, node.bare()) {
            (_, Node::Null) => format!("is missing: it must be {wanted}"),
            (_, Node::Failed(failure)) => format!("has failed: {}", failure.error.message()),
            (&Type::Integer { bits, signed }, Node::Integer(_) | Node::Float(_)) => {
                let range = range(bits, signed);
                format!("must be a whole number from {} to {}", range.start(), range.end())
            }
            (Type::Declared(shape), _) if matches!(shape().kind, Kind::Enum(_) | Kind::Union(Some(_), _)) => {
                format!("must be {wanted}")
            }
            _ => format!("must be {wanted}, not {}", node.kind()),
        };
        self.complain(complaint, node.is_null());
    }
}

fn range(bits: u32, signed: bool) -> std::ops::RangeInclusive<i128> {
    if signed { -(1 << (bits - 1))..=(1 << (bits - 1)) - 1 } else { 0..=(1 << bits) - 1 }
}

/// A type in words.
pub(crate) fn wanted(ty: &Type) -> String {
    const MOST_LISTED: usize = 12;
    fn one_of(choices: impl Iterator<Item = String>) -> String {
        let choices: Vec<_> = choices.collect();
        let mut listed = choices[..choices.len().min(MOST_LISTED)].join(" or ");
        if choices.len() > MOST_LISTED {
            let _ = write!(listed, " or {} more", choices.len() - MOST_LISTED);
        }
        listed
    }
    match ty {
        Type::Optional(inner) | Type::Output(inner) | Type::Secret(inner) => wanted(inner),
        Type::Any => "any value".into(),
        Type::Json => "plain data".into(),
        Type::Bool => "a boolean".into(),
        Type::Integer { .. } => "a whole number".into(),
        Type::Float => "a number".into(),
        Type::Text => "text".into(),
        Type::List(_) => "a list".into(),
        Type::Tuple(types) => format!("a list of {}", types.len()),
        Type::Map(_) => "a map".into(),
        Type::Asset => "an asset".into(),
        Type::Archive => "an archive".into(),
        Type::Resource => "a resource".into(),
        Type::Opaque => "an `Opaque` Rust value".into(),
        Type::Either(members) => one_of(members.iter().map(wanted)),
        Type::Declared(shape) => match shape().kind {
            Kind::Object(_) => format!("an object (`{}`)", shape().name),
            Kind::Resource(_) => format!("a resource (`{}`)", shape().name),
            Kind::Enum(members) => one_of(members.iter().map(|member| format!("{:?}", member.node()))),
            Kind::Union(None, members) => one_of(members.iter().map(wanted)),
            Kind::Union(Some(tag), members) => {
                let tags = members.iter().filter_map(|member| match member {
                    Type::Declared(shape) => Some(format!("{:?}", tag_of(shape(), tag)?.node())),
                    _ => None,
                });
                format!("an object whose `{tag}` is {}", one_of(tags))
            }
        },
    }
}
