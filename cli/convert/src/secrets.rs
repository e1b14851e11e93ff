//! Keeps an import's secrets out of its code. Each is read from a config key named after its place.

use pulumi_args_codegen::type_name;

use crate::Purpose;
use crate::code::{Code, code};
use crate::diagnostic::Result;
use crate::program::Converter;
use crate::syntax::{Expr, Kind};
use crate::types::Type;
use crate::value::Value;

impl Converter<'_> {
    /// Whether printing `expr`, the value of a secret property, would show something.
    ///
    /// The engine marks only secret text as such, so for lists, maps and numbers the schema's word is all there is.
    pub fn would_leak(&self, expr: &Expr) -> bool {
        let shows_nothing = match &expr.kind {
            Kind::Text(text) => text.is_empty(),
            Kind::List(items) => items.is_empty(),
            Kind::Object(entries) => entries.is_empty(),
            _ => false,
        };
        matches!(self.purpose, Purpose::Import(_)) && !shows_nothing
    }

    pub fn secret_from_config(&mut self, expr: &Expr, ty: &Type, is_plain: bool) -> Result<Value> {
        if matches!(ty, Type::Asset | Type::Archive) {
            return expr.span.unsupported("a secret asset");
        }
        // Read as a `Value`, a password such as `1234` would turn into a number.
        let is_text = match &expr.kind {
            Kind::Call(_, inner) => matches!(inner[..], [Expr { kind: Kind::Text(_), .. }]),
            other => matches!(other, Kind::Text(_)),
        };
        let ty = if is_text && Type::String.fits(ty) { &Type::String } else { ty };
        let variable = self.new_variable(&self.trail.join(" "));
        let mut key = type_name(&variable);
        key[..1].make_ascii_lowercase();
        while self.secrets.contains_key(&key) {
            key.push('X');
        }

        let format = if ty.is_scalar() { "" } else { ", as JSON" };
        self.secrets.insert(key.clone(), format!("{}{format}", self.trail.join(".")));
        let value = if is_plain {
            let read = code!["require::<Secret<", self.packages.rust_type(ty), ">>"];
            let read = Code::variable("config").method(read, [Code::string(&key)]);
            Value::plain(code![read, "?"], ty.clone())
        } else {
            Value::output(self.read_config("require_secret", &key, ty), ty.clone())
        };
        Ok(self.bind(&variable, value, false))
    }
}
