//! Expressions in places that want a certain type. Literals take that type, and other values are converted to it.

use pulumi_args_codegen::model::Details;
use serde_json::Value as Json;

use crate::Purpose;
use crate::code::{Code, code};
use crate::diagnostic::{Result, Span};
use crate::packages::deprecated;
use crate::program::Converter;
use crate::syntax::{Entry, Expr, Kind};
use crate::types::{Declared, Type};
use crate::value::{Form, Hold, Value};

/// JSON tells `1` from `1.0`, and Pulumi does not.
pub fn same_scalar(left: &Json, right: &Json) -> bool {
    left == right || (left.is_number() && left.as_f64() == right.as_f64())
}

/// Whether all of these have one Rust type, so that they can share an array.
pub fn are_alike(values: &[Value]) -> bool {
    let alike = |a: &Value, b: &Value| a.ty == b.ty && a.form == b.form && a.hold == b.hold;
    values.iter().all(|value| value.form != Form::Loose && alike(value, &values[0]))
}

impl<'a> Converter<'a> {
    /// `expr` as the input of a required property of type `target`.
    pub fn input(&mut self, expr: &'a Expr, target: &Type) -> Result<Value> {
        self.input_if(true, expr, target)
    }

    /// `expr` as a `target` that is known now.
    pub fn known(&mut self, expr: &'a Expr, target: &Type) -> Result<Value> {
        let value = self.input(expr, target)?;
        if value.is_plain() { Ok(value) } else { expr.span.unsupported("an output where a known value is needed") }
    }

    pub fn input_if(&mut self, is_required: bool, expr: &'a Expr, target: &Type) -> Result<Value> {
        let (is_required, target) = (is_required && !target.is_optional(), target.present());
        if let Some(variable) = self.fitting_variable(expr, target)? {
            return Ok(variable);
        }
        let expr = self.see_through(expr)?;
        match &expr.kind {
            Kind::Null if *target == Type::Any => Ok(Value::literal("()", Type::Null)),
            Kind::Null if !is_required => Ok(Value::loose("Unset".into(), Type::Null)),
            Kind::Null => expr.span.refuse(format!("expected {target}, not null")),
            Kind::Bool(_) | Kind::Number(_) | Kind::Text(_) => self.scalar(expr, target),
            Kind::List(items) => self.list_for(items, target, expr.span),
            Kind::Object(entries) => self.object_for(entries, target, expr.span),
            Kind::Call(name, _) if name == "secret" && matches!(self.purpose, Purpose::Import(_)) => {
                self.secret_from_config(expr, target, false)
            }
            Kind::Call(name, arguments) if name == "secret" && arguments.len() == 1 => {
                let inner = self.input_if(is_required, &arguments[0], target)?;
                Ok(match inner.form {
                    Form::Loose => Value::loose(Code::call("Secret::new", [inner.clone().lent()]), inner.ty),
                    _ => self.secret(inner),
                })
            }
            _ => {
                let value = self.value(expr)?;
                self.coerce(value, target, is_required, expr.span)
            }
        }
    }

    /// The variable that `expr` names, if it holds a list or object literal that suits `target` as it is.
    pub fn fitting_variable(&mut self, expr: &'a Expr, target: &Type) -> Result<Option<Value>> {
        let Kind::Variable(name) = &expr.kind else { return Ok(None) };
        let variable = self.variable(name, expr.span)?;
        Ok(Some(variable).filter(|it| it.form == Form::Loose && it.ty.fits(target) && target.members().is_empty()))
    }

