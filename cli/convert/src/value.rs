//! A converted expression, and the ways to hand it on without a needless clone.

use crate::code::{Code, code};
use crate::types::Type;

#[derive(Clone)]
pub struct Value {
    pub code: Code,
    pub ty: Type,
    pub form: Form,
    pub hold: Hold,
    /// What is inside the `field!(…)` that this is, so that a further step can join it.
    pub path: Option<Code>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// The Rust type of [`Value::ty`]. For a resource or a function's result, that is a struct of outputs.
    Plain,
    Output,
    /// Something that only setters and `export` take, such as `map!` or a builder. It may have outputs inside.
    Loose,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hold {
    /// A literal, which any callback may repeat.
    Literal,
    /// A `&str`.
    Borrowed,
    /// A variable or a field, which has to be lent.
    Place,
    Temporary,
    /// A temporary that needs parentheses to be an operand.
    Operation,
}

impl Value {
    pub fn new(code: impl Into<Code>, ty: Type, form: Form, hold: Hold) -> Self {
        Self { code: code.into(), ty, form, hold, path: None }
    }

    pub fn literal(code: impl Into<Code>, ty: Type) -> Self {
        Self::new(code, ty, Form::Plain, Hold::Literal)
    }

    pub fn plain(code: Code, ty: Type) -> Self {
        Self::new(code, ty, Form::Plain, Hold::Temporary)
    }

    pub fn output(code: Code, ty: Type) -> Self {
        Self::new(code, ty, Form::Output, Hold::Temporary)
    }

    pub fn loose(code: Code, ty: Type) -> Self {
        Self::new(code, ty, Form::Loose, Hold::Temporary)
    }

    pub fn text(text: &str) -> Self {
        Self::literal(Code::string(text), Type::String)
    }

    /// An integer if it is one that Pulumi can hold exactly, and otherwise a float.
    pub fn number(number: f64) -> Self {
        match number.abs() {
            size if size.fract() != 0.0 || size >= i64::MAX as f64 => Self::float(number),
            size if size <= f64::from(i32::MAX) => Self::literal((number as i64).to_string(), Type::Integer),
            _ => Self::literal(format!("{}_i64", number as i64), Type::Integer),
        }
    }

    pub fn float(number: f64) -> Self {
        Self::literal(format!("{number:?}"), Type::Number)
    }

    pub fn is_plain(&self) -> bool {
        self.form == Form::Plain
    }

    pub fn is_str(&self) -> bool {
        self.is_plain() && self.ty == Type::String && matches!(self.hold, Hold::Literal | Hold::Borrowed)
    }

    fn must_be_lent(&self) -> bool {
        self.hold == Hold::Place && !(self.is_plain() && self.ty.present().is_copy())
    }

    /// As the argument of a setter.
    pub fn lent(self) -> Code {
        if self.must_be_lent() { code!["&", self.code] } else { self.code }
    }

    /// As a `&str`, or a reference to anything else.
    pub fn borrowed(self) -> Code {
        if self.is_str() { self.code } else { code!["&", self.operand()] }
    }

    pub fn owned(self) -> Code {
        match self {
            _ if self.is_str() => self.code.method("to_owned", []),
            _ if self.must_be_lent() => self.code.method("clone", []),
            _ => self.code,
        }
    }

    /// As an operand, or the receiver of a method.
    pub fn operand(self) -> Code {
        if self.hold == Hold::Operation { code!["(", self.code, ")"] } else { self.code }
    }

    /// The same, failing where it is missing.
    pub fn required(self) -> Self {
        let Type::Optional(inner) = self.ty.clone() else { return self };
        let output = if self.is_plain() { Code::call("Output::new", [self.lent()]) } else { self.code };
        Self::output(output.method("required", []), *inner)
    }
}
