//! A declaration as its source spells it.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value;
use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::{Attribute, Ident, Lit, Meta, Token};

use crate::naming::implied_wire_name;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Args,
    Object,
    Enum,
    Union,
    Resource,
    Function,
}

const DERIVES: [(&str, Kind); 6] = [
    ("PulumiArgs", Kind::Args),
    ("PulumiObject", Kind::Object),
    ("PulumiEnum", Kind::Enum),
    ("PulumiUnion", Kind::Union),
    ("PulumiResource", Kind::Resource),
    ("PulumiFunction", Kind::Function),
];

pub(super) struct Declaration {
    pub kind: Kind,
    pub name: String,
    /// Its file and line.
    pub place: String,
    pub module: Vec<String>,
    pub attributes: Attributes,
    pub parts: Vec<Part>,
}

/// A field or a variant.
pub(super) struct Part {
    pub name: String,
    pub place: String,
    pub attributes: Attributes,
    pub ty: Option<syn::Type>,
}

impl Part {
    pub fn wire_name(&self) -> String {
        self.attributes.text("rename").map_or_else(|| implied_wire_name(&self.name), str::to_owned)
    }

    pub fn wire_value(&self) -> Value {
        let given = self.attributes.literal("value").or(self.attributes.literal("rename"));
        given.cloned().unwrap_or_else(|| self.name.as_str().into())
    }
}

impl Declaration {
    /// Reads an item, if it has one of our derives.
    pub fn of(item: &syn::Item, file: &Path, module: &[String]) -> syn::Result<Option<Self>> {
        let (attributes, ident, parts): (_, _, Vec<_>) = match item {
            syn::Item::Struct(item) => {
                let fields = item.fields.iter().filter_map(|f| Some((&f.attrs, f.ident.as_ref()?, Some(&f.ty))));
                (&item.attrs, &item.ident, fields.collect())
            }
            syn::Item::Enum(item) => {
                let variants =
                    item.variants.iter().map(|v| (&v.attrs, &v.ident, v.fields.iter().next().map(|f| &f.ty)));
                (&item.attrs, &item.ident, variants.collect())
            }
            _ => return Ok(None),
        };
        let mut kind = None;
        for derive in lists_named("derive", attributes) {
            for path in derive.parse_args_with(Punctuated::<syn::Path, Token![,]>::parse_terminated)? {
                let ours = DERIVES.iter().find(|(name, _)| path.segments.last().is_some_and(|last| last.ident == name));
                kind = kind.or(ours.map(|(_, kind)| *kind));
            }
        }
        let Some(kind) = kind else { return Ok(None) };
        let place = |ident: &Ident| format!("{}:{}", file.display(), ident.span().start().line);
        let parts = parts.into_iter().map(|(attributes, ident, ty)| {
            let attributes = Attributes::of(attributes)?;
            Ok(Part { name: ident.unraw().to_string(), place: place(ident), attributes, ty: ty.cloned() })
        });
        Ok(Some(Self {
            kind,
            name: ident.unraw().to_string(),
            place: place(ident),
            module: module.to_vec(),
            attributes: Attributes::of(attributes)?,
            parts: parts.collect::<syn::Result<_>>()?,
        }))
    }
}

/// The entries of every `#[pulumi(…)]` on one thing. The derives are what reject a wrong one.
pub(super) struct Attributes(BTreeMap<String, Setting>);

enum Setting {
    Literal(Value),
    Type(Box<syn::Type>),
    /// A bare word has an empty list.
    List(Vec<String>),
}

impl Attributes {
    fn of(attributes: &[Attribute]) -> syn::Result<Self> {
        let mut settings = BTreeMap::new();
        for list in lists_named("pulumi", attributes) {
            list.parse_nested_meta(|meta| {
                let key = meta.path.require_ident()?.to_string();
                if meta.input.peek(Token![=]) {
                    let input = meta.value()?;
                    let setting = if input.peek(Lit) {
                        Setting::Literal(json(&input.parse()?)?)
                    } else {
                        Setting::Type(input.parse()?)
                    };
                    settings.insert(key, setting);
                } else if let Setting::List(texts) = settings.entry(key).or_insert(Setting::List(Vec::new()))
                    && meta.input.peek(syn::token::Paren)
                {
                    let inside;
                    syn::parenthesized!(inside in meta.input);
                    texts.extend(
                        Punctuated::<syn::LitStr, Token![,]>::parse_terminated(&inside)?.iter().map(syn::LitStr::value),
                    );
                }
                Ok(())
            })?;
        }
        Ok(Self(settings))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub fn literal(&self, key: &str) -> Option<&Value> {
        if let Setting::Literal(value) = self.0.get(key)? { Some(value) } else { None }
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.literal(key)?.as_str()
    }

    pub fn ty(&self, key: &str) -> Option<&syn::Type> {
        if let Setting::Type(ty) = self.0.get(key)? { Some(ty) } else { None }
    }

    pub fn list(&self, key: &str) -> &[String] {
        if let Some(Setting::List(texts)) = self.0.get(key) { texts } else { &[] }
    }
}

/// The attributes with this name, taking the condition of any `cfg_attr` to hold.
fn lists_named(name: &str, attributes: &[Attribute]) -> Vec<syn::MetaList> {
    let mut pending: Vec<Meta> = attributes.iter().rev().map(|attribute| attribute.meta.clone()).collect();
    let mut found = Vec::new();
    while let Some(meta) = pending.pop() {
        match meta {
            Meta::List(list) if list.path.is_ident(name) => found.push(list),
            Meta::List(list) if list.path.is_ident("cfg_attr") => {
                let inner = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
                pending.extend(inner.into_iter().flatten().skip(1));
            }
            _ => {}
        }
    }
    found
}

fn json(literal: &Lit) -> syn::Result<Value> {
    Ok(match literal {
        Lit::Str(text) => text.value().into(),
        Lit::Bool(flag) => flag.value.into(),
        Lit::Int(number) => number.base10_parse::<i64>()?.into(),
        Lit::Float(number) => number.base10_parse::<f64>()?.into(),
        other => return Err(syn::Error::new(other.span(), "expected text, a number or a boolean")),
    })
}
