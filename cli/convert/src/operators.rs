//! Operators and conditionals, and how a computation on plain values becomes one on outputs.

use hcl_edit::expr::{BinaryOperator, UnaryOperator};

use crate::code::{Code, code};
use crate::diagnostic::{Result, Span};
use crate::expressions::variable_name;
use crate::program::Converter;
use crate::syntax::Expr;
use crate::types::Type;
use crate::value::{Form, Hold, Value};

pub fn as_float(value: Value) -> Value {
    match (value.code.flat().parse(), &value.ty) {
        (Ok(number), _) => Value::float(number),
        (_, Type::Integer) => operation(code![value.operand(), " as f64"], Type::Number),
        _ => value,
    }
}

fn operation(code: Code, ty: Type) -> Value {
    Value::new(code, ty, Form::Plain, Hold::Operation)
}

impl<'a> Converter<'a> {
    /// `compute` of the operands: at once if they are known, and otherwise in a callback.
    pub fn lift<const N: usize>(&mut self, operands: [Value; N], compute: impl FnOnce([Value; N]) -> Value) -> Value {
        self.lift_with("map", operands, compute)
    }

    /// Like `lift`, for a computation that uses `?`.
    pub fn try_lift<const N: usize>(
        &mut self,
        hint: &str,
        operands: [Value; N],
        span: Span,
        compute: impl FnOnce([Value; N]) -> Value,
    ) -> Result<Value> {
        if operands.iter().all(Value::is_plain) {
            return self.hoist(hint, compute(operands), span);
        }
        Ok(self.lift_with("try_map", operands, |operands| {
            let result = compute(operands);
            Value::plain(Code::call("Ok", [result.code]), result.ty)
        }))
    }

    fn lift_with<const N: usize>(
        &mut self,
        method: &str,
        operands: [Value; N],
        compute: impl FnOnce([Value; N]) -> Value,
    ) -> Value {
        if operands.iter().all(Value::is_plain) {
            return compute(operands);
        }
        // A callback cannot borrow, so everything but literals comes in as its argument.
        let (mut sources, mut parameters) = (Vec::new(), Vec::new());
        let operands = operands.map(|operand| {
            if operand.hold == Hold::Literal {
                return operand;
            }
            let mut parameter = variable_name(&operand).unwrap_or_else(|| "value".to_owned());
            while parameters.contains(&parameter) {
                parameter = format!("other_{parameter}");
            }
            let inside = Value::new(&parameter, operand.ty.clone(), Form::Plain, Hold::Temporary);
            parameters.push(parameter);
            sources.push(if operand.is_plain() { operand } else { self.output_of(operand) });
            inside
        });
        let (source, parameters) = match sources.len() {
            1 => (sources.remove(0).code, parameters.remove(0)),
            _ => {
                let tuple = Code::list("(", sources.into_iter().map(Value::lent).collect(), ")");
                (Code::call("Output::new", [tuple]), format!("({})", parameters.join(", ")))
            }
        };
        let result = compute(operands);
        let ty = result.ty.clone();
        Value::output(source.method(method, [Code::closure(&parameters, result.owned())]), ty)
    }

    /// An operand that is an integer or a float.
    pub fn numeric(&mut self, expr: &'a Expr) -> Result<Value> {
        match self.value(expr)?.required() {
            value if value.ty.is_numeric() => Ok(value),
            value => self.coerce(value, &Type::Number, true, expr.span),
        }
    }

    pub fn unary(&mut self, operator: UnaryOperator, operand: &'a Expr) -> Result<Value> {
        let operand = match operator {
            UnaryOperator::Not => self.input(operand, &Type::Bool)?,
            UnaryOperator::Neg => self.numeric(operand)?,
        };
        Ok(self.lift([operand], |[it]| operation(code![operator.as_str(), it.clone().operand()], it.ty)))
    }

    pub fn binary(&mut self, operator: BinaryOperator, [left, right]: &'a [Expr; 2], span: Span) -> Result<Value> {
        use BinaryOperator::{And, Div, Eq, Minus, Mod, Mul, NotEq, Or, Plus};
        let operands = match operator {
            Eq | NotEq if left.is_null() => return self.null_check(right, operator == Eq),
            Eq | NotEq if right.is_null() => return self.null_check(left, operator == Eq),
            Eq | NotEq => [self.value(left)?, self.value(right)?],
            And | Or => [self.input(left, &Type::Bool)?, self.input(right, &Type::Bool)?],
            _ => [self.numeric(left)?, self.numeric(right)?],
        };
        let common = Type::common(operands.iter().map(|operand| &operand.ty));
        if !common.is_copy() && common != Type::String {
            return span.unsupported(format_args!("comparing {} with {}", operands[0].ty, operands[1].ty));
        }
        let common = if operator == Div { Type::Number } else { common };
        Ok(self.lift(operands, |operands| {
            let [left, right] = operands.map(|it| if common == Type::Number { as_float(it) } else { it }.operand());
            let ty = if matches!(operator, Plus | Minus | Mul | Div | Mod) { common } else { Type::Bool };
            operation(code![left, format!(" {} ", operator.as_str()), right], ty)
        }))
    }

    fn null_check(&mut self, expr: &'a Expr, wants_null: bool) -> Result<Value> {
        let value = self.value(expr)?;
        let (negation, method) = match &value.ty {
            Type::Optional(_) => ("", if wants_null { "is_none" } else { "is_some" }),
            Type::Any => (if wants_null { "" } else { "!" }, "is_null"),
            other => return expr.span.unsupported(format_args!("comparing {other}, which is never null, with null")),
        };
        Ok(self.lift([value], |[value]| Value::plain(code![negation, value.operand().method(method, [])], Type::Bool)))
    }

    pub fn conditional(&mut self, [condition, yes, no]: &'a [Expr; 3], span: Span) -> Result<Value> {
        let condition = self.input(condition, &Type::Bool)?;
        let outer = std::mem::replace(&mut self.in_branch, true);
        let branches = [self.value(yes)?, self.value(no)?];
        self.in_branch = outer;
        let ty = Type::common(branches.iter().map(|branch| &branch.ty));
        if ty == Type::Any && branches.iter().any(|branch| branch.ty != ty) {
            return span.unsupported(format_args!("a choice between {} and {}", branches[0].ty, branches[1].ty));
        }
        // Both branches would have to be evaluated before the callback, and the one not taken might fail.
        if !condition.is_plain() && branches.iter().any(|it| it.hold != Hold::Literal && variable_name(it).is_none()) {
            return span.unsupported("a choice, by an output, between anything but literals and variables");
        }
        let choose = |[condition, yes, no]: [Value; 3]| {
            let are_str = yes.is_str() && no.is_str();
            let form = yes.form;
            let [yes, no] = [yes, no].map(|branch| match branch {
                _ if are_str => branch.code,
                _ if ty == Type::Number && branch.is_plain() => as_float(branch).code,
                _ => branch.owned(),
            });
            let code = code!["if ", condition.code, " { ", yes, " } else { ", no, " }"];
            Value::new(code, ty.clone(), form, if are_str { Hold::Borrowed } else { Hold::Operation })
        };
        if !condition.is_plain() || branches.iter().all(Value::is_plain) {
            let [yes, no] = branches;
            return Ok(self.lift([condition, yes, no], choose));
        }
        let [yes, no] = branches.map(|branch| match branch.ty == ty {
            true => self.output_of(branch),
            false => self.output_of(Value { ty: ty.clone(), form: Form::Loose, ..branch }),
        });
        Ok(choose([condition, yes, no]))
    }
}
