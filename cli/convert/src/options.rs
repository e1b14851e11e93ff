//! The options of resources and functions.

use std::time::Duration;

use pulumi_args_codegen::field_name;

use crate::Purpose;
use crate::code::{Code, code};
use crate::diagnostic::Result;
use crate::program::{Converter, Statement};
use crate::syntax::{Entry, Expr, Kind};
use crate::types::Type;
use crate::value::{Form, Hold, Value};

/// Longer options get a statement of their own.
const INLINE_WIDTH: usize = 36;

impl<'a> Converter<'a> {
    /// The first argument of a constructor or a function. It has to be converted last, just before its statement.
    pub fn scope(&mut self, options: &'a [Entry]) -> Result<Code> {
        let mut calls = Vec::new();
        for option in options.iter().filter(|option| !option.value.is_null()) {
            calls.extend(self.option(option)?);
        }
        let context = Code::variable("ctx");
        let options = match &calls[..] {
            [] => return Ok(code!["&", context]),
            [(method, parent)] if method == "parent" => return Ok(parent[0].clone()),
            _ => calls.into_iter().fold(context.method("options", []), |all, (name, given)| all.method(name, given)),
        };
        if options.width() <= INLINE_WIDTH {
            return Ok(code!["&", options]);
        }
        self.statements.push(Statement { variable: Some("options".into()), code: options, has_effect: false });
        Ok(code!["&", Code::variable("options")])
    }

    /// The methods that set an option, with their arguments.
    fn option(&mut self, option: &'a Entry) -> Result<Vec<(String, Vec<Code>)>> {
        let (key, value) = (option.key.as_str(), &option.value);
        let (method, arguments) = match key {
            "parent" => (key, vec![self.parent(value)?]),
            "provider" | "deletedWith" => (key, vec![self.resource_option(value)?.lent()]),
            "providers" => {
                let providers = match &self.see_through(value)?.kind {
                    Kind::Object(entries) => entries.iter().map(|entry| &entry.value).collect(),
                    _ => Vec::from_iter(self.items(value)?),
                };
                ("provider", self.each(providers, |this, provider| Ok(this.resource_option(provider)?.lent()))?)
            }
            "dependsOn" | "replaceWith" => {
                let items = self.items(value)?;
                let mut resources = self.each(items, Self::resource_option)?;
                let list = match resources.len() {
                    0 => None,
                    1 => Some(resources.remove(0).lent()),
                    _ => Some(Code::list("list![", resources.into_iter().map(|each| each.code).collect(), "]")),
                };
                (key, Vec::from_iter(list))
            }
            "protect" | "retainOnDelete" | "deleteBeforeReplace" => (key, vec![self.known(value, &Type::Bool)?.code]),
            "version" | "pluginDownloadURL" | "pluginDownloadUrl" => {
                (key, vec![self.known(value, &Type::String)?.lent()])
            }
            "import" => (key, vec![self.input(value, &Type::String)?.lent()]),
            "replacementTrigger" => (key, vec![self.input(value, &Type::Any)?.lent()]),
            "aliases" => {
                let aliases = self.items(value)?;
                ("alias", self.each(aliases, Self::alias)?)
            }
            "ignoreChanges" | "replaceOnChanges" | "hideDiffs" | "additionalSecretOutputs" => {
                let paths = self.items(value)?.iter().map(|path| Ok(Code::string(&property_path(path)?)));
                let paths = paths.collect::<Result<Vec<_>>>()?;
                let method = if key == "additionalSecretOutputs" { "secretOutputs" } else { key };
                (method, if paths.is_empty() { paths } else { vec![Code::list("[", paths, "]")] })
            }
            "envVarMappings" => {
                let entries = self.entries(value)?;
                return self.each(entries, |this, entry| {
                    let target = this.known(&entry.value, &Type::String)?.lent();
                    Ok(("env_var_mapping".to_owned(), vec![Code::string(&entry.key), target]))
                });
            }
            "customTimeouts" => return self.entries(value)?.iter().map(timeout).collect(),
            _ => return option.span.unsupported(format_args!("the option `{key}`")),
        };
        Ok(arguments.into_iter().map(|argument| (field_name(method), vec![argument])).collect())
    }

