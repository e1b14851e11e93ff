//! Calls that a provider answers: functions, methods, and whether a resource exists.

use pulumi_args_codegen::model::{Details, Role};

use crate::code::{Code, code};
use crate::declarations::pinned_version;
use crate::diagnostic::{Result, Span};
use crate::packages::deprecated;
use crate::program::Converter;
use crate::syntax::{Expr, Kind};
use crate::types::{Declared, Type};
use crate::value::Value;

fn result_of(function: &Declared, call: Code) -> Value {
    match &function.details {
        Details::Function { returns: Some(ty), .. } => Value::output(call, function.type_of(ty)),
        _ => Value::plain(call, Type::Declared(function.clone())),
    }
}

impl<'a> Converter<'a> {
    pub fn invoke(&mut self, token: &'a Expr, rest: &'a [Expr], span: Span) -> Result<Value> {
        let mut objects = [&[][..]; 2];
        for (index, argument) in rest.iter().enumerate() {
            match (objects.get_mut(index), &self.see_through(argument)?.kind) {
                (Some(object), Kind::Object(entries)) => *object = entries,
                (Some(_), Kind::Null) => {}
                _ => return argument.span.unsupported("an invoke whose arguments are not a literal object"),
            }
        }
        let [args, options] = objects;
        let function = self.packages.find(token.text()?, Role::Function, pinned_version(options), token.span)?;
        if matches!(function.details, Details::Function { method: Some(_), .. }) {
            return token.span.refuse("this is a method, which needs `call`");
        }
        let args = self.builder_closure("a", &function.inputs(), &Vec::from_iter(args), None, span)?;
        let call = Code::call(code![self.packages.name(&function), "::invoke"], [self.scope(options)?, args]);
        let noun =
            function.name.strip_prefix("Get").filter(|noun| noun.len() > 1 && noun.starts_with(char::is_uppercase));
        self.hoist(&format!("{} result", noun.unwrap_or(&function.name)), result_of(&function, call), span)
    }

    pub fn call_method(&mut self, receiver: &'a Expr, name: &'a Expr, args: &'a Expr) -> Result<Value> {
        let (value, wanted) = (self.value(receiver)?, name.text()?);
        let resource = match &value.ty {
            Type::Declared(resource) if value.is_plain() => resource,
            _ => return receiver.span.unsupported("a method call on anything but a resource of this program"),
        };
        let found = resource.package.items().find_map(|id| match &resource.package[id].details {
            Details::Function { method: Some((owner, method)), .. } if *owner == resource.id => {
                (resource.package[id].token.rsplit('/').next() == Some(wanted)).then(|| (resource.sibling(id), method))
            }
            _ => None,
        });
        let (function, method) =
            found.ok_or_else(|| name.span.problem(format!("{} has no method `{wanted}`", value.ty)))?;
        let entries = Vec::from_iter(self.entries(args)?);
        let args = self.builder_closure("a", &function.inputs(), &entries, None, args.span)?;
        let call = value.code.clone().method(method, [args]).needing(deprecated(&function.deprecation));
        self.hoist(&format!("{wanted} result"), result_of(&function, call), name.span)
    }

    pub fn exists(&mut self, token: &'a Expr, id: &'a Expr, state: Option<&'a Expr>) -> Result<Value> {
        let resource = self.packages.find(token.text()?, Role::Resource, None, token.span)?;
        let mut arguments = vec![self.scope(&[])?, self.input(id, &Type::String)?.lent()];
        if let Some(state) = state {
            arguments.push(self.input(state, &Type::Map(Box::new(Type::Any)))?.lent());
        }
        let function = code![self.packages.name(&resource), if state.is_some() { "::exists_with" } else { "::exists" }];
        self.hoist("exists", Value::output(Code::call(function, arguments), Type::Bool), token.span)
    }
}
