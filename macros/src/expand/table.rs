//! A struct's table of fields, and its way to and from the runtime's values.

use proc_macro2::{Ident, Literal as Token, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use super::Parts;
use crate::attributes::Literal;
use crate::model::{Derive, Field, Item, Role};

pub fn literal(private: &Ident, literal: &Literal) -> TokenStream {
    match literal {
        Literal::Text(text) => quote!(#private::Literal::Text(#text)),
        Literal::Integer(integer) => quote!(#private::Literal::Integer(#integer)),
        Literal::Float(float) => {
            let float = Token::f64_suffixed(*float);
            quote!(#private::Literal::Float(#float))
        }
        Literal::Bool(flag) => quote!(#private::Literal::Bool(#flag)),
    }
}

pub fn object(item: &Item<'_>) -> Parts {
    let (Item { private, name, .. }, entries) = (item, entries(item));
    Parts {
        table: quote!(#private::object_shape(#name, #entries)),
        encode: encode(item, &quote!(self)),
        read: read(item),
    }
}

/// The table of any type but an object.
pub fn shape(Item { private, name, .. }: &Item<'_>, kind: TokenStream) -> TokenStream {
    quote!(#private::Shape { name: #name, kind: #private::Kind::#kind })
}

pub fn entries(item: &Item<'_>) -> TokenStream {
    let entries = item.fields.iter().map(|field| entry(item, field));
    quote!(&[#(#entries),*])
}

pub fn encode(item: &Item<'_>, value: &TokenStream) -> TokenStream {
    let private = &item.private;
    let fields =
        item.fields.iter().map(|field @ Field { ident, syntax: syn::Field { ty, .. }, .. }| match field.is_output() {
            true => quote!(&#value.#ident),
            false => quote!(&<#ty as #private::FieldType>::node(&#value.#ident)),
        });
    quote!(#private::fields_of::<Self>(&[#(#fields),*]))
}

pub fn read(item: &Item<'_>) -> TokenStream {
    let private = &item.private;
    let fields =
        item.fields.iter().map(|field @ Field { ident, syntax: syn::Field { ty, .. }, .. }| match field.is_output() {
            true => quote!(#ident: #private::take(__from)),
            false => quote!(#ident: <#ty as #private::FieldType>::next(__from)),
        });
    quote!(Self { #(#fields),* })
}

fn entry(item: &Item<'_>, field: &Field<'_>) -> TokenStream {
    let (private, ty) = (&item.private, &field.syntax.ty);
    let Field { name, wire, attributes, .. } = field;
    let mut entry = match field.ty.without("Option").inside("Output").map(|held| held.ty) {
        Some(held) if field.ty.name == "Option" => quote!(#private::optional::<#held>(#name, #wire)),
        Some(held) => quote!(#private::output::<#held>(#name, #wire)),
        None => quote!(<#ty as #private::FieldType>::FIELD.named(#name, #wire)),
    };
    // An alias can hide an `Option` from the derive, but not from these functions' bounds.
    let may_be_alias = !field.ty.is_builtin() && !field.ty.is_standard_generic();
    if attributes.optional.is_some() || (item.derive == Derive::Args && may_be_alias) {
        let check = if field.is_optional() { quote!(optional) } else { quote!(required) };
        entry.extend(quote_spanned!(ty.span()=> .#check(<#ty as #private::FieldType>::PRESENCE)));
    }
    if let Some(source) = source(private, field) {
        entry.extend(quote!(.source(#private::Source::#source)));
    }
    if let Some(env) = &attributes.env {
        let variables = &env.value;
        entry.extend(quote!(.env(&[#(#variables),*])));
    }
    if attributes.secret.is_some() {
        entry.extend(quote!(.secret()));
    }
    if attributes.replaces.is_some() {
        entry.extend(quote!(.replaces()));
    }
    entry
}

fn source(private: &Ident, field: &Field<'_>) -> Option<TokenStream> {
    Some(match (field.role, &field.attributes.constant, &field.attributes.default) {
        (Role::Urn, ..) => quote!(Urn),
        (Role::Id, ..) => quote!(Id),
        (_, Some(constant), _) => {
            let constant = literal(private, &constant.value.literal);
            quote!(Constant(#constant))
        }
        (_, _, Some(default)) => match Literal::of(&default.value) {
            Some(default) => {
                let default = literal(private, &default.ok()?);
                quote!(Default(#default))
            }
            None => {
                let (default, ty) = (&default.value, field.ty.core().ty);
                quote_spanned!(default.span()=> Computed(|| #private::default_for::<#ty>(#default)))
            }
        },
        _ => return None,
    })
}
