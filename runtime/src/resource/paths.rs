//! Checks the property paths in options against a resource's shape. The engine accepts a wrong one with no effect.

use super::declaration::{Declaration, Role};
use crate::error::{Place, suggestion};
use crate::typing::check::wanted;
use crate::typing::shape::{Field, Type};
use crate::value::path::{self, Step};
use crate::value::text::Text;
use crate::wire::messages::Register;
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PathOption {
    IgnoreChanges,
    ReplaceOnChanges,
    HideDiffs,
    SecretOutputs,
}

#[derive(Clone)]
pub(crate) struct Path {
    pub option: PathOption,
    pub text: Text,
    pub place: Place,
}

#[derive(Clone, PartialEq)]
enum Segment {
    Key(String),
    Index(usize),
    Every,
}

impl Segment {
    fn step(&self) -> Step<'_> {
        match self {
            Self::Key(key) => Step::Key(key),
            Self::Index(index) => Step::Index(*index),
            Self::Every => Step::Every,
        }
    }
}

/// A path that has been checked, in wire names.
pub(crate) struct Checked(PathOption, Text);

impl Checked {
    pub fn add_to(self, request: &mut Register) {
        let list = match self.0 {
            PathOption::IgnoreChanges => &mut request.ignore_changes,
            PathOption::ReplaceOnChanges => &mut request.replace_on_changes,
            PathOption::HideDiffs => &mut request.hide_diffs,
            PathOption::SecretOutputs => &mut request.secret_outputs,
        };
        if !list.iter().any(|path| path.as_str() == self.1.as_str()) {
            list.push(self.1);
        }
    }
}

impl Path {
    /// `declaration` is `None` for a resource that a provider declared, of which only the syntax can be checked.
    pub fn check(&self, declaration: Option<&Declaration>, label: &dyn Fn() -> String) -> Result<Vec<Checked>> {
        let name = ["ignore_changes", "replace_on_changes", "hide_diffs", "secret_outputs"][self.option as usize];
        let refuse = |why| Error::unplaced(format!("{}: `{}` in `{name}` {why}", label(), self.text)).or_at(self.place);
        let paths = self.translated(declaration).map_err(refuse)?;
        Ok(paths.into_iter().map(|path| Checked(self.option, path)).collect())
    }

    fn translated(&self, declaration: Option<&Declaration>) -> Result<Vec<Text>, String> {
        let given = parse(&self.text).ok_or("is not a property path such as `a.b[0][\"c.d\"]` or `a[*].b`")?;
        let Some(declaration) = declaration else { return Ok(vec![self.text.clone()]) };
        if declaration.role == Role::Component && self.option != PathOption::HideDiffs {
            return Err("would have no effect on a component; set it on the resources inside".into());
        }
        let (inputs, outputs) = (declaration.inputs.fields(), declaration.outputs.fields());
        let mut segments = given.clone();
        match self.option {
            PathOption::SecretOutputs => {
                if matches!(&given[0], Segment::Key(key) if key == "id" || key == "urn") {
                    return Err("cannot be secret: the engine stores ids and URNs in the clear".into());
                }
                // A provider may return an input as an output that its schema does not list.
                resolve_in(outputs, &mut segments)
                    .or_else(|miss| resolve_in(inputs, &mut segments).map_err(|_| miss))?;
                return Ok(match &segments[0] {
                    Segment::Key(key) => vec![key.as_str().into()],
                    _ => outputs
                        .iter()
                        .filter(|field| field.is_property())
                        .map(|field| Text::Static(field.wire))
                        .collect(),
                });
            }
            PathOption::IgnoreChanges => {
                resolve_in(inputs, &mut segments).map_err(|miss| match resolve_in(outputs, &mut given.clone()) {
                    Ok(()) => "names an output, and only changes to inputs can be ignored".to_owned(),
                    Err(_) => miss,
                })?
            }
            _ => resolve_in(inputs, &mut segments)
                .or_else(|miss| resolve_in(outputs, &mut segments).map_err(|_| miss))?,
        }
        Ok(vec![if segments == given {
            self.text.clone()
        } else {
            path::joined("", segments.iter().map(Segment::step)).into()
        }])
    }
}

