//! The fields of a struct.

use serde_json::Value;

use super::Binder;
use super::members::RECEIVER;
use crate::error::Place;
use crate::model::{Field, ItemId, Role, Type};
use crate::naming::{field_name, implied_wire_name, separate};
use crate::schema::spec::{DefinitionSpec, Entries, TypeSpec};

/// The most that the derive checks at compile time.
const MOST_REQUIRED: usize = 64;

/// Where a type is used.
#[derive(Clone, Copy)]
pub(super) struct Site {
    /// The item being filled in.
    pub owner: ItemId,
    /// The crate whose schema has the text, which is what its references are relative to.
    pub source: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Properties<'a> {
    pub entries: &'a Entries<TypeSpec>,
    pub required: &'a Option<Vec<String>>,
    /// The JSON keys of those two.
    pub keys: [&'static str; 2],
}

impl<'a> Properties<'a> {
    pub fn of(object: &'a DefinitionSpec) -> Self {
        Self { entries: &object.properties, required: &object.required, keys: ["properties", "required"] }
    }
}

impl Binder<'_> {
    pub(super) fn fill_fields(&mut self, site: Site, properties: Properties<'_>, place: &Place<'_>) {
        let mut required: Vec<&str> = properties.required.iter().flatten().map(String::as_str).collect();
        required.sort_unstable();
        for name in required.iter().filter(|name| properties.entries.get(name).is_none()) {
            self.fail(&place.at(properties.keys[1]), format_args!("there is no property `{name}`"));
        }
        let owner = &self.package[site.owner];
        let (role, is_provider) = (owner.role, owner.token.starts_with("pulumi:providers:"));
        let reserved = owner.engine_fields();
        let all = place.at(properties.keys[0]);
        let mut fields = Vec::with_capacity(properties.entries.keys().len());
        for (name, spec) in properties.entries.iter() {
            if role != Role::FunctionArgs || name != RECEIVER {
                fields.push(self.field(site, name, spec, required.binary_search(&name).is_ok(), &all.at(name)));
            }
        }
        if role == Role::Resource && is_provider {
            // A provider's other settings come back as JSON text, so no SDK has them as outputs.
            let is_enum = |id| self.package[id].role == Role::Enum;
            fields.retain(|field| match field.ty {
                Type::Item(id) => is_enum(id),
                _ => matches!(field.ty, Type::String | Type::StringOr(_)),
            });
        }
        let demanded =
            fields.iter_mut().filter(|f| role.is_args() && f.required && f.default.is_none() && f.constant.is_none());
        for field in demanded.skip(MOST_REQUIRED) {
            field.required = false;
            let message =
                format_args!("only the provider checks that this is set: {MOST_REQUIRED} others are required");
            self.warn(&all.at(&field.wire_name), message);
        }
        separate(
            &mut fields,
            reserved,
            |field| &mut field.name,
            |field| implied_wire_name(&field.name) == field.wire_name,
        );
        self.package.items[site.owner.0].fields = fields;
    }

    fn field(&mut self, site: Site, name: &str, spec: &TypeSpec, required: bool, place: &Place<'_>) -> Field {
        if name.is_empty() {
            self.fail(place, "a property needs a name");
        }
        let is_args = self.package[site.owner].role.is_args();
        let plain = is_args && spec.plain;
        let ty = self.resolve(site, name, spec, place);
        let ty = if plain { with_outputs_inside(ty, spec) } else { ty };
        let mut literal = |key, value: Option<&Value>| {
            if value.is_some_and(|value| !fits(value, &ty)) {
                self.fail(&place.at(key), "this is not a text, number or boolean of the property's type");
            }
            value.cloned()
        };
        let constant = literal("const", spec.constant.as_deref());
        let takes_defaults = is_args && constant.is_none();
        let default = literal("default", spec.default.as_deref().filter(|_| takes_defaults));
        let environment = spec.default_info.iter().filter(|_| takes_defaults).flat_map(|info| &info.environment);
        let environment: Vec<String> = environment.flatten().cloned().collect();
        Field {
            wire_name: name.to_owned(),
            name: field_name(name),
            ty,
            // The environment may supply it, which only a run can tell.
            required: required && (environment.is_empty() || default.is_some()),
            plain,
            secret: spec.secret,
            only_value: constant.clone(),
            constant,
            default,
            environment,
            replace_on_changes: spec.replace_on_changes && !is_args,
            boxed: false,
            description: spec.description.clone(),
            deprecation: spec.deprecation_message.clone(),
        }
    }
}

/// Lets the elements of a plain list or map be outputs, from the first level that is not plain itself.
fn with_outputs_inside(ty: Type, spec: &TypeSpec) -> Type {
    let element = |ty: Box<Type>, spec: Option<&TypeSpec>| match spec {
        Some(spec) if spec.plain => Box::new(with_outputs_inside(*ty, spec)),
        _ => Box::new(Type::Output(ty)),
    };
    match ty {
        Type::List(ty) => Type::List(element(ty, spec.items.as_deref())),
        Type::Map(ty) => Type::Map(element(ty, spec.additional_properties.as_deref())),
        other => other,
    }
}

/// Whether a constant, default or enum value can be of a type.
pub(crate) fn fits(value: &Value, ty: &Type) -> bool {
    match ty {
        Type::Bool => value.is_boolean(),
        Type::Integer => value.as_f64().is_some_and(|number| number.fract() == 0.0),
        Type::Number => value.is_number(),
        Type::String | Type::StringOr(_) => value.is_string(),
        Type::Item(_) | Type::Any => value.is_boolean() || value.is_number() || value.is_string(),
        _ => false,
    }
}
