//! The setters of a struct of args.

use std::collections::HashSet;

use proc_macro2::{Ident, Literal as Token, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};
use syn::spanned::Spanned;

use super::{data, table};
use crate::attributes::Literal;
use crate::model::{Derive, Field, Item};

/// Methods that a builder has already, and that would hide a setter.
const TAKEN: [&str; 3] = ["build", "into", "try_into"];

/// Gives out method names. One that is taken gains an underscore.
pub struct Names<'a>(&'a Item<'a>, HashSet<String>);

impl<'a> Names<'a> {
    pub fn of(item: &'a Item<'a>) -> Self {
        Self(item, HashSet::new())
    }

    pub fn setter(&mut self, field: &Field<'_>) -> Ident {
        if TAKEN.contains(&&*field.name) { self.free(field, "") } else { field.ident.clone() }
    }

    pub fn free(&mut self, field: &Field<'_>, suffix: &str) -> Ident {
        let mut name = [&field.name, suffix].concat();
        while self.0.fields.iter().any(|field| field.name == name) || self.1.contains(&name) {
            name.push('_');
        }
        let ident = Ident::new(&name, field.ident.span());
        self.1.insert(name);
        ident
    }
}

/// The type that holds the setters.
pub fn holder(item: &Item<'_>) -> Ident {
    Ident::new(&format!("{}Builder", item.name), item.ident.span())
}

