//! The builder of a struct of args.

use std::collections::HashSet;

use proc_macro2::{Ident, Literal as Token, Span, TokenStream};
use quote::{ToTokens, format_ident, quote};

use syn::spanned::Spanned;

use super::{data, table};
use crate::attributes::Literal;
use crate::model::{Field, Item};
use crate::types::Written;

/// Gives out method names. A field's setter has the field's name, and any other method steps aside.
pub struct Names(HashSet<String>);

impl Names {
    pub fn of(item: &Item<'_>) -> Self {
        Self(item.fields.iter().map(|field| field.name.clone()).collect())
    }

    pub fn free(&mut self, mut name: String, span: Span) -> Ident {
        while self.0.contains(&name) {
            name.push('_');
        }
        let ident = Ident::new(&name, span);
        self.0.insert(name);
        ident
    }
}

pub fn builder_name(item: &Item<'_>) -> Ident {
    Ident::new(&format!("{}Builder", item.name), item.ident.span())
}

/// The builder's own type, and all the impls.
pub fn args(item: &Item<'_>) -> (TokenStream, TokenStream) {
    let Item { ident, name, runtime, private, .. } = item;
    let (builder, visibility) = (builder_name(item), &item.input.vis);
    let required: Vec<_> = item.fields.iter().filter(|field| field.is_required()).collect();
    // A builder with nothing required has no state, and so no type parameter.
    let tracked = |tokens: TokenStream| if required.is_empty() { TokenStream::new() } else { tokens };
    let all = |state: TokenStream| nested_pairs(required.iter().map(|_| state.clone()));
    let (missing, given) = (all(quote!(#private::Missing)), all(quote!(#private::Given)));
    let (state, phantom) = (tracked(quote!(<__State>)), tracked(quote!(, #private::PhantomData)));
    let (declared_state, phantom_type) =
        (tracked(quote!(<__State = #missing>)), tracked(quote!(, #private::PhantomData<__State>)));
    let (bounded_state, complete) = (tracked(quote!(<__State: #private::State>)), tracked(quote!(<#given>)));
    let when_complete = tracked(quote!(where Self: #runtime::IntoValue));

    let mut setters = Setters {
        item,
        builder: &builder,
        phantom: &phantom,
        names: Names::of(item),
        required: 0,
        tokens: TokenStream::new(),
    };
    let build = setters.names.free("build".into(), Span::call_site());
    item.fields.iter().enumerate().for_each(|(index, field)| setters.field(index, field));
    let setters = setters.tokens;

    let doc = format!("Builds a `{name}`, with a setter for each property.");
    let beside = quote! {
        #[doc = #doc]
        #[must_use]
        #visibility struct #builder #declared_state(#private::Store #phantom_type);
    };
    let start = quote!(#builder(#private::Store::new(<Self as #private::Declared>::SHAPE) #phantom));
    let mut impls = data(item, table::object(item), Some((builder.to_token_stream(), start)));
    impls.extend(quote! {
        impl #ident {
            /// Starts a builder with nothing set.
            #[inline]
            pub fn builder() -> #builder { <Self as #private::Declared>::start() }
            /// Starts a builder with these values, to make a changed copy.
            #[inline]
            pub fn to_builder(&self) -> #builder #complete {
                #builder(#private::Store::reopen(<Self as #private::Declared>::SHAPE, self) #phantom)
            }
        }
        impl #bounded_state #builder #state {
            #setters
            /// Finishes the args. Setters and resources also take the builder as it is.
            #[inline]
            #[track_caller]
            pub fn #build(self) -> #ident #when_complete { self.0.build() }
        }
        impl #state #private::Debug for #builder #state {
            #[inline]
            fn fmt(&self, __to: &mut #private::Formatter<'_>) -> #private::Formatted { #private::Debug::fmt(&self.0, __to) }
        }
    });
    impls.extend(finished(item, &builder, &required));
    (beside, impls)
}

fn nested_pairs(items: impl DoubleEndedIterator<Item = TokenStream>) -> TokenStream {
    items.rev().fold(quote!(()), |rest, first| quote!((#first, #rest)))
}

/// Makes a builder a value once its required properties are set. Each has a trait, for the sake of its message.
fn finished(item: &Item<'_>, builder: &Ident, required: &[&Field<'_>]) -> TokenStream {
    let Item { ident, name, runtime, private, .. } = item;
    let body = quote! {
        type Form = #ident;
        #[inline]
        fn to_node(&self) -> #private::Node { self.0.to_node() }
    };
    if required.is_empty() {
        return quote!(impl #runtime::IntoValue for #builder { #body });
    }
    let traits: Vec<_> =
        required.iter().map(|field| Ident::new(&format!("{}_is_set", field.name), Span::call_site())).collect();
    let parameters: Vec<_> = (0..required.len()).map(|index| format_ident!("__{index}")).collect();
    // With the user's span, rustc points at the field and does not advise writing the impl by hand.
    let bounds =
        traits.iter().zip(required).map(|(name, field)| Ident::new(&name.to_string(), field.syntax.ident.span()));
    let messages = required.iter().map(|field| format!("required property `{}` of `{name}` is not set", field.name));
    let labels = required.iter().map(|field| format!("needs `.{}(…)`", field.ident));
    let state = nested_pairs(parameters.iter().map(ToTokens::to_token_stream));
    quote! {
        const _: () = {
            #(
                #[diagnostic::on_unimplemented(message = #messages, label = #labels)]
                pub trait #traits {}
                #[diagnostic::do_not_recommend]
                impl #traits for #private::Given {}
            )*
            impl<#(#parameters: #bounds),*> #runtime::IntoValue for #builder<#state> { #body }
        };
    }
}

struct Setters<'a> {
    item: &'a Item<'a>,
    builder: &'a Ident,
    phantom: &'a TokenStream,
    names: Names,
    /// How many required fields have gone by.
    required: usize,
    tokens: TokenStream,
}

impl Setters<'_> {
    fn field(&mut self, index: usize, field: &Field<'_>) {
        if field.attributes.constant.is_some() {
            return;
        }
        let (Self { builder, phantom, .. }, Item { runtime, .. }) = (&*self, self.item);
        let returns = if field.is_required() {
            let with = format_ident!("With{}", self.required);
            quote!(#builder<__State::#with>)
        } else {
            quote!(Self)
        };
        let (ident, index, ty) = (&field.ident, Token::usize_unsuffixed(index), field.ty.core());
        let (target, declared) = (ty.ty, &field.syntax.ty);
        let input = if field.is_required() { quote!(Input) } else { quote!(OptionalInput) };
        let plain = (!field.is_output()).then(|| quote!(+ #runtime::Plain<#declared>));
        let attributes = |name| field.syntax.attrs.iter().filter(move |attribute| attribute.path().is_ident(name));
        let (docs, deprecated, note) = (attributes("doc"), attributes("deprecated").next(), note(field));
        let setter = quote! {
            #(#docs)*
            #[doc = #note]
            #deprecated
            pub fn #ident(self, value: impl #runtime::#input<#target> #plain) -> #returns {
                #builder(self.0.set(#index, &value) #phantom)
            }
        };
        self.tokens.extend(setter);
        self.required += usize::from(field.is_required());
        self.closures(field, &index, &returns, &deprecated.to_token_stream());
    }

    /// The methods that fill a nested object through its own builder.
    fn closures(&mut self, field: &Field<'_>, index: &Token, returns: &TokenStream, deprecated: &TokenStream) {
        let (Item { runtime, private, .. }, builder, phantom) = (self.item, self.builder, self.phantom);
        let ty = field.ty.core();
        let (element, value) = (ty.inside("Vec"), ty.map_value());
        let held: &Written<'_> = element.or(value).unwrap_or(ty);
        if !held.core().may_be_object() {
            return;
        }
        let (object, name, held_type) = (held.core().ty, &field.name, held.ty);
        let plain = (!field.is_output()).then(|| quote!(+ #runtime::Plain<#held_type>));
        let (result, nested) =
            (quote!(__Filled: #runtime::Input<#object> #plain), quote!(#private::BuilderOf<#object>));
        // A type that was not declared is reported once, by the table. `for<…>` keeps rustc from checking it again here.
        let deferred = quote!(where for<'__any> #object: #runtime::PulumiValue);
        let with = self.names.free(format!("{name}_with"), field.ident.span());
        let (doc, key, store) = match (element, value) {
            (Some(_), _) => (
                format!("Adds one element to `{name}`, from its builder."),
                None,
                quote!(nest::<#object, _>(#index, fill)),
            ),
            (_, Some(_)) => (
                format!("Adds one entry to `{name}`, from its builder."),
                Some(quote!(key: impl #private::AsRef<#private::str>,)),
                quote!(nest_at::<#object, _>(#index, key.as_ref(), fill)),
            ),
            _ => (format!("Sets `{name}` from its builder."), None, quote!(nest::<#object, _>(#index, fill))),
        };
        self.tokens.extend(quote! {
            #[doc = #doc]
            #deprecated
            pub fn #with<#result>(self, #key fill: impl #private::FnOnce(#nested) -> __Filled) -> #returns #deferred {
                #builder(self.0.#store #phantom)
            }
        });
        if element.is_some() {
            let each = self.names.free(format!("{name}_each"), field.ident.span());
            let doc = format!("Adds one element to `{name}` for each of `items`, from its builder.");
            self.tokens.extend(quote! {
                #[doc = #doc]
                #deprecated
                pub fn #each<__Items: #private::IntoIterator, #result>(
                    self,
                    items: __Items,
                    fill: impl #private::FnMut(#nested, __Items::Item) -> __Filled,
                ) -> #returns #deferred {
                    #builder(self.0.nest_each::<#object, _, _>(#index, items, fill) #phantom)
                }
            });
        }
    }
}

/// The last paragraph of a setter's docs.
fn note(field: &Field<'_>) -> String {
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
    match defaults.as_slice() {
        [] if field.is_required() => format!("\n **Required.**{secret}"),
        [] => format!("\n Optional.{secret}"),
        _ => format!("\n Optional. The default is {}.{secret}", defaults.join(", or else ")),
    }
}
