//! A declaration, with the user's tokens kept for pointing at.

use darling::error::Accumulator;
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote};
use syn::{Attribute, Data, DeriveInput};

use crate::attributes::{Attributes, Literal, Position, generated_at};
use crate::types::Written;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Derive {
    Args,
    Object,
    Enum,
    Union,
    Resource,
    Function,
}

impl Derive {
    pub fn name(self) -> &'static str {
        ["PulumiArgs", "PulumiObject", "PulumiEnum", "PulumiUnion", "PulumiResource", "PulumiFunction"][self as usize]
    }

    pub fn wants_enum(self) -> bool {
        matches!(self, Self::Enum | Self::Union)
    }

    fn on_item(self) -> Position {
        let (name, keys): (_, &[_]) = match self {
            Self::Args => ("a struct of args; put it on a field", &["crate"]),
            Self::Object => ("an object; put it on a field", &["crate", "args"]),
            Self::Enum => ("an enum", &["crate"]),
            Self::Union => ("a union", &["crate", "tag", "args"]),
            Self::Resource => (
                "a resource",
                &[
                    "crate",
                    "token",
                    "args",
                    "version",
                    "package",
                    "aliases",
                    "replace_on_changes(…)",
                    "component",
                    "remote",
                ],
            ),
            Self::Function => {
                ("a function", &["crate", "token", "args", "version", "package", "returns", "receiver", "method"])
            }
        };
        Position { name, keys }
    }

    fn on_member(self) -> Position {
        let (name, keys): (_, &[_]) = match self {
            Self::Args => ("a field of args", &["rename", "secret", "constant", "optional", "default", "env", "plain"]),
            Self::Object => ("a field of an object", &["rename", "secret", "constant", "optional"]),
            Self::Enum => ("a variant of an enum", &["rename", "value"]),
            Self::Union => ("a variant of a union; its member declares the tag as a `constant`", &[]),
            Self::Resource => ("an output of a resource", &["rename", "secret", "constant", "replace_on_changes"]),
            Self::Function => ("a result of a function", &["rename", "secret", "constant"]),
        };
        Position { name, keys }
    }
}

pub struct Item<'a> {
    pub input: &'a DeriveInput,
    pub derive: Derive,
    pub attributes: Attributes,
    /// Its name, as generated code.
    pub ident: Ident,
    pub name: String,
    /// The path of the runtime crate.
    pub runtime: TokenStream,
    /// What expansions call its hidden module.
    pub private: Ident,
    pub fields: Vec<Field<'a>>,
    pub variants: Vec<Variant<'a>>,
    /// What it, or any part of it, says in `allow` and `expect`. Neither reaches an expansion.
    lint_exceptions: String,
}

pub struct Field<'a> {
    pub syntax: &'a syn::Field,
    /// Its name, as generated code.
    pub ident: Ident,
    /// Its name without `r#`.
    pub name: String,
    pub wire: String,
    pub ty: Written<'a>,
    pub attributes: Attributes,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Property,
    Urn,
    Id,
}

pub struct Variant<'a> {
    pub syntax: &'a syn::Variant,
    pub ident: Ident,
    pub attributes: Attributes,
    /// An enum's value on the wire.
    pub value: Literal,
    /// A union's member.
    pub member: Option<Written<'a>>,
}

fn named(ident: &Ident) -> (Ident, String) {
    let (mut generated, name) = (ident.clone(), ident.to_string());
    generated.set_span(generated_at(ident));
    (generated, name.strip_prefix("r#").map(str::to_owned).unwrap_or(name))
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let mut wire = words.next().unwrap_or_default().to_owned();
    for word in words {
        let mut letters = word.chars();
        wire.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        wire.push_str(letters.as_str());
    }
    wire
}

