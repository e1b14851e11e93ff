//! The rules that a declaration must keep, each reported on the token that breaks it.

use std::collections::HashMap;

use darling::error::Accumulator;
use quote::ToTokens;
use syn::{Data, Expr, Fields};

use crate::attributes::{Keyed, Literal};
use crate::model::{Derive, Field, Item, Role};
use crate::types::Written;

/// As many as the runtime's builder state has room for.
const MAX_REQUIRED: usize = 64;

pub enum Verdict {
    /// It can be expanded, whatever errors it has.
    Expandable,
    Hopeless,
}

struct Rules<'a> {
    errors: &'a mut Accumulator,
    hopeless: bool,
}

pub fn item(item: &Item<'_>, errors: &mut Accumulator) -> Verdict {
    let mut rules = Rules { errors, hopeless: false };
    if rules.is_the_right_kind(item) {
        item.fields.iter().for_each(|field| rules.field(item.derive, field));
        rules.wire_names(item);
        match item.derive {
            Derive::Args => rules.required_count(item),
            Derive::Object => {}
            Derive::Enum => rules.enumeration(item),
            Derive::Union => rules.union(item),
            Derive::Resource => rules.resource(item),
            Derive::Function => rules.function(item),
        }
    }
    if rules.hopeless { Verdict::Hopeless } else { Verdict::Expandable }
}