fn parse(mut rest: &str) -> Option<Vec<Segment>> {
    let key = |key: &str| if key == "*" { Segment::Every } else { Segment::Key(key.to_owned()) };
    let mut segments = Vec::new();
    while !rest.is_empty() {
        let (segment, after) = if let Some(quoted) = rest.strip_prefix("[\"") {
            let (end, _) = quoted.match_indices('"').find(|(at, _)| !quoted[..*at].ends_with('\\'))?;
            (key(&quoted[..end].replace("\\\"", "\"")), quoted[end + 1..].strip_prefix(']')?)
        } else if let Some(bracketed) = rest.strip_prefix('[') {
            let (index, after) = bracketed.split_once(']')?;
            (if index == "*" { Segment::Every } else { Segment::Index(index.parse().ok()?) }, after)
        } else {
            let named = if segments.is_empty() { rest } else { rest.strip_prefix('.')? };
            let (name, after) = named.split_at(named.find(['.', '[']).unwrap_or(named.len()));
            (key(Some(name).filter(|name| !name.is_empty() && name.trim() == *name)?), after)
        };
        segments.push(segment);
        rest = after;
    }
    (!segments.is_empty()).then_some(segments)
}

/// Rewrites `segments` to wire names if they lead somewhere in `fields`, and otherwise leaves them as they are.
fn resolve_in(fields: &'static [Field], segments: &mut [Segment]) -> Result<(), String> {
    let [first, rest @ ..] = segments else { return Ok(()) };
    let properties = || fields.iter().filter(|field| field.is_property());
    match first {
        Segment::Index(_) => Err("indexes an object, which is not a list".into()),
        Segment::Every if rest.is_empty() => Ok(()),
        Segment::Every => first_success(properties().map(|field| field.ty), rest),
        Segment::Key(key) => {
            let found =
                properties().find(|field| field.wire == key).or_else(|| properties().find(|field| field.name == key));
            let field = found.ok_or_else(|| {
                let spelling = |field: &Field| if key.contains('_') { field.name } else { field.wire };
                format!("names no property: there is no `{key}`{}", suggestion(key, properties().map(spelling)))
            })?;
            resolve(field.ty, rest)?;
            *key = field.wire.to_owned();
            Ok(())
        }
    }
}

fn resolve(ty: &Type, segments: &mut [Segment]) -> Result<(), String> {
    if let Some(fields) = ty.fields() {
        return resolve_in(fields, segments);
    }
    if let Some(members) = ty.members() {
        return first_success(members.iter(), segments);
    }
    match (ty.core(), segments) {
        (_, []) | (Type::Any | Type::Json, _) => Ok(()),
        (Type::List(element), [Segment::Index(_) | Segment::Every, rest @ ..])
        | (Type::Map(element), [Segment::Key(_) | Segment::Every, rest @ ..]) => resolve(element, rest),
        (Type::List(_), [Segment::Key(key), ..]) => {
            Err(format!("needs `[*]` or an index before `{key}`, since that is in a list"))
        }
        (Type::Map(_), _) => Err("indexes a map, whose keys are written `[\"key\"]`".into()),
        (leaf, _) => Err(format!("goes inside a property that is {}", wanted(leaf))),
    }
}

fn first_success<'a>(types: impl Iterator<Item = &'a Type>, segments: &mut [Segment]) -> Result<(), String> {
    let mut best = String::from("names no property");
    for ty in types {
        match resolve(ty, segments) {
            Ok(()) => return Ok(()),
            Err(miss) if !best.ends_with('?') => best = miss,
            Err(_) => {}
        }
    }
    Err(best)
}
