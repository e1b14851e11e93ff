//! `config` blocks.

use serde_json::Value as Json;

use crate::Purpose;
use crate::code::{Code, code};
use crate::diagnostic::{Result, Span};
use crate::program::Converter;
use crate::syntax::{Block, Expr, Kind, find, parse_type};
use crate::types::Type;
use crate::value::{Hold, Value};

fn type_from(expr: &Expr, span: Span) -> Result<Type> {
    let (name, arguments) = match &expr.kind {
        Kind::Variable(name) => (name.as_str(), &[][..]),
        Kind::Call(name, arguments) => (name.as_str(), &arguments[..]),
        _ => ("", &[][..]),
    };
    Ok(match (name, arguments) {
        ("string", []) => Type::String,
        ("bool", []) => Type::Bool,
        ("int", []) => Type::Integer,
        ("number", []) => Type::Number,
        ("any" | "dynamic", []) | ("object", [_]) => Type::Any,
        ("list", [element]) => Type::List(Box::new(type_from(element, span)?)),
        ("map", [element]) => Type::Map(Box::new(type_from(element, span)?)),
        ("optional", [inner]) => type_from(inner, span)?.optional_if(true),
        _ => return span.unsupported("config of this type"),
    })
}

/// The type that `Pulumi.yaml` gives a key, by name or by example.
fn type_in_project(setting: &Json) -> Option<Type> {
    let example = if setting.is_object() { setting.get("value").unwrap_or(&setting["default"]) } else { setting };
    match (setting["type"].as_str(), example) {
        (Some("array"), _) => Some(Type::List(Box::new(type_in_project(&setting["items"]).unwrap_or(Type::Any)))),
        (Some("string"), _) | (None, Json::String(_)) => Some(Type::String),
        (Some("integer"), _) => Some(Type::Integer),
        (Some("boolean"), _) | (None, Json::Bool(_)) => Some(Type::Bool),
        (None, Json::Number(_)) => Some(Type::Number),
        _ => None,
    }
}

impl<'a> Converter<'a> {
    pub fn config(&mut self, block: &'a Block) -> Result<Value> {
        block.allow_only(&["default", "description", "nullable", "secret"])?;
        let key = block.logical_name()?;
        let setting = if let Purpose::Project(project) = self.purpose { &project["config"][key] } else { &Json::Null };
        let is_on = |name| find(&block.attributes, name).is_some_and(|on| !matches!(on.kind, Kind::Bool(false)));
        // The YAML converter leaves `secret` out of the block, but the project's settings still have it.
        let is_secret = is_on("secret") || setting["secret"] == true;
        let default = find(&block.attributes, "default");
        let is_optional = default.is_some() || is_on("nullable");
        let default = default.filter(|default| !default.is_null());

        let ty = match (block.labels.get(1), default.map(|default| &default.kind)) {
            (Some(label), _) => type_from(&parse_type(label, block.span)?, block.span)?,
            (None, Some(Kind::Text(_) | Kind::Template(_))) => Type::String,
            (None, Some(Kind::Bool(_))) => Type::Bool,
            (None, Some(Kind::Number(_))) => Type::Number,
            (None, _) => type_in_project(setting).unwrap_or(Type::Any),
        };
        let (is_optional, ty) = (is_optional || ty.is_optional(), ty.present().clone());
        let method =
            [["require", "require_secret"], ["get", "get_secret"]][usize::from(is_optional)][usize::from(is_secret)];
        let read = self.read_config(method, key, &ty);
        let Some(default) = default else {
            return Ok(match (is_secret, is_optional) {
                (false, _) => Value::plain(read, ty.optional_if(is_optional)),
                (true, false) => Value::output(read, ty),
                (true, true) => Value::output(Code::call("Output::new", [read]), ty.optional_if(true)),
            });
        };

        let default = self.input(default, &ty)?;
        if is_secret || !default.is_plain() || default.ty != ty {
            let output = Code::call("Output::new", [read]).method("unwrap_or", [default.lent()]);
            return Ok(Value::output(if is_secret { output.method("as_secret", []) } else { output }, ty));
        }
        let value = match default.hold {
            Hold::Literal | Hold::Place if ty.is_copy() => read.method("unwrap_or", [default.code]),
            _ => read.method("unwrap_or_else", [Code::closure("", default.owned())]),
        };
        Ok(Value::plain(value, ty))
    }

    /// `config.method::<T>("key")?`.
    pub fn read_config(&mut self, method: &str, key: &str, ty: &Type) -> Code {
        let (config, key) = match key.split_once(':') {
            Some((namespace, key)) => (Code::variable("config").method("namespace", [Code::string(namespace)]), key),
            None => (Code::variable("config"), key),
        };
        code![config.method(self.packages.turbofish(method, ty), [Code::string(key)]), "?"]
    }
}
