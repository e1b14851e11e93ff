//! The constant that describes a declared type to the runtime.

use proc_macro2::{Ident, Literal as Token, Punct, Spacing, Span, TokenStream};
use quote::{ToTokens, TokenStreamExt, format_ident, quote, quote_spanned};
use syn::spanned::Spanned;

use super::Parts;
use super::fields::{FIELDS_AT_ONCE, encode, is_doubtful, read};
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

pub fn args(item: &Item<'_>, holder: &Ident) -> Parts {
    let (private, table) = (&item.private, of_struct(item));
    struct_parts(item, quote!(const ARGS: #private::Args<__B, #holder<__B>> = (#table, #holder);))
}

pub fn object(item: &Item<'_>) -> Parts {
    let (private, table) = (&item.private, of_struct(item));
    struct_parts(item, quote!(const TABLE: #private::Table = #table;))
}

fn struct_parts(item: &Item<'_>, table: TokenStream) -> Parts {
    Parts { table, encode: encode(item, &quote!(self)), read: read(item) }
}

/// The constant that describes a resource.
pub fn resource(item: &Item<'_>) -> TokenStream {
    let (private, table) = (&item.private, of_struct(item));
    quote!(const SHAPE: &'static #private::Shape = &#table.resource();)
}

/// The constant that describes an enum or union.
pub fn shape(Item { private, name, .. }: &Item<'_>, kind: TokenStream) -> TokenStream {
    quote!(const SHAPE: &'static #private::Shape = &#private::Shape { name: #name, kind: #private::Kind::#kind };)
}

/// The shape of a function's one result: a struct of one `Output` that has no name.
pub fn of_result(Item { private, name, .. }: &Item<'_>, ty: &impl ToTokens) -> TokenStream {
    quote!(&#private::table1::<#ty>(#name, "o  0 ").object())
}

/// The table of a struct.
fn of_struct(item: &Item<'_>) -> TokenStream {
    let (private, mut text) = (&item.private, String::new());
    item.fields.iter().for_each(|field| describe(field, &mut text));
    let (first, more) = item.fields.split_at(item.fields.len().min(FIELDS_AT_ONCE));
    let mut table = typed(item, first, &item.name, &text);
    if !more.is_empty() {
        let more = more.chunks(FIELDS_AT_ONCE).map(|fields| typed(item, fields, "", ""));
        table.extend(quote!(.more(&[#(#more),*])));
    }
    let presets: Vec<_> = item.fields.iter().filter_map(|field| preset(private, field)).collect();
    if !presets.is_empty() {
        table.extend(quote!(.presets(&[#(#presets),*])));
    }
    table.extend(item.fields.iter().filter_map(|field| alias_check(item, field)));
    table
}

/// Adds a field to the text that the runtime's `Table` reads.
fn describe(field @ Field { name, wire, attributes, .. }: &Field<'_>, text: &mut String) {
    let flags = [
        (field.is_output(), 'o'),
        (field.is_output() && field.ty.name == "Option", '?'),
        (attributes.secret.is_some(), 's'),
        (attributes.replaces.is_some(), 'r'),
        (field.role == Role::Urn, 'u'),
        (field.role == Role::Id, 'i'),
    ];
    for (applies, flag) in flags {
        if applies {
            text.push(flag);
        }
    }
    text.push_str(&format!(" {name} {} {wire}", wire.len()));
}

fn typed(item: &Item<'_>, fields: &[Field<'_>], name: &str, text: &str) -> TokenStream {
    let (private, function) = (&item.private, format_ident!("table{}", fields.len()));
    let mut types = TokenStream::new();
    for field in fields {
        match field.output_of() {
            Some(held) => held.ty.to_tokens(&mut types),
            None if is_doubtful(field) => types.extend(through_field_type(private, &field.syntax.ty)),
            None => field.syntax.ty.to_tokens(&mut types),
        }
        types.append(Punct::new(',', Spacing::Alone));
    }
    quote!(#private::#function::<#types>(#name, #text))
}

/// `ty` again, spanning just what it does, so that an error here is the same as in the fields' code.
fn through_field_type(private: &Ident, ty: &syn::Type) -> TokenStream {
    let mut spans = ty.to_token_stream().into_iter().map(|token| token.span());
    let first = spans.next().unwrap_or_else(Span::call_site);
    let itself = Ident::new("Itself", spans.last().unwrap_or(first));
    quote_spanned!(first=> <#ty as #private::FieldType>::#itself)
}

/// An alias can hide an `Option` from the derive, but not from these functions' bounds.
fn alias_check(item: &Item<'_>, field: &Field<'_>) -> Option<TokenStream> {
    let (private, ty) = (&item.private, &field.syntax.ty);
    let may_be_alias = || !field.ty.is_builtin() && !field.ty.is_standard_generic();
    (field.attributes.optional.is_some() || (item.derive == Derive::Args && may_be_alias())).then(|| {
        let check = if field.is_optional() { quote!(an_option) } else { quote!(not_an_option) };
        quote_spanned!(ty.span()=> .#check(<#ty as #private::FieldType>::PRESENCE))
    })
}

fn preset(private: &Ident, field: &Field<'_>) -> Option<TokenStream> {
    let (wire, env) = (&field.wire, field.attributes.env.as_ref());
    let source = source(private, field).or_else(|| env.map(|_| quote!(Given)))?;
    let variables = env.into_iter().flat_map(|env| &env.value);
    Some(quote!(#private::Preset { wire: #wire, source: #private::Source::#source, variables: &[#(#variables),*] }))
}

fn source(private: &Ident, field: &Field<'_>) -> Option<TokenStream> {
    Some(match (&field.attributes.constant, &field.attributes.default) {
        (Some(constant), _) => {
            let constant = literal(private, &constant.value.literal);
            quote!(Constant(#constant))
        }
        (_, Some(default)) => match Literal::of(&default.value) {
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
