//! What stands in for a declaration that cannot be expanded, so that its uses add no errors to the real one.
//!
//! It always comes with a compile error, so none of it runs.

use proc_macro2::TokenStream;
use quote::quote;

use super::builder::{Names, holder, setters_type, start};
use crate::model::{Derive, Item};

pub fn item(item: &Item<'_>) -> TokenStream {
    let Item { ident, private, .. } = item;
    let (generics, arguments, bounds) = item.input.generics.split_for_impl();
    let args = item.args();
    let builder = args.map_or_else(|| quote!(()), |args| quote!(#private::Builder<#args>));
    let (beside, methods) = match item.derive {
        Derive::Args => setters(item),
        Derive::Resource => (
            TokenStream::new(),
            quote! {
                impl #generics #ident #arguments #bounds {
                    pub fn new<__R>(_: impl Sized, _: impl Sized, _: impl FnOnce(#builder) -> __R) -> Self { loop {} }
                }
            },
        ),
        Derive::Function => (
            TokenStream::new(),
            quote! {
                impl #generics #ident #arguments #bounds {
                    pub fn invoke<__R>(_: impl Sized, _: impl FnOnce(#builder) -> __R) -> Self { loop {} }
                }
            },
        ),
        Derive::Object | Derive::Enum | Derive::Union => Default::default(),
    };
    let setters = setters_type(item);
    let parameters = item.input.generics.params.iter().map(without_default);
    let impls = quote! {
        #methods
        impl #generics #private::IntoValue for #ident #arguments #bounds {
            type Form = Self;
            fn to_node(&self) -> #private::Node { loop {} }
        }
        impl<#(#parameters,)* __B: 'static> #private::Declared<__B> for #ident #arguments #bounds {
            type Setters = #setters;
            fn read(_: &#private::Reader) -> Self { loop {} }
        }
    };
    super::in_scope(item, beside, Some(quote!(#[allow(missing_docs)])), impls)
}

fn without_default(parameter: &syn::GenericParam) -> syn::GenericParam {
    let mut parameter = parameter.clone();
    if let syn::GenericParam::Type(parameter) = &mut parameter {
        parameter.default = None;
    }
    parameter
}

fn setters(item: &Item<'_>) -> (TokenStream, TokenStream) {
    let Item { ident, private, .. } = item;
    let (holder, (declaration, mut impls)) = (holder(item), start(item));
    let (mut names, mut methods) = (Names::of(item), TokenStream::new());
    for field in &item.fields {
        let name = names.setter(field);
        methods.extend(quote!(pub fn #name(&self, _: impl Sized) -> __B { loop {} }));
        let object = field.ty.core().without("Vec").core();
        if object.may_be_object() && item.input.generics.params.is_empty() {
            let (with, object) = (names.free(field, "_with"), object.ty);
            methods.extend(
                quote!(pub fn #with<__R>(&self, _: impl FnOnce(#private::Builder<#object>) -> __R) -> __B { loop {} }),
            );
        }
    }
    let (generics, arguments, bounds) = item.input.generics.split_for_impl();
    impls.extend(quote! {
        impl #generics #private::Finished<#private::Complete> for #ident #arguments #bounds {}
        impl<__B> #holder<__B> { #methods }
        impl #generics #private::Finished<#private::Fresh> for #ident #arguments #bounds {}
    });
    (declaration, impls)
}
