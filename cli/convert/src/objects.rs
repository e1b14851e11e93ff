//! Object literals, as builders or as maps.

use pulumi_args_codegen::model::{Details, Field};

use crate::code::{Code, code};
use crate::diagnostic::{Result, Span};
use crate::inputs::{are_alike, same_scalar};
use crate::packages::deprecated;
use crate::program::Converter;
use crate::syntax::{Entry, Expr, Kind, find};
use crate::types::{Declared, Type, must_be_set};
use crate::value::{Form, Value};

/// The member of `union` that an object is: by its tag, or else the first that has all of its keys and needs no more.
fn member_for(entries: &[Entry], union: &Declared) -> Option<Type> {
    let Details::Union { tag, .. } = &union.details else { return None };
    let agrees = |field: &Field, given: &Expr| {
        field.constant.as_ref().is_none_or(|constant| given.scalar().is_some_and(|it| same_scalar(constant, &it)))
    };
    let tag = tag.as_deref().and_then(|tag| Some((tag, find(entries, tag)?)));
    let suits = |args: &Declared| match tag {
        Some((tag, given)) => args.field(tag).is_some_and(|field| agrees(field, given)),
        None => {
            entries.iter().all(|entry| args.field(&entry.key).is_some_and(|field| agrees(field, &entry.value)))
                && args.fields.iter().all(|field| !must_be_set(field) || find(entries, &field.wire_name).is_some())
        }
    };
    let members = union.members();
    let object = members.iter().find(|member| member.as_args().is_some_and(suits));
    object.or_else(|| members.iter().find(|member| matches!(member, Type::Map(_) | Type::Any))).cloned()
}

impl<'a> Converter<'a> {
    pub fn object_for(&mut self, entries: &'a [Entry], target: &Type, span: Span) -> Result<Value> {
        match target {
            Type::Any => self.map_literal(&Vec::from_iter(entries), target),
            Type::Map(element) => self.map_literal(&Vec::from_iter(entries), element),
            Type::Declared(args) if args.role.is_args() => {
                let start = code![self.packages.name(args), "::builder()"];
                Ok(Value::loose(self.setters(start, args, &Vec::from_iter(entries), None, span)?, target.clone()))
            }
            Type::Declared(union) if !union.members().is_empty() => {
                let member = member_for(entries, union);
                let member = member.ok_or_else(|| span.problem(format!("this object is no member of {target}")))?;
                let object = self.object_for(entries, &member, span)?;
                Ok(self.as_member(object, &member))
            }
            _ => span.refuse(format!("expected {target}, not an object")),
        }
    }

