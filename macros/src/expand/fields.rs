//! A struct's way to and from the runtime's values.

use proc_macro2::TokenStream;
use quote::quote;

use crate::model::{Field, Item};

/// The field's type as `<T as FieldType>`, if it could be refused here as well as in the table. Named alike in every
/// place, it is reported once.
pub fn doubtful_type(Item { private, .. }: &Item<'_>, field: &Field<'_>) -> Option<TokenStream> {
    let ty = &field.syntax.ty;
    (!field.is_output() && !field.ty.is_builtin_throughout()).then(|| quote!(<#ty as #private::FieldType>))
}

pub fn encode(item: &Item<'_>, value: &TokenStream) -> TokenStream {
    let (private, all_plain) = (&item.private, !item.fields.iter().any(Field::is_output));
    let fields = item.fields.iter().map(|field @ Field { ident, .. }| match doubtful_type(item, field) {
        Some(ty) if all_plain => quote!(#ty::erased(&#value.#ident)),
        Some(ty) => quote!(&#ty::node(&#value.#ident)),
        None if all_plain || field.is_output() => quote!(&#value.#ident),
        None => quote!(&#private::FieldType::node(&#value.#ident)),
    });
    let object = if all_plain { quote!(plain_fields_of) } else { quote!(fields_of) };
    quote!(#private::#object::<Self>(&[#(#fields),*]))
}

pub fn read(item: &Item<'_>) -> TokenStream {
    let fields = item.fields.iter().map(|field @ Field { ident, .. }| match doubtful_type(item, field) {
        Some(ty) => quote!(#ident: #ty::next(__from)),
        None if field.is_output() => quote!(#ident: __from.output()),
        None => quote!(#ident: __from.plain()),
    });
    quote!(Self { #(#fields),* })
}
