//! Emits a declaration's code, which is a table and calls into the runtime.
//!
//! Build time follows the number of items emitted. So logic belongs in the runtime, and every function here is generic
//! or inline, which leaves it uncompiled until a program uses it.

mod builder;
mod enums;
mod provided;
pub mod stub;
mod table;

use proc_macro2::TokenStream;
use quote::quote;

use crate::attributes::Keyed;
use crate::model::{Derive, Item};

pub fn item(item: &Item<'_>) -> TokenStream {
    let (beside, impls) = match item.derive {
        Derive::Args => builder::args(item),
        Derive::Object => (TokenStream::new(), data(item, table::object(item), None)),
        Derive::Enum => (TokenStream::new(), data(item, enums::enumeration(item), None)),
        Derive::Union => (TokenStream::new(), enums::union(item)),
        Derive::Resource => (TokenStream::new(), provided::resource(item)),
        Derive::Function => (TokenStream::new(), provided::function(item)),
    };
    if item.allows_deprecated() {
        quote!(#beside #[allow(deprecated)] const _: () = { #impls };)
    } else {
        quote!(#beside #impls)
    }
}

/// The bodies that make a type a Pulumi value.
struct Parts {
    kind: TokenStream,
    /// From `self` to a node.
    encode: TokenStream,
    /// From the reader `from` to `Self`.
    read: TokenStream,
}

/// A type's builder, and the expression that starts one.
type Start = Option<(TokenStream, TokenStream)>;

fn value(item: &Item<'_>, Parts { kind, encode, read }: Parts, builder: Start) -> TokenStream {
    let Item { ident, name, runtime, private, .. } = item;
    let (builder, start) = builder.unwrap_or_else(|| (quote!(#private::NotAnObject), quote!(#private::NotAnObject)));
    quote! {
        impl #runtime::IntoValue for #ident {
            type Form = Self;
            #[inline]
            fn to_node(&self) -> #private::Node { #encode }
        }
        impl #private::Declared for #ident {
            const SHAPE: &'static #private::Shape = &#private::Shape { name: #name, kind: #kind };
            type Builder = #builder;
            #[inline]
            fn start() -> #builder { #start }
            #[inline]
            fn read(__from: &mut #private::Reader<'_>) -> Self { #read }
        }
    }
}

/// A value that serde can also read and write.
fn data(item: &Item<'_>, parts: Parts, builder: Start) -> TokenStream {
    let Item { ident, private, .. } = item;
    let mut tokens = value(item, parts, builder);
    if let Some(Keyed { value: args, .. }) = &item.attributes.args {
        tokens.extend(quote!(#[diagnostic::do_not_recommend] impl #private::Fits<#args> for #ident {}));
    }
    tokens.extend(quote! {
        impl #private::Serialize for #ident {
            fn serialize<S: #private::Serializer>(&self, __to: S) -> #private::Result<S::Ok, S::Error> {
                #private::serialize(self, __to)
            }
        }
        impl<'de> #private::Deserialize<'de> for #ident {
            fn deserialize<D: #private::Deserializer<'de>>(__from: D) -> #private::Result<Self, D::Error> {
                #private::deserialize(__from)
            }
        }
    });
    tokens
}
