//! The stack's config, read by type.

pub(crate) mod files;

use std::fmt;
use std::sync::Arc;

use crate::error::suggestion;
use crate::program::state::Run;
use crate::typing::annotate::{Pass, annotate, from_json};
use crate::typing::check::{self, Mode};
use crate::typing::decode::Declared;
use crate::typing::object::{Defaults, object};
use crate::typing::shape::{Field, Shape, Source, Type};
use crate::value::node::Node;
use crate::value::text::Text;
use crate::{Error, IntoValue, Output, PulumiValue, Result};

/// The config of one namespace. Get it from [`Context::config`](crate::Context::config).
///
/// A key that was set with `--secret` can be read only as a secret. Errors name the key and the command that sets it,
/// and never the value.
#[derive(Clone)]
pub struct Config {
    run: Arc<Run>,
    namespace: String,
}

impl Config {
    pub(crate) fn of_project(run: &Arc<Run>) -> Self {
        Self { run: run.clone(), namespace: run.deployment.project.clone() }
    }

    /// The config of another namespace, such as `gcp`.
    pub fn namespace(&self, namespace: impl Into<String>) -> Self {
        Self { run: self.run.clone(), namespace: namespace.into() }
    }

    /// The value of `key`, which must be set.
    #[track_caller]
    pub fn require<T: PulumiValue>(&self, key: &str) -> Result<T> {
        Ok(T::from_node(&self.one(key, const { Field::of(&T::TYPE) })?, false))
    }

    /// The value of `key`, if it is set.
    #[track_caller]
    pub fn get<T: PulumiValue>(&self, key: &str) -> Result<Option<T>> {
        self.require(key)
    }

    /// The value of `key`, or `default` if it is not set.
    #[track_caller]
    pub fn get_or<T: PulumiValue>(&self, key: &str, default: impl IntoValue<Form = T>) -> Result<T> {
        self.get(key)?.map_or_else(|| check::read(&default.to_node()), Ok)
    }

    /// The value of `key`, which must be set, as a secret.
    #[track_caller]
    pub fn require_secret<T: PulumiValue>(&self, key: &str) -> Result<Output<T>> {
        Ok(Output::of(self.one(key, const { Field::secret(&Output::<T>::TYPE) })?.secret_if(true)))
    }

    /// The value of `key` as a secret, if it is set.
    #[track_caller]
    pub fn get_secret<T: PulumiValue>(&self, key: &str) -> Result<Option<Output<T>>> {
        let value = self.one(key, const { Field::secret(&Option::<Output<T>>::TYPE) })?;
        Ok((!value.is_null()).then(|| Output::of(value.secret_if(true))))
    }

    /// A whole struct, with one key per field under its wire name. Every missing and mistyped key is reported at once.
    ///
    /// A field that takes a secret key must be an `Output`, or a [`Secret`](crate::Secret).
    #[track_caller]
    pub fn read<S: Declared>(&self) -> Result<S> {
        Ok(S::from_node(&self.all(S::SHAPE)?, false))
    }

    #[track_caller]
    fn one(&self, key: &str, field: Field) -> Result<Node> {
        match self.load(key, &field) {
            Ok(value) => Ok(value),
            Err(problems) => Err(report(&problems)),
        }
    }

    #[track_caller]
    fn all(&self, shape: &'static Shape) -> Result<Node> {
        let (fields, mut problems) = (shape.fields(), Vec::new());
        let settings = object(fields, Defaults::All, &mut |index| {
            self.load(fields[index].wire, &fields[index]).unwrap_or_else(|found| {
                problems.extend(found);
                Node::Null
            })
        });
        problems.extend(settings.take_failure().map(|error| error.message().to_owned()));
        if problems.is_empty() { Ok(settings) } else { Err(report(&problems)) }
    }

