//! Emits a declaration's code, which is a table and calls into the runtime.
//!
//! Build time follows the number of items emitted. So logic belongs in the runtime, and every function here is generic
//! or inline, which leaves it uncompiled until a program uses it.

mod builder;
mod enums;
mod fields;
mod provided;
pub mod stub;
mod table;

use proc_macro2::TokenStream;
use quote::quote;

use crate::model::{Derive, Item};

pub fn item(item: &Item<'_>) -> TokenStream {
    let (beside, impls) = match item.derive {
        Derive::Args => builder::args(item),
        Derive::Object => (TokenStream::new(), value(item, table::object(item))),
        Derive::Enum => (TokenStream::new(), data(item, enums::enumeration(item))),
        Derive::Union => (TokenStream::new(), enums::union(item)),
        Derive::Resource => (TokenStream::new(), provided::resource(item)),
        Derive::Function => (TokenStream::new(), provided::function(item)),
    };
    let allow = item.allows_deprecated().then(|| quote!(#[allow(deprecated)]));
    in_scope(item, beside, allow, impls)
}

/// Puts `impls` where the runtime has a short name, since every token costs build time.
fn in_scope(item: &Item<'_>, beside: TokenStream, allow: Option<TokenStream>, impls: TokenStream) -> TokenStream {
    let Item { runtime, private, .. } = item;
    quote!(#beside #allow const _: () = { use #runtime::__private as #private; #impls };)
}

/// The bodies that make a type a Pulumi value.
struct Parts {
    /// The constant that describes it.
    table: TokenStream,
    /// From `self` to a node.
    encode: TokenStream,
    /// From the reader `__from` to `Self`.
    read: TokenStream,
}

fn value(item: &Item<'_>, Parts { table, encode, read }: Parts) -> TokenStream {
    let Item { ident, private, .. } = item;
    let setters = builder::setters_type(item);
    let outlives = (item.derive == Derive::Args).then(|| quote!(: 'static));
    let mirrored = item.args().filter(|_| matches!(item.derive, Derive::Object | Derive::Union)).into_iter();
    quote! {
        impl #private::IntoValue for #ident {
            type Form = Self;
            #[inline]
            fn to_node(&self) -> #private::Node { #encode }
        }
        impl<__B #outlives> #private::Declared<__B> for #ident {
            type Setters = #setters;
            #table
            fn read(__from: &#private::Reader) -> Self { #read }
        }
        #(#[diagnostic::do_not_recommend] impl #private::Fits<#mirrored> for #ident {})*
    }
}

/// A value that serde can also read and write.
fn data(item: &Item<'_>, parts: Parts) -> TokenStream {
    let (ident, private) = (item.ident.to_string(), item.private.to_string());
    let mut tokens = value(item, parts);
    tokens.extend([lexed(&format!(
        "impl {private}::Serialize for {ident} {{
            fn serialize<S: {private}::Serializer>(&self, __to: S) -> {private}::Serialized<S> {{
                {private}::serialize(self, __to)
            }}
        }}
        impl<'de> {private}::Deserialize<'de> for {ident} {{
            fn deserialize<D: {private}::Deserializer<'de>>(__from: D) -> {private}::Result<Self, D::Error> {{
                {private}::deserialize(__from)
            }}
        }}"
    ))]);
    tokens
}

/// For code that needs none of the user's spans. Faster than `quote!`, since macros are built unoptimized.
fn lexed(code: &str) -> TokenStream {
    code.parse::<proc_macro::TokenStream>().expect("only identifiers are put into the code").into()
}
