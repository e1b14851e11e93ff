//! Enums and unions.

use proc_macro2::{Ident, Literal as Token, Span, TokenStream};
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use super::{Parts, data, table};
use crate::model::Item;
use crate::types::Written;

pub fn enumeration(item: &Item<'_>) -> Parts {
    let private = &item.private;
    let values = item.variants.iter().map(|variant| table::literal(private, &variant.value));
    let names: Vec<_> = item.variants.iter().map(|variant| &variant.ident).collect();
    let indexes = (0..names.len()).map(Token::usize_unsuffixed);
    let index = quote!(match *self { #(Self::#names => #indexes),* });
    Parts {
        table: table::shape(item, quote!(Enum(&[#(#values),*]))),
        encode: if names.is_empty() { index } else { quote!(#private::variant::<Self>(#index)) },
        read: quote!(__from.pick([#(Self::#names),*])),
    }
}

pub fn union(item: &Item<'_>) -> TokenStream {
    let Item { ident, private, .. } = item;
    let names: Vec<_> = item.variants.iter().map(|variant| &variant.ident).collect();
    let members: Vec<_> = item.variants.iter().filter_map(|variant| variant.member.as_ref()).collect();
    let (types, indexes) =
        (members.iter().map(|member| member.ty).collect::<Vec<_>>(), (0..names.len()).map(Token::usize_unsuffixed));
    let tag = item.attributes.tag.as_ref().map(|tag| &tag.value);
    let tag_entry = tag.map_or_else(|| quote!(#private::None), |tag| quote!(#private::Some(#tag)));
    let parts = Parts {
        table: table::shape(item, quote!(Union(#tag_entry, &[#(*<#types as #private::FieldType>::LISTED),*]))),
        encode: quote!(match *self { #(Self::#names(ref __member) => <#types as #private::FieldType>::node(__member)),* }),
        read: quote!(match __from.index() { #(#indexes => Self::#names(<#types as #private::FieldType>::next(__from)),)* _ => #private::unreachable!() }),
    };
    let mut forms: Vec<_> = members.iter().map(|member| member.plain()).collect();
    // A literal here is an `i32`, and like an `i64` it should suit any member that is a number.
    let has = |wanted: &dyn Fn(&Written<'_>) -> bool| members.iter().any(|member| wanted(member.core()));
    if has(&|member| member.is_integer() || member.name == "f64") {
        let absent = ["i32", "i64"].into_iter().filter(|integer| !has(&|member| member.name == *integer));
        forms.extend(
            absent.map(|integer| Ident::new(integer, Span::call_site())).map(|integer| quote!(#private::#integer)),
        );
    }
    let mut tokens = data(item, parts);
    tokens.extend(quote!(#(#[diagnostic::do_not_recommend] impl #private::Fits<#ident> for #forms {})*));
    tokens.extend(tag.map(|tag| tag_checks(private, tag, &members)));
    tokens
}

/// A derive sees one type at a time, so what the members declare is checked in constants.
fn tag_checks(private: &Ident, tag: &syn::LitStr, members: &[&Written<'_>]) -> TokenStream {
    let (types, property) = (members.iter().map(|member| member.ty), tag.value());
    let checks = members.iter().enumerate().map(|(index, member)| {
        let name = &member.core().name;
        let untagged = format!(
            "the union's tag is `{property}`, so in `{name}` the field with that wire name must exist and have `#[pulumi(constant = …)]`"
        );
        let repeated = format!("`{name}` has the same `{property}` as an earlier member of the union");
        quote_spanned! {Span::call_site().located_at(member.ty.span())=>
            const _: () = {
                ::core::assert!(TAGS[#index].is_some(), "{}", #untagged);
                ::core::assert!(!#private::repeats_tag(TAGS, #index), "{}", #repeated);
            };
        }
    });
    quote! {
        const _: () = {
            const TAGS: &[#private::Option<#private::Literal>] = &[#(#private::tag_of(<#types as #private::Declared>::SHAPE, #tag)),*];
            #(#checks)*
        };
    }
}
