//! What stands in for a declaration that cannot be expanded, so that its uses add no errors to the real one.
//!
//! It always comes with a compile error, so none of it runs.

use proc_macro2::{Span, TokenStream};
use quote::quote;

use super::builder::{Names, builder_name};
use crate::model::{Derive, Item};

pub fn item(item: &Item<'_>) -> TokenStream {
    let Item { ident, runtime, private, .. } = item;
    let (generics, arguments, bounds) = item.input.generics.split_for_impl();
    let (mut builder, mut tokens) = (quote!(#private::NotAnObject), TokenStream::new());
    let args = item.attributes.args.as_ref().map(|args| &args.value);
    let filled = args.map_or_else(|| quote!(#private::NotAnObject), |args| quote!(#private::BuilderOf<#args>));
    let methods = match item.derive {
        Derive::Args => {
            tokens = setters(item);
            let name = builder_name(item);
            builder = quote!(#name);
            quote!(pub fn builder() -> #name { loop {} } pub fn to_builder(&self) -> #name { loop {} })
        }
        Derive::Resource => {
            quote!(pub fn new<__R>(_: impl Sized, _: impl Sized, _: impl FnOnce(#filled) -> __R) -> Self { loop {} })
        }
        Derive::Function => {
            quote!(pub fn invoke<__R>(_: impl Sized, _: impl FnOnce(#filled) -> __R) -> Self { loop {} })
        }
        Derive::Object | Derive::Enum | Derive::Union => TokenStream::new(),
    };
    tokens.extend(quote!(#[allow(missing_docs)] impl #generics #ident #arguments #bounds { #methods }));
    if item.input.generics.params.is_empty() {
        tokens.extend(quote! {
            impl #runtime::IntoValue for #ident {
                type Form = Self;
                fn to_node(&self) -> #private::Node { loop {} }
            }
            impl #private::Declared for #ident {
                const SHAPE: &'static #private::Shape = &#private::Shape { name: "", kind: #private::Kind::Object(&[]) };
                type Builder = #builder;
                fn start() -> #builder { loop {} }
                fn read(_: &mut #private::Reader<'_>) -> Self { loop {} }
            }
        });
    }
    tokens
}

fn setters(item: &Item<'_>) -> TokenStream {
    let Item { ident, runtime, private, .. } = item;
    let (builder, visibility, mut names) = (builder_name(item), &item.input.vis, Names::of(item));
    let build = names.free("build".into(), Span::call_site());
    let fields = item.fields.iter().map(|field| &field.ident);
    let generic = !item.input.generics.params.is_empty();
    let closures = item.fields.iter().filter(|_| !generic).filter_map(|field| {
        let ty = field.ty.core();
        let object = Some(ty.without("Vec").core()).filter(|object| object.may_be_object())?.ty;
        let with = names.free(format!("{}_with", field.name), Span::call_site());
        Some(quote!(pub fn #with<__R>(self, _: impl FnOnce(#private::BuilderOf<#object>) -> __R) -> Self where for<'__any> #object: #runtime::PulumiValue { self }))
    });
    let finish = match generic {
        true => quote!(impl #builder { pub fn #build<__Args>(self) -> __Args { loop {} } }),
        false => quote! {
            impl #builder { pub fn #build(self) -> #ident { loop {} } }
            impl #runtime::IntoValue for #builder {
                type Form = #ident;
                fn to_node(&self) -> #private::Node { loop {} }
            }
        },
    };
    quote! {
        #[allow(missing_docs)]
        #visibility struct #builder;
        #[allow(missing_docs)]
        const _: () = {
            impl #builder {
                #(pub fn #fields(self, _: impl Sized) -> Self { self })*
                #(#closures)*
            }
            #finish
        };
    }
}
