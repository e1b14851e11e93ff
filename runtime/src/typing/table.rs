//! How a declaration lists a struct's fields, and how that list is read.
//!
//! A table is one string and one call that names the fields' types, since rustc is slow to check a call or a literal
//! per field. It is read when a program first uses it, since splitting it at compile time doubles that program's build.

use std::marker::PhantomData;
use std::sync::OnceLock;

use super::forms::{AliasOfOption, NotAnAliasOfOption};
use super::shape::{Field, Kind, Literal, Shape, Source, Type, same_text};

#[derive(Clone, Copy)]
pub struct Table {
    name: &'static str,
    /// For each field, `FLAGS NAME LENGTH WIRE`. A wire name may hold any character, so its length says where it ends.
    text: &'static str,
    /// Of the first eight fields.
    types: &'static [&'static Type],
    /// These have only the types of the other fields.
    more: &'static [Table],
    presets: &'static [Preset],
}

/// What a field is sent as when the user gives no value.
pub struct Preset {
    pub wire: &'static str,
    pub source: Source,
    pub variables: &'static [&'static str],
}

impl Table {
    pub(super) const fn of(name: &'static str, text: &'static str, types: &'static [&'static Type]) -> Self {
        Self { name, text, types, more: &[], presets: &[] }
    }

    pub const fn more(self, more: &'static [Self]) -> Self {
        Self { more, ..self }
    }

    pub const fn presets(self, presets: &'static [Preset]) -> Self {
        Self { presets, ..self }
    }

    pub const fn object(self) -> Shape {
        Shape { name: self.name, kind: Kind::Object(self) }
    }

    pub const fn resource(self) -> Shape {
        Shape { name: self.name, kind: Kind::Resource(self) }
    }

    /// For a field of args that does not say `Option`, and so must not be one.
    pub const fn not_an_option(self, _: PhantomData<impl NotAnAliasOfOption>) -> Self {
        self
    }

    /// For a field of args that has `#[pulumi(optional)]`.
    pub const fn an_option(self, _: PhantomData<impl AliasOfOption>) -> Self {
        self
    }
}

/// The tables that have been read. A generic function can have no static of its own, so they are found by address.
struct Known {
    shape: &'static Shape,
    fields: Vec<Field>,
    next: OnceLock<Box<Known>>,
}

static KNOWN: [OnceLock<Box<Known>>; 1021] = [const { OnceLock::new() }; _];

impl Shape {
    /// Empty unless this is a struct.
    pub(crate) fn fields(&'static self) -> &'static [Field] {
        let Some(table) = self.table() else { return &[] };
        let mut place = &KNOWN[std::ptr::from_ref(self).addr() % KNOWN.len()];
        loop {
            let known =
                place.get_or_init(|| Box::new(Known { shape: self, fields: table.read(), next: OnceLock::new() }));
            if std::ptr::eq(known.shape, self) {
                return &known.fields;
            }
            place = &known.next;
        }
    }

    const fn table(&self) -> Option<&Table> {
        match &self.kind {
            Kind::Object(table) | Kind::Resource(table) => Some(table),
            Kind::Enum(_) | Kind::Union(..) => None,
        }
    }
}

impl Table {
    fn read(&self) -> Vec<Field> {
        let more = self.more.iter().flat_map(|table| table.types);
        let mut text = self.text;
        let fields = self.types.iter().chain(more).map(|ty| self.field(&mut text, ty));
        fields.collect::<Option<_>>().expect("a table is written by the derives of this version")
    }

    /// Takes one field off the front of `text`.
    fn field(&self, text: &mut &'static str, ty: &'static Type) -> Option<Field> {
        let mut parts = text.splitn(4, ' ');
        let (flags, name, length) = (parts.next()?, parts.next()?, parts.next()?.parse().ok()?);
        let (wire, rest) = parts.next()?.split_at_checked(length)?;
        *text = rest;
        let mut field = Field { name, wire, ..Field::of(ty) };
        if let Some(preset) = self.presets.iter().find(|preset| preset.wire == wire) {
            (field.source, field.variables) = (preset.source, preset.variables);
        }
        for flag in flags.chars() {
            match flag {
                'o' => field.ty = Box::leak(Box::new(Type::Output(field.ty))),
                '?' => field.ty = Box::leak(Box::new(Type::Optional(field.ty))),
                's' => field.secret = true,
                'r' => field.replaces = true,
                'u' => field.source = Source::Urn,
                'i' => field.source = Source::Id,
                _ => return None,
            }
        }
        Some(field)
    }
}

/// The constant that `member` declares for the property `tag`.
pub const fn tag_of(member: &Shape, tag: &str) -> Option<Literal> {
    let Some(&Table { mut presets, .. }) = member.table() else { return None };
    while let [preset, rest @ ..] = presets {
        if let (true, Source::Constant(value)) = (same_text(preset.wire, tag), preset.source) {
            return Some(value);
        }
        presets = rest;
    }
    None
}
