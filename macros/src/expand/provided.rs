//! Resources and functions.

use proc_macro2::TokenStream;
use quote::quote;
use syn::LitStr;

use super::{Parts, fields, table, value};
use crate::attributes::Keyed;
use crate::model::{Derive, Item};

fn texts(list: &Option<Keyed<Vec<LitStr>>>) -> TokenStream {
    let texts = list.iter().flat_map(|list| &list.value);
    quote!(&[#(#texts),*])
}

/// What resources and functions both tell the runtime. `outputs` must name `__U`, or rustc evaluates it at once.
fn declaration(item: &Item<'_>, outputs: &TokenStream) -> TokenStream {
    let Item { ident, runtime, private, attributes, .. } = item;
    let token = attributes.token.as_ref().map(|token| &token.value);
    let inputs_of = if item.derive == Derive::Resource { quote!(inputs_of) } else { quote!(arguments_of) };
    let package = match (&attributes.package, &attributes.version) {
        (Some(Keyed { value: package, .. }), _) => quote!(#package),
        (_, Some(Keyed { value: version, .. })) => quote!(#runtime::Package::new("", #version)),
        _ => quote!(#runtime::Package::new("", "")),
    };
    let role = match (&attributes.component, &attributes.remote) {
        (Some(_), _) => quote!(Component),
        (_, Some(_)) => quote!(Remote),
        _ => quote!(Custom),
    };
    let (aliases, replace_on_changes) = (texts(&attributes.aliases), texts(&attributes.replacing_paths));
    quote! {
        impl<__U> #private::Provided<__U> for #ident {
            const DECLARATION: &'static #private::Declaration = &#private::Declaration {
                token: #token,
                package: #package,
                role: #private::Role::#role,
                inputs: #private::#inputs_of::<Self>(),
                outputs: #outputs,
                aliases: #aliases,
                replace_on_changes: #replace_on_changes,
            };
        }
    }
}

/// A function's type parameter, its closure parameter, and the args that the closure makes.
fn filling(item: &Item<'_>) -> (TokenStream, TokenStream, TokenStream) {
    let Item { runtime, private, .. } = item;
    let args = item.args();
    (
        quote!(<__Filled: #runtime::Input<#args> + #runtime::Plain<#args>>),
        quote!(args: impl #private::FnOnce(#private::Builder<#args>) -> __Filled),
        quote!(&args(#private::start())),
    )
}

pub fn resource(item: &Item<'_>) -> TokenStream {
    let Item { ident, runtime, private, .. } = item;
    let parts = Parts {
        table: table::resource(item),
        encode: quote!(#private::reference(&self.urn)),
        read: fields::read(item),
    };
    // `urn` mentions every field, so that an output which a program does not use is not reported as dead code.
    let idents = item.fields.iter().map(|field| &field.ident);
    let (generics, parameter, args) = filling(item);
    let create = if item.attributes.component.is_some() {
        let outputs = fields::encode(item, &quote!(__built));
        quote!(#private::construct(scope, name.as_ref(), #args, |__built: &Self| #outputs))
    } else {
        quote!(#private::create(scope, name.as_ref(), #args))
    };
    let declared_args = item.args();
    let (value, declaration) =
        (value(item, parts), declaration(item, &quote!(<Self as #private::Declared<__U>>::SHAPE)));
    quote! {
        #value
        #declaration
        impl #runtime::PulumiResource for #ident {
            type Args = #declared_args;
            #[inline]
            fn urn(&self) -> &#runtime::Urn {
                #(let _ = &self.#idents;)*
                &self.urn
            }
        }
        impl #ident {
            /// Declares one in `scope`, which is the context, a component, or either with options.
            ///
            /// `args` sets its inputs on a builder, or returns args that were built before.
            #[track_caller]
            pub fn new #generics(scope: &dyn #runtime::Scope, name: impl #private::AsRef<#private::str>, #parameter) -> Self {
                #create
            }
        }
    }
}

pub fn function(item: &Item<'_>) -> TokenStream {
    let Item { ident, runtime, private, attributes, .. } = item;
    let (value, outputs, result, finish) = match &attributes.returns {
        Some(Keyed { value: returns, .. }) => {
            let result = quote!(#runtime::Output<#returns>);
            let outputs = table::of_result(item, returns);
            (None, outputs, result, quote!(value))
        }
        None => (
            Some(value(item, table::object(item))),
            quote!(<Self as #private::Declared<__U>>::SHAPE),
            quote!(#ident),
            quote!(fields),
        ),
    };
    let (generics, parameter, args) = filling(item);
    let caller = match (&attributes.receiver, &attributes.method) {
        (Some(Keyed { value: receiver, .. }), Some(Keyed { value: method, .. })) => {
            let kept = item
                .input
                .attrs
                .iter()
                .filter(|attribute| ["doc", "deprecated"].iter().any(|name| attribute.path().is_ident(name)));
            quote! {
                impl #receiver {
                    #(#kept)*
                    #[doc = "\n `args` sets the method's arguments on a builder."]
                    #[track_caller]
                    pub fn #method #generics(&self, #parameter) -> #result {
                        #private::call::<#ident>(#runtime::PulumiResource::urn(self), #args).#finish()
                    }
                }
            }
        }
        _ => quote! {
            impl #ident {
                /// Calls the function with the providers of `scope`, once the arguments that `args` sets are known.
                #[track_caller]
                pub fn invoke #generics(scope: &dyn #runtime::Scope, #parameter) -> #result {
                    #private::invoke::<Self>(scope, #args).#finish()
                }
            }
        },
    };
    let declaration = declaration(item, &outputs);
    let declared_args = item.args();
    quote!(#value #declaration impl #runtime::PulumiFunction for #ident { type Args = #declared_args; } #caller)
}
