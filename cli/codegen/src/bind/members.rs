//! Fills in each item from its definition.

use std::collections::HashSet;

use super::fields::{Properties, Site, fits};
use super::types::primitive;
use super::{Binder, section_of};
use crate::error::Place;
use crate::model::{Details, ItemId, Role, Type, Variant};
use crate::naming::{field_name, separate, type_name, variant_name};
use crate::schema::Schema;
use crate::schema::reference::{Reference, Target};
use crate::schema::spec::{AliasSpec, DefinitionSpec, FunctionSpec, ResourceSpec, ReturnSpec};

pub(super) const RECEIVER: &str = "__self__";

/// Methods that every resource has.
const RESOURCE_METHODS: &[&str] = &["args", "clone", "exists", "exists_with", "id", "new", "read", "read_with", "urn"];

impl Binder<'_> {
    /// Declares the resource or function with this token in the current crate.
    pub(super) fn declare_member(&mut self, token: &str) {
        let krate = self.current();
        let schema = self.schema(krate).clone();
        let (resource, function) = (schema.spec.resources.get(token), schema.spec.functions.get(token));
        match resource {
            Some(resource) if resource.is_overlay => self.skip_overlay(token),
            None if function.is_some() => {}
            _ => drop(self.declare(krate, token, Role::Resource)),
        }
        match function {
            Some(function) if function.is_overlay => self.skip_overlay(token),
            Some(function) if takes_receiver(function) => match receiver_of(&schema, token, function) {
                Some(receiver) => self.declare_method(token, &receiver),
                None => {
                    let message = "skipped: `__self__` is not a resource of this package";
                    self.warn(&Place::root("").at("functions").at(token), message);
                }
            },
            Some(_) => drop(self.declare(krate, token, Role::Function)),
            None => {}
        }
    }

    fn skip_overlay(&mut self, token: &str) {
        if self.current() == 0 {
            self.overlays.insert(token.to_owned());
        }
    }

    fn declare_method(&mut self, token: &str, receiver: &str) {
        if self.package.find_in(self.current(), token, Role::Function).is_some() {
            return;
        }
        let receiver = self.declare(self.current(), receiver, Role::Resource);
        let method = token.rsplit(['/', ':']).next().unwrap_or(token);
        let (module, stem) = (self.package[receiver].module, self.package[receiver].stem.clone() + &type_name(method));
        let id = self.add_item(token, Role::Function, module, stem);
        self.register(id);
        let args = self.add_args(id, Role::FunctionArgs);
        let mut name = field_name(method);
        while RESOURCE_METHODS.contains(&&*name) || !self.methods.insert((receiver, name.clone())) {
            name = format!("{}_", name.trim_start_matches("r#"));
        }
        self.package.items[id.0].details = Details::Function { args, returns: None, method: Some((receiver, name)) };
        self.pending.push((id, self.current()));
    }

    fn add_args(&mut self, owner: ItemId, role: Role) -> ItemId {
        let owner = &self.package[owner];
        let id = self.add_item(&owner.token.clone(), role, owner.module, owner.stem.clone());
        self.register(id);
        id
    }

    pub(super) fn fill(&mut self, id: ItemId, source: usize) {
        let (schema, document) = (self.schema(source).clone(), self.document(source));
        let (token, role) = (self.package[id].token.clone(), self.package[id].role);
        let root = Place::root(&document);
        let section = root.at(section_of(role));
        let (spec, place, site) = (&*schema.spec, section.at(&token), Site { owner: id, source });
        match role {
            Role::Resource | Role::Function => self.check_member_token(&token, &place),
            _ => self.check_token(&token, &place),
        }
        match role {
            Role::Resource => match (spec.resources.get(&token), &spec.provider) {
                (Some(resource), _) => self.fill_resource(site, resource, &place),
                (None, Some(provider)) => self.fill_resource(site, provider, &root.at("provider")),
                (None, None) => self.fill_resource(site, &ResourceSpec::default(), &root.at("provider")),
            },
            Role::Function => spec.functions.get(&token).into_iter().for_each(|f| self.fill_function(site, f, &place)),
            Role::Config => spec.config.iter().for_each(|config| {
                let (entries, required) = (&config.variables, &config.defaults);
                self.fill_fields(site, Properties { entries, required, keys: ["variables", "defaults"] }, &section);
            }),
            _ => spec.types.get(&token).into_iter().for_each(|definition| {
                self.package.items[id.0].description = definition.description.clone();
                match role {
                    Role::Enum => self.fill_enum(id, definition, &place),
                    _ => self.fill_fields(site, Properties::of(definition), &place),
                }
            }),
        }
    }

    fn check_token(&mut self, token: &str, place: &Place<'_>) {
        if token.split(':').count() != 3 || token.starts_with(':') || token.ends_with(':') {
            self.fail(place, "a token has the form `package:module:Name`");
        }
    }

    /// The token of a resource or function is sent to the engine, where `$` separates a URN's types.
    fn check_member_token(&mut self, token: &str, place: &Place<'_>) {
        if token.contains(['$', ' ']) {
            self.fail(place, "a token cannot have a `$` or a space");
        }
        self.check_token(token, place);
    }

    fn fill_resource(&mut self, site: Site, spec: &ResourceSpec, place: &Place<'_>) {
        let args = self.add_args(site.owner, Role::ResourceArgs);
        let mut aliases = Vec::new();
        for (index, alias) in spec.aliases.iter().flatten().enumerate() {
            if let AliasSpec::Object { r#type: Some(token) } | AliasSpec::Token(token) = alias {
                self.check_member_token(token, &place.at("aliases").at(&index.to_string()));
                aliases.push(token.clone());
            }
        }
        let item = &mut self.package.items[site.owner.0];
        let remote = spec.is_component;
        item.details = Details::Resource { args, remote, aliases, replace_on_changes: Vec::new() };
        (item.description, item.deprecation) = (spec.description.clone(), spec.deprecation_message.clone());

        let (entries, required) = (&spec.input_properties, &spec.required_inputs);
        let inputs = Properties { entries, required, keys: ["inputProperties", "requiredInputs"] };
        self.fill_fields(Site { owner: args, ..site }, inputs, place);
        let (entries, required) = (&spec.properties, &spec.required);
        self.fill_fields(site, Properties { entries, required, keys: ["properties", "required"] }, place);

        for (name, token) in spec.methods.iter() {
            match self.schema(site.source).spec.functions.get(token) {
                Some(_) => self.declare_member(token),
                None => self.fail(&place.at("methods").at(name), format_args!("there is no function `{token}`")),
            }
        }
    }

    fn fill_function(&mut self, site: Site, spec: &FunctionSpec, place: &Place<'_>) {
        let (args, method) = match &self.package[site.owner].details {
            Details::Function { args, method, .. } => (*args, method.clone()),
            _ => (self.add_args(site.owner, Role::FunctionArgs), None),
        };
        if let Some(inputs) = &spec.inputs {
            self.fill_fields(Site { owner: args, ..site }, Properties::of(inputs), &place.at("inputs"));
        }
        let place = place.at("outputs");
        let mut returns = None;
        match &spec.outputs {
            Some(ReturnSpec::Object(object)) => self.fill_fields(site, Properties::of(object), &place),
            Some(ReturnSpec::Value(value)) => match self.referenced_object(site, value, &place) {
                // An object is the whole reply, whether it is written in place or named.
                Some((source, token)) => {
                    let (schema, document) = (self.schema(source).clone(), self.document(source));
                    for object in schema.spec.types.get(&token).into_iter().map(Properties::of) {
                        self.fill_fields(
                            Site { source, ..site },
                            object,
                            &Place::root(&document).at("types").at(&token),
                        );
                    }
                }
                None => returns = Some(self.resolve(site, "result", value, &place)),
            },
            None => {}
        }
        let item = &mut self.package.items[site.owner.0];
        item.details = Details::Function { args, returns, method };
        (item.description, item.deprecation) = (spec.description.clone(), spec.deprecation_message.clone());
    }

    fn fill_enum(&mut self, id: ItemId, spec: &DefinitionSpec, place: &Place<'_>) {
        let ty = spec.kind.as_deref().and_then(primitive).unwrap_or(Type::String);
        let (mut variants, mut seen) = (Vec::new(), HashSet::new());
        for (index, entry) in spec.values.iter().flatten().enumerate() {
            if !fits(&entry.value, &ty) {
                self.fail(&place.at("enum").at(&index.to_string()).at("value"), "this is not of the enum's type");
            }
            // Providers list a value again under an older name. One value must read as one variant.
            if seen.insert(entry.value.as_f64().map_or_else(|| entry.value.to_string(), |number| number.to_string())) {
                variants.push(Variant {
                    name: variant_name(entry.name.as_deref(), &entry.value),
                    value: entry.value.clone(),
                    description: entry.description.clone(),
                    deprecation: entry.deprecation_message.clone(),
                });
            }
        }
        separate(&mut variants, &[], |variant| &mut variant.name, |variant| variant.value == *variant.name);
        self.package.items[id.0].details = Details::Enum(variants);
    }
}

fn takes_receiver(function: &FunctionSpec) -> bool {
    function.inputs.as_ref().is_some_and(|inputs| inputs.properties.get(RECEIVER).is_some())
}

/// The token of the resource that a method belongs to, if the package declares it.
fn receiver_of(schema: &Schema, token: &str, function: &FunctionSpec) -> Option<String> {
    // The resource that lists a method has it, whatever type the method gives `__self__`.
    if let Some((owner, _)) = token.rsplit_once('/')
        && let Some(resource) = schema.spec.resources.get(owner).filter(|resource| !resource.is_overlay)
        && resource.methods.iter().any(|(_, listed)| listed == token)
    {
        return Some(owner.to_owned());
    }
    let reference = Reference::parse(function.inputs.as_ref()?.properties.get(RECEIVER)?.reference.as_deref()?)?;
    if reference.package.is_some_and(|(name, _)| name != schema.name()) {
        return None;
    }
    match reference.target {
        Target::Provider => schema.spec.extension_parameterization.is_none().then(|| schema.provider_token()),
        Target::Resource(token) => {
            schema.spec.resources.get(&token).filter(|r| !r.is_overlay).map(|_| token.into_owned())
        }
        Target::Type(_) => None,
    }
}