impl<'a> Item<'a> {
    pub fn parse(input: &'a DeriveInput, derive: Derive, errors: &mut Accumulator) -> Self {
        let attributes = Attributes::parse(&input.attrs, &derive.on_item(), errors);
        let runtime =
            attributes.crate_path.as_ref().map_or_else(|| quote!(::pulumi_args), |path| path.value.to_token_stream());
        let has_id = derive == Derive::Resource && attributes.component.is_none() && attributes.remote.is_none();
        let (mut fields, mut variants) = (Vec::new(), Vec::new());
        match &input.data {
            Data::Struct(data) if !derive.wants_enum() => {
                fields.extend(data.fields.iter().filter_map(|field| Field::parse(field, derive, has_id, errors)));
            }
            Data::Enum(data) if derive.wants_enum() => {
                variants.extend(data.variants.iter().map(|variant| Variant::parse(variant, derive, errors)));
            }
            _ => {}
        }
        let (ident, name) = named(&input.ident);
        let parts =
            fields.iter().map(|field| &field.syntax.attrs).chain(variants.iter().map(|variant| &variant.syntax.attrs));
        let excepts =
            |attribute: &&Attribute| attribute.path().is_ident("allow") || attribute.path().is_ident("expect");
        let lint_exceptions = parts
            .flatten()
            .chain(&input.attrs)
            .filter(excepts)
            .map(|attribute| attribute.to_token_stream().to_string())
            .collect();
        Self {
            input,
            derive,
            attributes,
            ident,
            name,
            private: Ident::new("__pulumi", Span::call_site()),
            runtime,
            fields,
            variants,
            lint_exceptions,
        }
    }

    /// The type that its `args = …` names.
    pub fn args(&self) -> Option<&impl ToTokens> {
        self.attributes.args.as_ref().map(|args| &args.value)
    }

    /// The user's own `allow(deprecated)`, for when the declaration names a deprecated type.
    pub fn allows_deprecated(&self) -> bool {
        self.lint_exceptions.contains("deprecated")
    }

    /// Whether `missing_docs` could pass over `field` and still object to its setter.
    pub fn exempts_from_docs(&self, field: &Field<'_>) -> bool {
        self.lint_exceptions.contains("missing_docs") || !matches!(field.syntax.vis, syn::Visibility::Public(_))
    }
}

impl<'a> Field<'a> {
    fn parse(syntax: &'a syn::Field, derive: Derive, has_id: bool, errors: &mut Accumulator) -> Option<Self> {
        let attributes = Attributes::parse(&syntax.attrs, &derive.on_member(), errors);
        let (ident, name) = named(syntax.ident.as_ref()?);
        let role = match (name.as_str(), &attributes.rename) {
            ("urn", _) if derive == Derive::Resource => Role::Urn,
            ("id", None) if has_id => Role::Id,
            _ => Role::Property,
        };
        let wire = attributes.rename.as_ref().map_or_else(|| camel_case(&name), |rename| rename.value.value());
        Some(Self { syntax, ident, name, wire, ty: Written::of(&syntax.ty), attributes, role })
    }

    pub fn is_optional(&self) -> bool {
        self.ty.inside("Option").is_some() || self.attributes.optional.is_some()
    }

    /// Whether a builder cannot finish without it.
    pub fn is_required(&self) -> bool {
        !self.is_optional() && self.attributes.default.is_none() && self.attributes.constant.is_none()
    }

    /// The `T` of an `Output<T>` or an `Option<Output<T>>`.
    pub fn output_of(&self) -> Option<&Written<'a>> {
        self.ty.without("Option").inside("Output")
    }

    pub fn is_output(&self) -> bool {
        self.output_of().is_some()
    }
}

impl<'a> Variant<'a> {
    fn parse(syntax: &'a syn::Variant, derive: Derive, errors: &mut Accumulator) -> Self {
        let attributes = Attributes::parse(&syntax.attrs, &derive.on_member(), errors);
        let (ident, name) = named(&syntax.ident);
        let value = match (&attributes.value, &attributes.rename) {
            (Some(value), _) => value.value.literal.clone(),
            (None, Some(rename)) => Literal::Text(rename.value.value()),
            (None, None) => Literal::Text(name),
        };
        let member = match &syntax.fields {
            syn::Fields::Unnamed(fields) if fields.unnamed.len() == 1 => Some(Written::of(&fields.unnamed[0].ty)),
            _ => None,
        };
        Self { syntax, ident, attributes, value, member }
    }
}