    fn map_entries(&mut self, entries: &[&'a Entry], element: &Type) -> Result<(Vec<Code>, Vec<Value>)> {
        let given = entries.iter().filter(|entry| *element == Type::Any || !entry.value.is_null());
        let pairs = self.each(given, |this, entry| {
            Ok((Code::string(&entry.key), this.within(&entry.key, |this| this.element(&entry.value, element))?))
        })?;
        Ok(pairs.into_iter().unzip())
    }

    pub fn map_literal(&mut self, entries: &[&'a Entry], element: &Type) -> Result<Value> {
        let (keys, values) = self.map_entries(entries, element)?;
        Ok(map_macro(keys, values))
    }

    /// A map as the argument of its own setter, which also takes an array of pairs.
    fn map_argument(&mut self, entries: &'a [Entry], element: &Type) -> Result<Code> {
        let (keys, values) = self.map_entries(&Vec::from_iter(entries), element)?;
        let pair = |(key, value): (Code, Value)| Code::list("(", vec![key, value.lent()], ")");
        Ok(match are_alike(&values) {
            _ if values.is_empty() => "Empty".into(),
            true => Code::list("[", keys.into_iter().zip(values).map(pair).collect(), "]"),
            false => map_macro(keys, values).code,
        })
    }

    /// `|a| a.name(…)`. `resource` is what the args are for, if they are a resource's own.
    pub fn builder_closure(
        &mut self,
        hint: &str,
        args: &Declared,
        entries: &[&'a Entry],
        resource: Option<&Declared>,
        span: Span,
    ) -> Result<Code> {
        let parameter = self.builder_name(hint);
        Ok(Code::closure(&parameter, self.setters(Code::from(&parameter), args, entries, resource, span)?))
    }

    fn setters(
        &mut self,
        mut builder: Code,
        args: &Declared,
        entries: &[&'a Entry],
        resource: Option<&Declared>,
        span: Span,
    ) -> Result<Code> {
        let mut given = Vec::new();
        for entry in entries {
            let unknown = || entry.span.problem(format!("`{}` has no property `{}`", args.name, entry.key));
            let field = args.field(&entry.key).ok_or_else(unknown)?;
            let literal = self.see_through(&entry.value)?;
            if literal.is_null() && !(must_be_set(field) && args.type_of(&field.ty) == Type::Any) {
                continue;
            }
            given.push(&entry.key);
            if let Some(constant) = &field.constant {
                if !literal.scalar().is_some_and(|given| same_scalar(constant, &given)) {
                    return entry.value.span.refuse(format!("`{}` is always {constant}", entry.key));
                }
                continue;
            }
            let is_secret = field.secret || resource.and_then(|it| it.field(&entry.key)).is_some_and(|it| it.secret);
            let calls = self.within(&entry.key, |this| this.setter_calls(args, field, &entry.value, is_secret))?;
            builder = calls.into_iter().fold(builder, |builder, (name, arguments)| builder.method(name, arguments));
            builder = builder.needing(deprecated(&field.deprecation));
        }
        match args.fields.iter().find(|field| must_be_set(field) && !given.contains(&&field.wire_name)) {
            Some(missing) => span.refuse(format!("`{}` needs the property `{}`", args.name, missing.wire_name)),
            None => Ok(builder),
        }
    }

    fn setter_calls(
        &mut self,
        args: &Declared,
        field: &Field,
        expr: &'a Expr,
        is_secret: bool,
    ) -> Result<Vec<(String, Vec<Code>)>> {
        let target = args.type_of(&field.ty);
        let set = |argument: Code| Ok(vec![(args.setter(field), vec![argument])]);
        if is_secret && self.would_leak(expr) {
            return set(self.secret_from_config(expr, &target, field.plain)?.lent());
        }
        if let Some(variable) = self.fitting_variable(expr, &target)? {
            return set(variable.lent());
        }
        let literal = self.see_through(expr)?;
        // The objects that the property holds, each with its index or key.
        let (nested, objects): (_, Vec<_>) = match (&target, &literal.kind) {
            (Type::List(element), Kind::List(items)) => {
                (&**element, items.iter().enumerate().map(|(index, item)| (Some(index.to_string()), item)).collect())
            }
            (Type::Map(element), Kind::Object(entries)) => {
                (&**element, entries.iter().map(|entry| (Some(entry.key.clone()), &entry.value)).collect())
            }
            _ => (&target, vec![(None, literal)]),
        };
        let objects = self.each(objects, |this, (key, object)| Ok((key, this.see_through(object)?)))?;
        if let Some(nested) = nested.as_args()
            && !objects.is_empty()
            && objects.iter().all(|(_, object)| matches!(object.kind, Kind::Object(_)))
        {
            return self.each(objects, |this, (key, object)| {
                let entries = Vec::from_iter(this.entries(object)?);
                let closure = |this: &mut Self| this.builder_closure(&field.name, nested, &entries, None, object.span);
                let closure = if let Some(key) = &key { this.within(key, closure) } else { closure(this) }?;
                let key = key.filter(|_| matches!(target, Type::Map(_))).map(|key| Code::string(&key));
                Ok((args.closure_setter(field), key.into_iter().chain([closure]).collect()))
            });
        }
        if let (Type::Map(element), Kind::Object(entries)) = (&target, &literal.kind) {
            return set(self.map_argument(entries, element)?);
        }
        let mut value = self.input_if(must_be_set(field), expr, &target)?;
        if must_be_set(field) {
            value = value.required();
        }
        if field.plain && value.form == Form::Output {
            return expr.span.refuse(format!("`{}` takes only a value that is known now", field.wire_name));
        }
        set(value.lent())
    }
}

fn map_macro(keys: Vec<Code>, values: Vec<Value>) -> Value {
    let ty = Type::Map(Box::new(Type::common(values.iter().map(|value| &value.ty))));
    let entries: Vec<_> = keys.into_iter().zip(values).map(|(key, value)| code![key, " => ", value.code]).collect();
    Value::loose(if entries.is_empty() { "map! {}".into() } else { Code::list("map! { ", entries, " }") }, ty)
}