    fn scalar(&mut self, expr: &Expr, target: &Type) -> Result<Value> {
        let parsed = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_finite());
        let value = match (&expr.kind, target) {
            (_, Type::Declared(item) | Type::StringOr(item)) if matches!(item.details, Details::Enum(_)) => {
                match (self.variant(item, expr), target) {
                    (None, Type::StringOr(_)) => return self.scalar(expr, &Type::String),
                    (None, _) => return expr.span.refuse(format!("this is not a value of the enum {target}")),
                    (variant, _) => variant,
                }
            }
            (_, Type::Declared(union)) => return self.scalar_for_union(expr, union),
            (Kind::Text(text), Type::String | Type::Any) => Some(Value::text(text)),
            (Kind::Bool(value), Type::Bool | Type::Any) => Some(Value::literal(value.to_string(), Type::Bool)),
            (Kind::Number(number), Type::Integer | Type::Any) => Some(Value::number(*number)),
            (Kind::Number(number), Type::Number) => Some(Value::float(*number)),
            (Kind::Bool(value), Type::String) => Some(Value::text(&value.to_string())),
            (Kind::Number(number), Type::String) => Some(Value::text(&number.to_string())),
            (Kind::Text(text), Type::Bool) => text.parse::<bool>().ok().map(|_| Value::literal(&**text, Type::Bool)),
            (Kind::Text(text), Type::Integer) => parsed(text).map(Value::number),
            (Kind::Text(text), Type::Number) => parsed(text).map(Value::float),
            _ => None,
        };
        value.filter(|value| value.ty.fits(target)).ok_or_else(|| expr.span.problem(format!("expected {target}")))
    }

    fn variant(&mut self, item: &Declared, expr: &Expr) -> Option<Value> {
        let (Details::Enum(variants), given) = (&item.details, expr.scalar()?) else { return None };
        let variant = variants.iter().find(|variant| same_scalar(&variant.value, &given))?;
        let code = code![self.packages.name(item), "::", &variant.name].needing(deprecated(&variant.deprecation));
        Some(Value::literal(code, Type::Declared(item.clone())))
    }

    /// An enum's member is preferred, then the literal's own type, and only then a conversion.
    fn scalar_for_union(&mut self, expr: &Expr, union: &Declared) -> Result<Value> {
        let own = self.scalar(expr, &Type::Any)?.ty;
        let mut members = union.members();
        members.sort_by_key(|member| (!matches!(member, Type::Declared(_)), *member != own, !own.fits(member)));
        let value = members.iter().find_map(|member| Some((self.scalar(expr, member).ok()?, member)));
        let (value, member) =
            value.ok_or_else(|| expr.span.problem(format!("no member of `{}` takes {own}", union.name)))?;
        Ok(self.as_member(value, member))
    }

    /// A union takes only its members' own types, and none of their other forms.
    pub fn as_member(&mut self, value: Value, member: &Type) -> Value {
        if value.ty == *member && (value.form != Form::Loose || member.as_args().is_some()) {
            return value;
        }
        self.output_of(Value { ty: member.clone(), form: Form::Loose, ..value })
    }

    fn list_for(&mut self, items: &'a [Expr], target: &Type, span: Span) -> Result<Value> {
        let element = match target {
            Type::List(element) => element,
            Type::Any => target,
            _ => {
                let member = target.members().into_iter().find(|member| matches!(member, Type::List(_)));
                let member = member.ok_or_else(|| span.problem(format!("expected {target}, not a list")))?;
                let list = self.list_for(items, &member, span)?;
                return Ok(self.as_member(list, &member));
            }
        };
        let values = self.each(items.iter().enumerate(), |this, (index, item)| {
            this.within(&index.to_string(), |this| this.element(item, element))
        })?;
        let ty = Type::List(Box::new(Type::common(values.iter().map(|value| &value.ty))));
        let code = match are_alike(&values) {
            _ if values.is_empty() => "Empty".into(),
            true => Code::list("[", values.into_iter().map(Value::lent).collect(), "]"),
            false => Code::list("list![", values.into_iter().map(|value| value.code).collect(), "]"),
        };
        Ok(Value::loose(code, ty))
    }

    /// An element of a list or map. Where any type will do, so will a missing one.
    pub fn element(&mut self, expr: &'a Expr, ty: &Type) -> Result<Value> {
        if ty.is_optional() {
            return expr.span.unsupported("a literal whose elements are optional");
        }
        self.input_if(*ty != Type::Any, expr, ty)
    }

    /// `value` as something that a setter of `target` takes.
    pub fn coerce(&mut self, value: Value, target: &Type, is_required: bool, span: Span) -> Result<Value> {
        let value = if is_required && *target != Type::Any { value.required() } else { value };
        let (from, is_optional) = (value.ty.present().clone(), value.ty.is_optional());
        match (&from, target) {
            _ if from.fits(target) => Ok(value),
            // As in Pulumi YAML, a resource where text is wanted stands for its id.
            (_, Type::String) if from.is_resource() => self.property(value, "id", span),
            (Type::Bool | Type::Integer | Type::Number, Type::String) if value.is_plain() && !is_optional => {
                Ok(Value::plain(value.operand().method("to_string", []), Type::String))
            }
            (Type::String, _) if target.is_copy() && value.is_plain() && !is_optional => {
                let hint = format!("{} {}", value.code.flat(), self.packages.rust_type(target).flat());
                let parsed = value.operand().method(self.packages.turbofish("parse", target), []);
                self.hoist(&hint, Value::plain(code![parsed, "?"], target.clone()), span)
            }
            _ if from.converts(target) => {
                let ty = target.clone().optional_if(is_optional);
                Ok(Value::output(self.output_of(value).code.method(self.packages.turbofish("convert", &ty), []), ty))
            }
            _ => span.refuse(format!("expected {target}, not {from}")),
        }
    }

    pub fn items(&mut self, expr: &'a Expr) -> Result<&'a [Expr]> {
        match &self.see_through(expr)?.kind {
            Kind::List(items) => Ok(items),
            _ => expr.span.unsupported("anything but a literal list here"),
        }
    }

    pub fn entries(&mut self, expr: &'a Expr) -> Result<&'a [Entry]> {
        match &self.see_through(expr)?.kind {
            Kind::Object(entries) => Ok(entries),
            _ => expr.span.unsupported("anything but a literal object here"),
        }
    }

    pub fn each<I, T>(
        &mut self,
        items: impl IntoIterator<Item = I>,
        mut convert: impl FnMut(&mut Self, I) -> Result<T>,
    ) -> Result<Vec<T>> {
        items.into_iter().map(|item| convert(self, item)).collect()
    }

    /// Converts what is under `key` of the current property.
    pub fn within<T>(&mut self, key: &str, convert: impl FnOnce(&mut Self) -> T) -> T {
        self.trail.push(key.to_owned());
        let converted = convert(self);
        self.trail.pop();
        converted
    }

    pub fn secret(&mut self, value: Value) -> Value {
        let ty = value.ty.clone();
        match value.form {
            Form::Plain if value.hold != Hold::Literal || ty != Type::Integer => {
                Value::output(Code::call("Output::secret", [value.lent()]), ty)
            }
            _ => Value::output(self.output_of(value).code.method("as_secret", []), ty),
        }
    }
}
