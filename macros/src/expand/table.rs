//! The constant that describes a declared type to the runtime.

use proc_macro2::{Ident, Literal as Token, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;

use super::Parts;
use super::fields::{doubtful_type, encode, read};
use crate::attributes::Literal;
use crate::model::{Derive, Field, Item, Role};

/// As many as the runtime's `Table` has room for.
const FIELDS_PER_TABLE: usize = 8;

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
    let private = &item.private;
    let table = if item.fields.len() <= FIELDS_PER_TABLE {
        let table = table(item, &item.name, &item.fields);
        quote!(const TABLE: #private::Table = #table;)
    } else {
        let entries = entries(item);
        shape(item, quote!(Object(#entries)))
    };
    Parts { table, encode: encode(item, &quote!(self)), read: read(item) }
}

/// The constant that describes any type.
pub fn shape(Item { private, name, .. }: &Item<'_>, kind: TokenStream) -> TokenStream {
    quote!(const SHAPE: &'static #private::Shape = &#private::Shape { name: #name, kind: #private::Kind::#kind };)
}

/// All of a struct's fields, as a slice.
pub fn entries(item: &Item<'_>) -> TokenStream {
    let (private, count) = (&item.private, Token::usize_unsuffixed(item.fields.len()));
    let tables = item.fields.chunks(FIELDS_PER_TABLE).map(|fields| table(item, "", fields));
    quote!(&#private::joined::<#count>(&[#(#tables),*]))
}

/// The shape of a function's one result.
pub fn of_result(Item { private, name, .. }: &Item<'_>, ty: &impl ToTokens) -> TokenStream {
    quote!(&#private::table(#name).output::<#ty>("", "").shape())
}

fn table(item: &Item<'_>, name: &str, fields: &[Field<'_>]) -> TokenStream {
    let private = &item.private;
    let mut table = quote!(#private::table(#name));
    table.extend(fields.iter().map(|field| entry(item, field)));
    table
}

fn entry(item: &Item<'_>, field: &Field<'_>) -> TokenStream {
    let (private, ty) = (&item.private, &field.syntax.ty);
    let Field { name, wire, attributes, .. } = field;
    let mut entry = match field.ty.without("Option").inside("Output").map(|held| held.ty) {
        Some(held) if field.ty.name == "Option" => quote!(.optional::<#held>(#name, #wire)),
        Some(held) => quote!(.output::<#held>(#name, #wire)),
        None => match doubtful_type(item, field) {
            Some(ty) => quote!(.field(#ty::TABLE_TYPE, #name, #wire)),
            None => quote!(.plain::<#ty>(#name, #wire)),
        },
    };
    // An alias can hide an `Option` from the derive, but not from these functions' bounds.
    let may_be_alias = !field.ty.is_builtin() && !field.ty.is_standard_generic();
    if attributes.optional.is_some() || (item.derive == Derive::Args && may_be_alias) {
        let check = if field.is_optional() { quote!(an_option) } else { quote!(not_an_option) };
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
