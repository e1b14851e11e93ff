//! The Rust type for each use of a type.

use super::Binder;
use super::fields::Site;
use crate::error::{Place, suggestion};
use crate::model::{Role, Type};
use crate::schema::reference::{Reference, Target};
use crate::schema::spec::{DefinitionSpec, TypeSpec};

/// A misspelt name gets a suggestion only while few errors have been found, as each searches the whole schema.
const MOST_SUGGESTIONS: usize = 10;

pub(super) fn primitive(kind: &str) -> Option<Type> {
    match kind {
        "boolean" => Some(Type::Bool),
        "integer" => Some(Type::Integer),
        "number" => Some(Type::Number),
        "string" => Some(Type::String),
        _ => None,
    }
}

impl Binder<'_> {
    /// The type of `property`, or of a part of it. A type that is in error reads as `Any`, so that work goes on.
    pub(super) fn resolve(&mut self, site: Site, property: &str, spec: &TypeSpec, place: &Place<'_>) -> Type {
        if let Some(text) = &spec.reference {
            return self.resolve_reference(site, text, spec, &place.at("$ref")).unwrap_or(Type::Any);
        }
        if spec.one_of.is_some() {
            return self.resolve_union(site, property, spec, place);
        }
        let problem = match (spec.kind.as_deref(), &spec.items, &spec.additional_properties) {
            (Some("array"), Some(items), _) => {
                return Type::List(Box::new(self.resolve(site, property, items, &place.at("items"))));
            }
            (Some("object"), _, Some(values)) => {
                return Type::Map(Box::new(self.resolve(site, property, values, &place.at("additionalProperties"))));
            }
            (Some("object"), _, None) => return Type::Map(Box::new(Type::String)),
            (Some("array"), None, _) => "an array needs `items`".to_owned(),
            (Some(kind), ..) => match primitive(kind) {
                Some(ty) => return ty,
                None => format!("`{kind}` is not a type: use boolean, integer, number, string, array or object"),
            },
            (None, ..) => "a type needs `type`, `$ref` or `oneOf`".to_owned(),
        };
        self.fail(&if spec.kind.is_some() { place.at("type") } else { *place }, problem);
        Type::Any
    }

    fn resolve_reference(&mut self, site: Site, text: &str, spec: &TypeSpec, place: &Place<'_>) -> Option<Type> {
        match text {
            "pulumi.json#/Any" | "pulumi.json#/Json" => return Some(Type::Any),
            "pulumi.json#/Asset" => return Some(Type::Asset),
            "pulumi.json#/Archive" => return Some(Type::Archive),
            "pulumi.json#/Resource" => return Some(Type::AnyResource),
            _ => {}
        }
        let (source, target) = self.follow(site, text, place)?;
        let definitions = self.schema(source).spec.clone();
        let (token, candidates): (_, Vec<&str>) = match &target {
            Target::Provider if definitions.extension_parameterization.is_some() => return Some(Type::AnyResource),
            Target::Provider => {
                return Some(Type::Item(self.declare(source, &self.schema(source).provider_token(), Role::Resource)));
            }
            Target::Resource(token) => match definitions.resources.get(token) {
                Some(resource) if resource.is_overlay => return Some(Type::AnyResource),
                Some(_) => return Some(Type::Item(self.declare(source, token, Role::Resource))),
                None => (token, self.candidates(definitions.resources.keys())),
            },
            Target::Type(token) => match (definitions.types.get(token), spec.kind.as_deref().and_then(primitive)) {
                (Some(definition), _) => {
                    let direction = if self.package[site.owner].role.is_args() { Role::Input } else { Role::Output };
                    return Some(self.defined_type(source, token, definition, direction));
                }
                // Older schemas name types that only their hand-written SDKs have, beside what is on the wire.
                (None, Some(underlying)) => return Some(underlying),
                (None, None) => (token, self.candidates(definitions.types.keys())),
            },
        };
        self.fail(
            place,
            format_args!("`{}` does not define `{token}`{}", definitions.name, suggestion(token, candidates)),
        );
        None
    }

    fn candidates<'a>(&self, tokens: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
        tokens.take_while(|_| self.problems.len() < MOST_SUGGESTIONS).collect()
    }

    /// The crate that a reference leads to, and what it names there.
    fn follow<'a>(&mut self, site: Site, text: &'a str, place: &Place<'_>) -> Option<(usize, Target<'a>)> {
        let Some(Reference { package, target }) = Reference::parse(text) else {
            self.fail(place, format_args!("`{text}` is not a reference to a type, a resource or the provider"));
            return None;
        };
        let source = package.map_or(Some(site.source), |(name, version)| self.load_crate(name, &version, place))?;
        Some((source, target))
    }

    /// The crate and token of the object type that `spec` names, if it names one.
    pub(super) fn referenced_object(
        &mut self,
        site: Site,
        spec: &TypeSpec,
        place: &Place<'_>,
    ) -> Option<(usize, String)> {
        let text = spec.reference.as_deref().filter(|text| !text.starts_with("pulumi.json#"))?;
        let (source, Target::Type(token)) = self.follow(site, text, &place.at("$ref"))? else { return None };
        is_object(self.schema(source).spec.types.get(&token)?).then(|| (source, token.into_owned()))
    }

    pub(super) fn defined_type(&mut self, source: usize, token: &str, spec: &DefinitionSpec, direction: Role) -> Type {
        if is_object(spec) {
            return Type::Item(self.declare(source, token, direction));
        }
        match spec.kind.as_deref().and_then(primitive) {
            Some(ty) if spec.values.as_ref().is_none_or(Vec::is_empty) => ty,
            Some(_) => Type::Item(self.declare(source, token, Role::Enum)),
            None => {
                let message = "a definition is an object, or an enum of type boolean, integer, number or string";
                self.fail(&Place::root(&self.document(source)).at("types").at(token).at("type"), message);
                Type::Any
            }
        }
    }
}

fn is_object(spec: &DefinitionSpec) -> bool {
    spec.kind.as_deref().map_or(spec.values.is_none(), |kind| kind == "object")
}