    fn resource_option(&mut self, expr: &'a Expr) -> Result<Value> {
        if let (Kind::Variable(name), Purpose::Import(_)) = (&expr.kind, self.purpose)
            && !self.is_declared(name)
        {
            let variable = field_name(name);
            self.expected.insert(variable.clone());
            return Ok(Value::new(variable, Type::OtherResource, Form::Plain, Hold::Place));
        }
        match self.value(expr)?.required() {
            value if value.ty.is_resource() => Ok(value),
            value if value.ty == Type::StackReference => expr.span.unsupported("a stack reference as an option"),
            value => expr.span.refuse(format!("expected a resource, not {}", value.ty)),
        }
    }

    fn parent(&mut self, expr: &'a Expr) -> Result<Code> {
        match self.resource_option(expr)? {
            parent if parent.is_plain() => Ok(parent.borrowed()),
            _ => expr.span.unsupported("a parent that is an output"),
        }
    }

    fn alias(&mut self, expr: &'a Expr) -> Result<Code> {
        let Kind::Object(entries) = &self.see_through(expr)?.kind else {
            return Ok(Code::call("Alias::urn", [self.input(expr, &Type::String)?.lent()]));
        };
        entries.iter().try_fold(Code::from("Alias::new()"), |alias, entry| {
            Ok(match (entry.key.as_str(), &entry.value.kind) {
                ("noParent", Kind::Bool(true)) => alias.method("no_parent", []),
                ("noParent", Kind::Bool(false)) => alias,
                ("parent", _) => alias.method("parent", [self.parent(&entry.value)?]),
                ("type", _) => alias.method("token", [self.known(&entry.value, &Type::String)?.lent()]),
                (key @ ("name" | "stack" | "project"), _) => {
                    alias.method(key, [self.known(&entry.value, &Type::String)?.lent()])
                }
                (key, _) => return entry.span.unsupported(format_args!("this `{key}` of an alias")),
            })
        })
    }
}

fn timeout(entry: &Entry) -> Result<(String, Vec<Code>)> {
    if !["create", "update", "delete", "read"].contains(&&*entry.key) {
        return entry.span.refuse(format!("there is no `{}` timeout", entry.key));
    }
    let Kind::Text(text) = &entry.value.kind else { return entry.value.span.unsupported("a computed timeout") };
    let limit =
        humantime::parse_duration(text).map_err(|_| entry.value.span.problem("expected a time such as `5m30s`"))?;
    let units = [("hours", 3_600_000), ("mins", 60_000), ("secs", 1_000)].into_iter();
    let mut exact =
        units.filter(|(_, size)| limit >= Duration::from_secs(1) && limit.as_millis().is_multiple_of(*size));
    let (unit, size) = exact.next().unwrap_or(("millis", 1));
    let limit = code![Code::imported("std::time::Duration"), format!("::from_{unit}({})", limit.as_millis() / size)];
    Ok((format!("{}_timeout", entry.key), vec![limit]))
}

/// PCL writes a path as an expression, such as `rules[0].name`.
fn property_path(expr: &Expr) -> Result<String> {
    let is_word = |key: &str| !key.is_empty() && key.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    match &expr.kind {
        Kind::Text(path) | Kind::Variable(path) => Ok(path.clone()),
        Kind::Splat(base) => Ok(property_path(base)? + "[*]"),
        Kind::Index(base, key) => Ok(property_path(base)?
            + &match &key.kind {
                Kind::Text(key) if is_word(key) => format!(".{key}"),
                Kind::Text(key) => format!("[\"{}\"]", key.replace('"', "\\\"")),
                Kind::Number(index) => format!("[{index}]"),
                _ => return key.span.refuse("expected a literal key"),
            }),
        _ => expr.span.refuse("expected a property path"),
    }
}
