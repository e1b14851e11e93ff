//! How a declaration lists its fields: a chain of calls, evaluated at compile time for the types that a program uses.
//!
//! The chain passes its table by value, since rustc takes much longer to check a constant that borrows an array. One
//! string of all the names is cheaper still, but splitting it at compile time doubles a program's first build.

use std::marker::PhantomData;

use super::fields::FieldType;
use super::forms::{AliasOfOption, NotAnAliasOfOption};
use super::shape::{Field, Kind, Shape, Source, Type};

/// Up to eight fields of a struct.
pub struct Table {
    name: &'static str,
    fields: [Field; 8],
    count: usize,
}

const BLANK: Field = Field::of(&Type::Any);

/// The table of the struct `name`, with no fields yet.
pub const fn table(name: &'static str) -> Table {
    Table { name, fields: [BLANK; _], count: 0 }
}

/// The fields of a struct that has more than one table holds.
pub const fn joined<const N: usize>(mut tables: &[Table]) -> [Field; N] {
    let (mut fields, mut filled) = ([BLANK; N], 0);
    while let [table, rest @ ..] = tables {
        let mut index = 0;
        while index < table.count {
            fields[filled + index] = table.fields[index];
            index += 1;
        }
        (filled, tables) = (filled + table.count, rest);
    }
    fields
}

impl Table {
    pub const fn shape(&'static self) -> Shape {
        Shape { name: self.name, kind: Kind::Object(self.fields.split_at(self.count).0) }
    }

    /// Adds an `Output<T>`.
    pub const fn output<T: FieldType>(self, name: &'static str, wire: &'static str) -> Self {
        self.field(const { &Type::Output(T::TABLE_TYPE) }, name, wire)
    }

    /// Adds an `Option<Output<T>>`.
    pub const fn optional<T: FieldType>(self, name: &'static str, wire: &'static str) -> Self {
        self.field(const { &Type::Optional(&Type::Output(T::TABLE_TYPE)) }, name, wire)
    }

    /// Adds a `T`.
    pub const fn plain<T: FieldType>(self, name: &'static str, wire: &'static str) -> Self {
        self.field(T::TABLE_TYPE, name, wire)
    }

    /// The same for a type that may be refused. rustc evaluates `ty` at once, used or not.
    pub const fn field(mut self, ty: &'static Type, name: &'static str, wire: &'static str) -> Self {
        let field = &mut self.fields[self.count];
        field.name = name;
        field.wire = wire;
        field.ty = ty;
        self.count += 1;
        self
    }
}

/// Each of these is about the latest field.
impl Table {
    /// For a field of args that does not say `Option`, and so must not be one.
    pub const fn not_an_option(self, _: PhantomData<impl NotAnAliasOfOption>) -> Self {
        self
    }

    /// For a field of args that has `#[pulumi(optional)]`.
    pub const fn an_option(self, _: PhantomData<impl AliasOfOption>) -> Self {
        self
    }

    pub const fn source(mut self, source: Source) -> Self {
        self.fields[self.count - 1].source = source;
        self
    }

    pub const fn env(mut self, variables: &'static [&'static str]) -> Self {
        self.fields[self.count - 1].variables = variables;
        self
    }

    pub const fn secret(mut self) -> Self {
        self.fields[self.count - 1].secret = true;
        self
    }

    pub const fn replaces(mut self) -> Self {
        self.fields[self.count - 1].replaces = true;
        self
    }
}
