//! Makes up outputs that fit a schema: the inputs where there are any, and otherwise plausible values.

use serde_json::{Value, json};

use crate::schema::{Properties, Schema, Type};
use crate::validate::Validator;
use crate::wire::{self, Object};

/// Invents the outputs of one resource or function.
pub struct Inventor<'a> {
    schema: &'a Schema,
    subject: &'a str,
    /// The objects being filled in, to stop at one that contains itself.
    enclosing: Vec<*const Type>,
}

impl<'a> Inventor<'a> {
    pub fn new(schema: &'a Schema, subject: &'a str) -> Self {
        Self { schema, subject, enclosing: Vec::new() }
    }

    /// Echoes what is `given`, and invents the other properties that are `wanted`.
    pub fn object(&mut self, properties: &Properties, given: &Object, wanted: impl Fn(&String) -> bool) -> Object {
        let present = properties.iter().filter(|(name, _)| given.contains_key(*name) || wanted(name));
        let values = present.filter_map(|(name, ty)| {
            let value = self.value(ty, name, given.get(name))?;
            Some((name.clone(), if ty.secret { wire::secret(value) } else { value }))
        });
        values.collect()
    }

    /// An input and the output of the same name may differ in shape, so the input is followed only where it fits.
    fn value(&mut self, declared: &Type, name: &str, given: Option<&Value>) -> Option<Value> {
        if let Some(content) = given.and_then(wire::secret_content) {
            return self.value(declared, name, Some(content)).map(wire::secret);
        }
        if given.is_some_and(|given| Validator::accepts(self.schema, declared, given)) {
            return given.cloned();
        }
        let ty = self.schema.resolve(declared);
        if let Some(first) = ty.one_of.first() {
            let tagged = ty.one_of.iter().find(|member| given.is_some_and(|given| self.has_tag_of(member, given)));
            return self.value(tagged.unwrap_or(first), name, given);
        }
        if let Some(fixed) = declared.constant.as_ref().or(ty.cases.first().map(|case| &case.value)) {
            return Some(fixed.clone());
        }
        Some(match (ty.kind.as_str(), given) {
            ("boolean", _) => json!(true),
            ("integer" | "number", _) => json!(1),
            ("string", _) if name == "name" => json!(self.subject),
            ("string", _) => json!(format!("{}-{name}", self.subject)),
            ("array", Some(Value::Array(items))) => {
                items.iter().filter_map(|item| self.value(ty.items.as_ref()?, name, Some(item))).collect()
            }
            ("array", _) => self.value(ty.items.as_ref()?, name, None).into_iter().collect(),
            ("object", _) if ty.properties.is_some() => self.named_object(ty, given.and_then(Value::as_object))?.into(),
            ("object", Some(Value::Object(entries))) => {
                let element = ty.additional_properties.as_ref()?;
                let entries = entries.iter();
                entries.filter_map(|(key, item)| Some((key.clone(), self.value(element, name, Some(item))?))).collect()
            }
            _ => json!({}),
        })
    }

    /// An object that the program did not give gets its optional properties too, as it is all the provider's work.
    fn named_object(&mut self, ty: &Type, given: Option<&Object>) -> Option<Object> {
        if given.is_none() && self.enclosing.contains(&std::ptr::from_ref(ty)) {
            return None;
        }
        self.enclosing.push(ty);
        let fills_all = given.is_none() && self.enclosing.len() == 1;
        let wanted = |name: &String| fills_all || ty.required.contains(name);
        let object = self.object(ty.fields(), given.unwrap_or(&Object::new()), wanted);
        self.enclosing.pop();
        Some(object)
    }

    fn has_tag_of(&self, member: &Type, given: &Value) -> bool {
        let mut fields = self.schema.resolve(member).fields().iter();
        fields.any(|(name, ty)| ty.constant.as_ref().is_some_and(|constant| given[name] == *constant))
    }
}