/// That type for the builder `__B`, or `()` for a declaration that has no setters.
pub fn setters_type(item: &Item<'_>) -> TokenStream {
    (item.derive == Derive::Args).then(|| holder(item)).map_or_else(|| quote!(()), |holder| quote!(#holder<__B>))
}

/// The declaration of the holder, and the function `builder`.
pub fn start(item: &Item<'_>) -> (TokenStream, TokenStream) {
    let Item { ident, name, runtime, private, .. } = item;
    let (holder, visibility) = (holder(item), &item.input.vis);
    let doc = format!("The setters that a `Builder<{name}>` has.");
    let declaration = quote!(#[doc = #doc] #visibility struct #holder<B>(#runtime::__private::Open<B>););
    let (generics, arguments, bounds) = item.input.generics.split_for_impl();
    let allow = (name == "Builder").then(|| quote!(#[allow(clippy::self_named_constructors)]));
    // Not in a trait, which would have to be imported.
    let start = quote! {
        impl #generics #ident #arguments #bounds {
            /// Starts a builder with nothing set.
            #[inline]
            #allow
            pub fn builder() -> #private::Builder<Self> { #private::start() }
        }
    };
    (declaration, start)
}

/// What stands beside the struct, and all the impls.
pub fn args(item: &Item<'_>) -> (TokenStream, TokenStream) {
    let required: Vec<_> = item.fields.iter().filter(|field| field.is_required()).collect();
    let (holder, (declaration, mut impls)) = (holder(item), start(item));
    let mut setters = Setters { item, names: Names::of(item), required: 0, tokens: TokenStream::new() };
    item.fields.iter().enumerate().for_each(|(index, field)| setters.field(index, field));
    let setters = setters.tokens;
    impls.extend([
        data(item, table::args(item, &holder)),
        quote!(impl<__Builder> #holder<__Builder> { #setters }),
        finished(item, &required),
    ]);
    (declaration, impls)
}

/// Says which states of the builder are finished. Each required property has a trait, for the sake of its message.
fn finished(item: &Item<'_>, required: &[&Field<'_>]) -> TokenStream {
    let Item { ident, name, private, .. } = item;
    if required.is_empty() {
        return quote!(impl<__S> #private::Finished<__S> for #ident {});
    }
    let named = |field: &Field<'_>, span| Ident::new(&format!("{}_is_set", field.name), span);
    let traits = required.iter().map(|field| named(field, Span::call_site()));
    // With the user's span, rustc points at the field and does not advise writing the impl by hand.
    let bounds = required.iter().map(|field| named(field, field.syntax.ident.span()));
    let entries = (0..required.len()).map(|index| format_ident!("Has{index}"));
    let messages = required.iter().map(|field| format!("required property `{}` of `{name}` is not set", field.name));
    quote! {
        #(
            #[diagnostic::on_unimplemented(message = #messages, label = "not set")]
            pub trait #traits {}
            impl #traits for #private::Given {}
        )*
        impl<__S: #private::State> #private::Finished<__S> for #ident where #(__S::#entries: #bounds),* {}
    }
}

struct Setters<'a> {
    item: &'a Item<'a>,
    names: Names<'a>,
    /// How many required fields have gone by.
    required: usize,
    tokens: TokenStream,
}

impl Setters<'_> {
    fn field(&mut self, index: usize, field: &Field<'_>) {
        if field.attributes.constant.is_some() {
            return;
        }
        let private = &self.item.private;
        let (input, returns, open) = if field.is_required() {
            let with = format_ident!("With{}", self.required);
            self.required += 1;
            // Only these are bounded, so that a function can set optional properties on a builder in any state.
            (quote!(Input), quote!(__Builder::#with where __Builder: #private::Building), quote!(self.0.to()))
        } else {
            (quote!(OptionalInput), quote!(__Builder), quote!(self.0))
        };
        let (name, index) = (self.names.setter(field), Token::usize_unsuffixed(index));
        let (target, declared) = (field.ty.core().ty, &field.syntax.ty);
        let plain = (!field.is_output()).then(|| quote!(+ #private::Plain<#declared>));
        let attributes = |name| field.syntax.attrs.iter().filter(move |attribute| attribute.path().is_ident(name));
        let (docs, deprecated) = (attributes("doc"), attributes("deprecated").next());
        let note = note(self.item, field).into_iter();
        self.tokens.extend(quote! {
            #(#docs)*
            #(#[doc = #note])*
            #deprecated
            pub fn #name(&self, value: impl #private::#input<#target> #plain) -> #returns { #open.set(#index, value) }
        });
        self.closures(field, &index, &returns, &open, &deprecated.to_token_stream());
    }

    /// The methods that fill a nested object through its own builder.
    fn closures(
        &mut self,
        field: &Field<'_>,
        index: &Token,
        returns: &TokenStream,
        open: &TokenStream,
        deprecated: &TokenStream,
    ) {
        let (item, private, ty) = (self.item, &self.item.private, field.ty.core());
        let (element, value) = (ty.inside("Vec"), ty.map_value());
        let held = element.or(value).unwrap_or(ty);
        if !held.core().may_be_object() {
            return;
        }
        let (object, name, held) = (held.core().ty, &field.name, held.ty);
        let plain = (!field.is_output()).then(|| quote!(+ #private::Plain<#held>));
        let (filled, builder) = (quote!(__Filled: #private::Input<#object> #plain), quote!(#private::Builder<#object>));
        let with = self.names.free(field, "_with");
        let (doc, key, call) = match (element, value) {
            (Some(_), _) => {
                (format!("Adds one element to `{name}`, from its builder."), None, quote!(push(#index, fill)))
            }
            (_, Some(_)) => (
                format!("Adds one entry to `{name}`, from its builder."),
                Some(quote!(key: impl #private::AsRef<#private::str>,)),
                quote!(insert(#index, key.as_ref(), fill)),
            ),
            _ => (format!("Sets `{name}` from its builder."), None, quote!(nest(#index, fill))),
        };
        let has_docs = field.syntax.attrs.iter().any(|attribute| attribute.path().is_ident("doc"));
        let documented = |doc: String| (has_docs || item.exempts_from_docs(field)).then(|| quote!(#[doc = #doc]));
        let doc = documented(doc);
        self.tokens.extend(quote! {
            #doc
            #deprecated
            pub fn #with<#filled>(&self, #key fill: impl #private::FnOnce(#builder) -> __Filled) -> #returns { #open.#call }
        });
        if element.is_some() {
            let each = self.names.free(field, "_each");
            let doc = documented(format!("Adds one element to `{name}` for each of `items`, from its builder."));
            self.tokens.extend(quote! {
                #doc
                #deprecated
                pub fn #each<__Items: #private::IntoIterator, #filled>(
                    &self,
                    items: __Items,
                    fill: impl #private::FnMut(#builder, __Items::Item) -> __Filled,
                ) -> #returns {
                    #open.extend(#index, items, fill)
                }
            });
        }
    }
}

/// The last paragraph of a setter's docs.
fn note(item: &Item<'_>, field: &Field<'_>) -> Option<String> {
    let attributes = &field.attributes;
    let variables = attributes.env.iter().flat_map(|env| &env.value).map(|name| format!("${}", name.value()));
    let default = attributes.default.iter().map(|default| match Literal::of(&default.value) {
        Some(Ok(literal)) => literal.to_string(),
        _ => default.value.to_token_stream().to_string().replace(" :: ", "::"),
    });
    // A default is the schema's text, and must not be able to leave its code span.
    let defaults: Vec<_> =
        variables.chain(default).map(|text| format!("`{}`", text.replace(['`', '\n', '\r'], " "))).collect();
    let secret = if attributes.secret.is_some() { " Sent as a secret." } else { "" };
    // Where nothing needs saying, docs are added only if a lint could miss them: each attribute costs build time.
    Some(match defaults.as_slice() {
        [] if !field.is_required() && secret.is_empty() && !item.exempts_from_docs(field) => return None,
        [] if field.is_required() => format!("\n **Required.**{secret}"),
        [] => format!("\n Optional.{secret}"),
        _ => format!("\n Optional. The default is {}.{secret}", defaults.join(", or else ")),
    })
}