impl Rules<'_> {
    fn refuse(&mut self, guilty: &dyn ToTokens, message: impl std::fmt::Display) {
        self.errors.push(syn::Error::new_spanned(guilty, message).into());
    }

    fn give_up(&mut self, guilty: &dyn ToTokens, message: impl std::fmt::Display) {
        self.refuse(guilty, message);
        self.hopeless = true;
    }

    fn exclusive<A, B>(&mut self, first: &Option<Keyed<A>>, second: &Option<Keyed<B>>) {
        if let (Some(first), Some(second)) = (first, second) {
            self.refuse(&second.key, format_args!("`{}` cannot be used together with `{}`", second.key, first.key));
        }
    }

    fn is_the_right_kind(&mut self, item: &Item<'_>) -> bool {
        let (input, derive) = (item.input, item.derive.name());
        if !input.generics.params.is_empty() {
            let reason = "a Pulumi type has one fixed shape";
            self.give_up(&input.generics, format_args!("`{derive}` cannot be derived for a generic type: {reason}"));
        }
        let problem = match &input.data {
            Data::Enum(_) if item.derive.wants_enum() => return true,
            Data::Struct(data) if !item.derive.wants_enum() && !matches!(data.fields, Fields::Unnamed(_)) => {
                return true;
            }
            Data::Enum(_) => "is for structs; an enum takes `PulumiEnum` or `PulumiUnion`",
            _ if item.derive.wants_enum() => "is for enums; a struct takes `PulumiArgs` or `PulumiObject`",
            _ => "needs a struct with named fields",
        };
        self.give_up(&input.ident, format_args!("`{derive}` {problem}"));
        false
    }

    fn field(&mut self, derive: Derive, field: &Field<'_>) {
        let (attributes, ty) = (&field.attributes, &field.syntax.ty);
        self.holdable(&field.ty);
        self.exclusive(&attributes.constant, &attributes.default);
        self.exclusive(&attributes.constant, &attributes.env);
        if let Some(rename) = attributes.rename.as_ref().filter(|_| field.wire.is_empty()) {
            self.refuse(&rename.value, "a wire name cannot be empty");
        }
        if let Some(default) = &attributes.default
            && let Some(literal) =
                Literal::of(&default.value).and_then(|literal| self.errors.handle(literal.map_err(Into::into)))
        {
            self.suits(&literal, &default.value, field);
        }
        if let Some(constant) = &attributes.constant {
            self.suits(&constant.value.literal, &constant.value.tokens, field);
        }
        if let Some(env) = attributes.env.as_ref().filter(|_| field.is_required()) {
            self.refuse(&env.key, "the variable may be unset, so this field needs an `Option` or a `default`");
        }
        if let Some(plain) = attributes.plain.as_ref().filter(|_| field.is_output()) {
            self.refuse(&plain.key, "a `plain` field cannot be an `Output`");
        }
        let hidden = field.is_output() || field.ty.without("Option").inside("Secret").is_some();
        if attributes.secret.is_some() && !hidden && matches!(derive, Derive::Args | Derive::Object) {
            self.refuse(ty, "a secret field must be an `Output<…>` or a `Secret<…>`, or `Debug` would print it");
        }
        match derive {
            Derive::Args if field.ty.inside("Output").is_some_and(|inner| inner.inside("Option").is_some()) => {
                self.give_up(ty, "an optional input is written `Option<Output<…>>`");
            }
            Derive::Resource | Derive::Function if field.role != Role::Urn && field.ty.inside("Output").is_none() => {
                self.give_up(
                    ty,
                    "this arrives from the engine, so it must be an `Output<…>`, or an `Output<Option<…>>`",
                );
            }
            _ => {}
        }
    }

    /// Catches the types that people reach for first, which the traits would refuse several times over.
    fn holdable(&mut self, ty: &Written<'_>) {
        let advice = match ty.name.as_str() {
            _ if matches!(ty.ty, syn::Type::Reference(_)) => {
                "a field owns its value; use `String` or `Vec`, and setters will still take references"
            }
            "f32" => "Pulumi's numbers are `f64`",
            "i128" | "u128" => "Pulumi's integers are `i64`",
            "HashSet" | "BTreeSet" | "VecDeque" if !ty.arguments.is_empty() => "Pulumi's lists are `Vec`",
            _ if ty.map_value().is_some() && ty.arguments[0].name != "String" => "the keys of a map must be `String`",
            _ => return ty.arguments.iter().for_each(|argument| self.holdable(argument)),
        };
        self.give_up(ty.ty, advice);
    }

    fn suits(&mut self, literal: &Literal, tokens: &Expr, field: &Field<'_>) {
        let ty = field.ty.core();
        let suits = match (ty.name.as_str(), literal) {
            ("String", literal) => matches!(literal, Literal::Text(_)),
            ("bool", literal) => matches!(literal, Literal::Bool(_)),
            ("f64", literal) => matches!(literal, Literal::Integer(_) | Literal::Float(_)),
            (_, literal) if ty.is_integer() => matches!(literal, Literal::Integer(_)),
            _ => ty.inside("Vec").is_none() && ty.map_value().is_none(),
        };
        if !suits {
            self.give_up(tokens, format_args!("`{}` is of type `{}`, which cannot be {literal}", field.name, ty.name));
        }
    }

    fn wire_names(&mut self, item: &Item<'_>) {
        let mut taken = HashMap::with_capacity(item.fields.len());
        for field in item.fields.iter().filter(|field| field.role == Role::Property) {
            if let Some(other) = taken.insert(field.wire.as_str(), &field.name) {
                let guilty = field
                    .attributes
                    .rename
                    .as_ref()
                    .map_or(&field.syntax.ident as &dyn ToTokens, |rename| &rename.value);
                self.refuse(
                    guilty,
                    format_args!("`{other}` and `{}` have the same wire name, `{}`", field.name, field.wire),
                );
            }
        }
    }

    fn required_count(&mut self, item: &Item<'_>) {
        if let Some(field) = item.fields.iter().filter(|field| field.is_required()).nth(MAX_REQUIRED) {
            self.give_up(&field.syntax.ident, format_args!("a struct can have at most {MAX_REQUIRED} required fields"));
        }
    }

    fn enumeration(&mut self, item: &Item<'_>) {
        let mut taken = HashMap::with_capacity(item.variants.len());
        for variant in &item.variants {
            let attributes = &variant.attributes;
            self.exclusive(&attributes.rename, &attributes.value);
            if !matches!(variant.syntax.fields, Fields::Unit) {
                self.give_up(
                    &variant.syntax.fields,
                    "a `PulumiEnum`'s variants hold nothing; one of several types is a `PulumiUnion`",
                );
            }
            if let Some(other) = taken.insert(variant.value.to_string(), &variant.ident) {
                let guilty: &dyn ToTokens = match (&attributes.value, &attributes.rename) {
                    (Some(value), _) => &value.value.tokens,
                    (_, Some(rename)) => &rename.value,
                    _ => &variant.syntax.ident,
                };
                self.refuse(
                    guilty,
                    format_args!("`{other}` and `{}` have the same wire value, {}", variant.ident, variant.value),
                );
            }
        }
    }

    fn union(&mut self, item: &Item<'_>) {
        let mut taken = HashMap::with_capacity(item.variants.len());
        for variant in &item.variants {
            let Some(member) = &variant.member else {
                self.give_up(
                    &variant.syntax.ident,
                    "a `PulumiUnion`'s variant holds exactly one type, as in `Circle(CircleArgs)`",
                );
                continue;
            };
            self.holdable(member);
            if let Some(other) = taken.insert(member.plain().to_string(), &variant.ident) {
                self.give_up(member.ty, format_args!("`{other}` holds the same type, so the two cannot be told apart"));
            }
            if item.attributes.tag.is_some() && !member.without("Box").may_be_object() {
                self.give_up(member.ty, "every member of a union with a `tag` must be an object");
            }
        }
    }

    fn resource(&mut self, item: &Item<'_>) {
        let attributes = &item.attributes;
        self.provided(item);
        self.exclusive(&attributes.component, &attributes.remote);
        self.exclusive(&attributes.component, &attributes.replacing_paths);
        match item.fields.iter().find(|field| field.role == Role::Urn) {
            None => self.give_up(&item.input.ident, "a resource needs the field `pub urn: Urn`"),
            Some(urn) if urn.ty.name != "Urn" => self.give_up(&urn.syntax.ty, "a resource's `urn` has the type `Urn`"),
            Some(_) => {}
        }
        for field in item.fields.iter().filter(|field| field.role != Role::Property) {
            if let Some(secret) = &field.attributes.secret {
                self.refuse(
                    &secret.key,
                    format_args!("the engine stores `{}` in the clear, so it cannot be secret", field.name),
                );
            }
        }
        attributes.aliases.iter().flat_map(|aliases| &aliases.value).for_each(|alias| self.token(alias));
    }

    fn function(&mut self, item: &Item<'_>) {
        let attributes = &item.attributes;
        self.provided(item);
        if let (Some(returns), Some(_)) = (&attributes.returns, item.fields.first()) {
            self.give_up(&returns.key, "a function that `returns` one value has no fields");
        }
        match (&attributes.receiver, &attributes.method) {
            (Some(receiver), None) => {
                self.give_up(&receiver.key, "a method also needs its name, as in `method = get_kubeconfig`")
            }
            (None, Some(method)) => {
                self.give_up(&method.key, "a method also needs its resource, as in `receiver = Cluster`")
            }
            _ => {}
        }
    }

    /// What resources and functions share.
    fn provided(&mut self, item: &Item<'_>) {
        let attributes = &item.attributes;
        self.exclusive(&attributes.version, &attributes.package);
        attributes.token.iter().for_each(|token| self.token(&token.value));
        for (given, key, example) in [
            (attributes.token.is_some(), "token", "token = \"package:module:Name\""),
            (attributes.args.is_some(), "args", "args = FooArgs"),
        ] {
            // One that was given badly has been reported.
            let written = |attribute: &syn::Attribute| {
                let list = attribute.meta.require_list().ok().filter(|list| list.path.is_ident("pulumi"));
                list.is_some_and(|list| list.tokens.clone().into_iter().any(|token| token.to_string() == key))
            };
            self.hopeless |= !given;
            if !given && !item.input.attrs.iter().any(written) {
                self.refuse(&item.input.ident, format_args!("`{}` needs `#[pulumi({example})]`", item.derive.name()));
            }
        }
        if let Some(version) = &attributes.version
            && let Some(literal) = Literal::of(&version.value)
            && !matches!(literal, Ok(Literal::Text(text)) if is_semver(&text))
        {
            self.give_up(&version.value, "a version is written like \"1.2.0\", with three numbers and no `v`");
        }
    }

    fn token(&mut self, token: &syn::LitStr) {
        let text = token.value();
        if text.split(':').count() != 3 || text.starts_with(':') || text.ends_with(':') || text.contains(['$', ' ']) {
            self.refuse(token, "a token is written like \"package:module:Name\"");
        }
    }
}

fn is_semver(version: &str) -> bool {
    let numbers: Vec<_> = version.split(['-', '+']).next().unwrap_or_default().split('.').collect();
    numbers.len() == 3 && numbers.iter().all(|number| number.parse::<u64>().is_ok())
}
