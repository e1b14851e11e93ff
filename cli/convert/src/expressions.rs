//! Expressions that have a type of their own: references, their parts, and templates.

use pulumi_args_codegen::model::Details;

use crate::code::{Code, code};
use crate::diagnostic::{Result, Span};
use crate::packages::deprecated;
use crate::program::Converter;
use crate::syntax::{Expr, Kind};
use crate::types::Type;
use crate::value::{Form, Hold, Value};

/// A piece of a template.
pub enum Piece<'a> {
    Text(&'a str),
    Hole(&'a Expr),
}

fn is_name(code: &str) -> bool {
    code.starts_with(|first: char| first.is_ascii_lowercase())
        && code.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && !["true", "false"].contains(&code)
}

/// The variable that `value` is, if it is one.
pub fn variable_name(value: &Value) -> Option<String> {
    Some(value.code.flat()).filter(|code| is_name(code))
}

impl<'a> Converter<'a> {
    pub fn value(&mut self, expr: &'a Expr) -> Result<Value> {
        match &expr.kind {
            Kind::Null | Kind::Bool(_) | Kind::Number(_) | Kind::Text(_) | Kind::List(_) | Kind::Object(_) => {
                self.input(expr, &Type::Any)
            }
            Kind::Template(parts) => self.template(parts.iter().map(Piece::Hole)),
            Kind::Variable(name) => self.variable(name, expr.span),
            Kind::Index(base, key) => self.index(base, key),
            Kind::Call(name, arguments) => self.call(name, arguments, expr.span),
            Kind::Unary(operator, operand) => self.unary(*operator, operand),
            Kind::Binary(operator, operands) => self.binary(*operator, operands, expr.span),
            Kind::Conditional(parts) => self.conditional(parts, expr.span),
            Kind::Splat(_) => expr.span.unsupported("a splat"),
            Kind::Unsupported(what) => expr.span.unsupported(what),
        }
    }

    /// `format!` if every piece is known now, and otherwise `interpolate!`.
    pub fn template(&mut self, pieces: impl IntoIterator<Item = Piece<'a>>) -> Result<Value> {
        let (mut format, mut text, mut arguments) = (String::new(), String::new(), Vec::new());
        let (mut captured, mut holes, mut is_known) = (Code::default(), 0, true);
        for piece in pieces {
            let expr = match piece {
                Piece::Hole(expr) if !matches!(expr.kind, Kind::Text(_)) => expr,
                literal => {
                    let literal = match literal {
                        Piece::Text(text) => text,
                        Piece::Hole(expr) => expr.text()?,
                    };
                    text += literal;
                    format += &literal.replace('{', "{{").replace('}', "}}");
                    continue;
                }
            };
            let mut value = self.value(expr)?.required();
            if value.ty != Type::Any && !value.ty.is_scalar() {
                value = self.coerce(value, &Type::String, true, expr.span)?;
            }
            holes += 1;
            is_known &= value.is_plain() && (value.ty.is_copy() || value.ty == Type::String);
            let name = variable_name(&value);
            format += &format!("{{{}}}", name.as_deref().unwrap_or_default());
            match name {
                Some(_) => captured = captured.needing_all(&value.code),
                None => arguments.push(value.code),
            }
        }
        arguments.insert(0, Code::string(&format).needing_all(&captured));
        Ok(match is_known {
            _ if holes == 0 => Value::text(&text),
            true => Value::plain(Code::call("format!", arguments), Type::String),
            false => Value::output(Code::call("interpolate!", arguments), Type::String),
        })
    }

    pub fn index(&mut self, base: &'a Expr, key: &'a Expr) -> Result<Value> {
        if let Some(picked) = self.pick(base, key)? {
            return self.value(picked);
        }
        if let Kind::Index(stack, outputs) = &base.kind
            && matches!((&stack.kind, outputs.text()), (Kind::Variable(_), Ok("outputs")))
            && self.value(stack)?.ty == Type::StackReference
        {
            return self.stack_output(stack, key);
        }
        let base = self.value(base)?;
        let (key_type, element) = match (base.ty.present(), &key.kind) {
            (Type::List(element), _) => (Type::Integer, (**element).clone()),
            (Type::Map(element), _) => (Type::String, (**element).clone()),
            (Type::Any, Kind::Number(_)) => (Type::Integer, Type::Any),
            (Type::Any, _) => (Type::String, Type::Any),
            _ => return self.property(base, key.text()?, key.span),
        };
        let key = match self.known(key, &key_type)? {
            name if name.ty == Type::String && name.is_str() => name.code,
            name if name.ty == Type::String => name.operand().method("as_str", []),
            index if index.hold == Hold::Literal && !index.code.flat().contains(['-', '_']) => index.code,
            index => code![index.operand(), " as usize"],
        };
        let ty = element.optional_if(base.ty.is_optional());
        if base.is_plain() && matches!(base.ty, Type::List(_) | Type::Map(_)) {
            return Ok(Value::new(code![base.operand(), "[", key, "]"], ty, Form::Plain, Hold::Place));
        }
        Ok(match base.path {
            Some(path) => field_macro(code![path, "[", key, "]"], ty),
            None => Value::output(self.output_of(base).code.method("at", [key]), ty),
        })
    }

    /// A property of a resource, of a function's result, or of an object inside an output.
    pub fn property(&mut self, base: Value, key: &str, span: Span) -> Result<Value> {
        let missing = || span.problem(format!("{} has no property `{key}`", base.ty.present()));
        let (name, ty, deprecation) = match (base.ty.present(), key) {
            (Type::StackReference, "outputs") => {
                let ty = Type::Map(Box::new(Type::Any));
                return Ok(Value::output(base.code.method(self.packages.turbofish("outputs", &ty), []), ty));
            }
            (ty, "urn") if ty.is_resource() && base.is_plain() => {
                return Ok(Value::output(code![base.code, ".urn"].method("output", []), Type::String));
            }
            (Type::Declared(item), _) => match (&item.details, item.field(key)) {
                (Details::Resource { .. }, _) if key == "urn" => (key.to_owned(), Type::String, None),
                (Details::Resource { remote: false, .. }, _) if key == "id" => (key.to_owned(), Type::String, None),
                (_, Some(field)) => {
                    let ty = item.type_of(&field.ty).optional_if(!field.required);
                    (field.name.clone(), ty, deprecated(&field.deprecation))
                }
                (Details::Union { .. }, _) => {
                    let untyped = self.output_of(base).code.method("convert::<Value>", []);
                    return Ok(Value::output(untyped.method("at", [Code::string(key)]), Type::Any));
                }
                _ => return Err(missing()),
            },
            _ => return Err(missing()),
        };
        let (ty, step) = (ty.optional_if(base.ty.is_optional()), code![".", name].needing(deprecation));
        if base.is_plain() {
            let path = Some(code![base.code.clone(), step.clone()]).filter(|_| variable_name(&base).is_some());
            return Ok(Value { path, ..Value::new(code![base.code, step], ty, Form::Output, Hold::Place) });
        }
        let start = match variable_name(&base) {
            Some(_) => base.code,
            None => base.path.unwrap_or_else(|| code!["(", base.code, ")"]),
        };
        Ok(field_macro(code![start, step], ty))
    }

    pub fn stack_output(&mut self, stack: &'a Expr, key: &'a Expr) -> Result<Value> {
        let (reference, key) = (self.value(stack)?, self.known(key, &Type::String)?);
        if reference.ty != Type::StackReference {
            return stack.span.refuse(format!("expected a stack reference, not {}", reference.ty));
        }
        Ok(Value::output(reference.code.method("get::<Value>", [key.borrowed()]), Type::Any.optional_if(true)))
    }
}

fn field_macro(path: Code, ty: Type) -> Value {
    Value { path: Some(path.clone()), ..Value::output(code!["field!(", path, ")"], ty) }
}
