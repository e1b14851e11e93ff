//! A struct's way to and from the runtime's values.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use crate::model::{Field, Item};

/// As many as the runtime takes in one call or tuple.
pub const FIELDS_AT_ONCE: usize = 8;

/// Whether a field's type could be refused here as well as in the table. Named `<T as FieldType>` in every place, it is
/// reported once.
pub fn is_doubtful(field: &Field<'_>) -> bool {
    !field.is_output() && !field.ty.is_builtin_throughout()
}

fn doubtful_type(Item { private, .. }: &Item<'_>, field: &Field<'_>) -> Option<TokenStream> {
    let ty = &field.syntax.ty;
    is_doubtful(field).then(|| quote!(<#ty as #private::FieldType>))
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
    let fields = borrowed(private, &fields.collect::<Vec<_>>());
    quote!(#private::#object::<Self>(#fields))
}

/// One tuple, or a balanced tree of them.
fn borrowed(private: &Ident, fields: &[TokenStream]) -> TokenStream {
    if fields.len() <= FIELDS_AT_ONCE {
        return quote!((#(#fields,)*));
    }
    let (first, second) = fields.split_at((fields.len() / 2).next_multiple_of(FIELDS_AT_ONCE));
    let (first, second) = (borrowed(private, first), borrowed(private, second));
    quote!(#private::Both(#first, #second))
}

pub fn read(item: &Item<'_>) -> TokenStream {
    let fields = item.fields.iter().map(|field @ Field { ident, .. }| match doubtful_type(item, field) {
        Some(ty) => quote!(#ident: #ty::next(__from)),
        None if field.is_output() => quote!(#ident: __from.output()),
        None => quote!(#ident: __from.plain()),
    });
    quote!(Self { #(#fields),* })
}