    fn load(&self, key: &str, field: &Field) -> Result<Node, Vec<String>> {
        let config = &self.run.deployment.config;
        let full_key = format!("{}:{key}", self.namespace);
        let setting = config.get(&full_key);
        let secret = field.is_secret() || setting.is_some_and(|setting| setting.secret);
        let value = match setting.map(|setting| setting.text.as_deref()) {
            None if !matches!(field.source, Source::Given) => return Ok(Node::Null),
            None => Node::Null,
            Some(_) if secret && !keeps_secrets(field.ty) => {
                let advice = match field.wire {
                    "" => "read it with `require_secret` or `get_secret`".to_owned(),
                    _ => format!("declare the field `{}` as an `Output` or a `Secret`", field.name),
                };
                return Err(vec![format!("`{full_key}` is a secret, so {advice}")]);
            }
            Some(None) if !matches!(field.ty, Type::Output(_) | Type::Optional(Type::Output(_))) => {
                return Err(vec![format!(
                    "`{full_key}` is encrypted, and an offline plan can hold it only as an `Output`"
                )]);
            }
            Some(None) => Node::UNKNOWN,
            Some(Some(text)) => parse(text, field.ty),
        };
        let value = value.clone().secret_if(secret && !value.is_null());
        let short_key = if self.namespace == self.run.deployment.project { key } else { &full_key };
        let describe = |problem: check::Problem| {
            let inside = &problem.path[full_key.len()..];
            let near = match setting {
                None => suggestion(
                    key,
                    config.keys().filter_map(|known| known.strip_prefix(&full_key[..full_key.len() - key.len()])),
                ),
                Some(_) => String::new(),
            };
            let command =
                set_command(short_key, inside, secret, problem.complaint.starts_with(check::UNKNOWN_PROPERTY));
            format!("`{full_key}{inside}` {}{near}\n    {command}", problem.complaint)
        };
        let problems: Vec<_> =
            check::problems(&value, field.ty, Mode::Load, &full_key).into_iter().map(describe).collect();
        if problems.is_empty() { Ok(annotate(&value, field.ty, Pass::Input)) } else { Err(problems) }
    }
}

fn keeps_secrets(ty: &Type) -> bool {
    match ty {
        Type::Optional(inner) => keeps_secrets(inner),
        other => matches!(other, Type::Output(_) | Type::Secret(_)),
    }
}

fn parse(text: &str, ty: &Type) -> Node {
    let text = Node::Text(Text::from(text));
    match ty.core() {
        Type::Any | Type::Json => text.as_str().and_then(from_json).unwrap_or(text),
        _ => annotate(&text, ty, Pass::Parse),
    }
}

/// The command that fixes a key, or the part `inside` it.
fn set_command(key: &str, inside: &str, secret: bool, remove: bool) -> String {
    // A key inside a secret is hidden, so the whole value has to be set again.
    let inside = if inside.contains("[*]") { "" } else { inside };
    let target = format!("{key}{inside}");
    let plain = |c: char| c.is_ascii_alphanumeric() || "_-:./".contains(c);
    let target = if target.chars().all(plain) { target } else { format!("'{}'", target.replace('\'', r"'\''")) };
    let path = if inside.is_empty() { "" } else { "--path " };
    match remove && !inside.is_empty() {
        true => format!("pulumi config rm {path}{target}"),
        false => format!("pulumi config set {}{path}{target} <value>", if secret { "--secret " } else { "" }),
    }
}

#[track_caller]
fn report(problems: &[String]) -> Error {
    match problems {
        [problem] => Error::new(format_args!("the config key {problem}")),
        _ => Error::new(format_args!("the config has {} problems:\n  {}", problems.len(), problems.join("\n  "))),
    }
}

/// Lists the keys, and no values.
impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = format!("{}:", self.namespace);
        let keys: Vec<_> = self.run.deployment.config.keys().filter_map(|key| key.strip_prefix(&prefix)).collect();
        f.debug_struct("Config").field("namespace", &self.namespace).field("keys", &keys).finish()
    }
}
