//! The table of a struct with each number of fields, which is one call for a declaration.
//!
//! They are written out because an error in a field's type quotes them, and would also quote a macro that made them.

use super::fields::FieldType;
use super::table::Table;

type Text = &'static str;

pub const fn table0(name: Text, text: Text) -> Table {
    Table::of(name, text, &[])
}

pub const fn table1<A: FieldType>(name: Text, text: Text) -> Table {
    Table::of(name, text, const { &[A::LISTED] })
}

pub const fn table2<A: FieldType, B: FieldType>(name: Text, text: Text) -> Table {
    Table::of(name, text, const { &[A::LISTED, B::LISTED] })
}

pub const fn table3<A: FieldType, B: FieldType, C: FieldType>(name: Text, text: Text) -> Table {
    Table::of(name, text, const { &[A::LISTED, B::LISTED, C::LISTED] })
}

pub const fn table4<A: FieldType, B: FieldType, C: FieldType, D: FieldType>(name: Text, text: Text) -> Table {
    Table::of(name, text, const { &[A::LISTED, B::LISTED, C::LISTED, D::LISTED] })
}

pub const fn table5<A: FieldType, B: FieldType, C: FieldType, D: FieldType, E: FieldType>(
    name: Text,
    text: Text,
) -> Table {
    Table::of(name, text, const { &[A::LISTED, B::LISTED, C::LISTED, D::LISTED, E::LISTED] })
}

pub const fn table6<A: FieldType, B: FieldType, C: FieldType, D: FieldType, E: FieldType, F: FieldType>(
    name: Text,
    text: Text,
) -> Table {
    Table::of(name, text, const { &[A::LISTED, B::LISTED, C::LISTED, D::LISTED, E::LISTED, F::LISTED] })
}

pub const fn table7<
    A: FieldType,
    B: FieldType,
    C: FieldType,
    D: FieldType,
    E: FieldType,
    F: FieldType,
    G: FieldType,
>(
    name: Text,
    text: Text,
) -> Table {
    Table::of(name, text, const { &[A::LISTED, B::LISTED, C::LISTED, D::LISTED, E::LISTED, F::LISTED, G::LISTED] })
}

pub const fn table8<
    A: FieldType,
    B: FieldType,
    C: FieldType,
    D: FieldType,
    E: FieldType,
    F: FieldType,
    G: FieldType,
    H: FieldType,
>(
    name: Text,
    text: Text,
) -> Table {
    Table::of(
        name,
        text,
        const { &[A::LISTED, B::LISTED, C::LISTED, D::LISTED, E::LISTED, F::LISTED, G::LISTED, H::LISTED] },
    )
}
