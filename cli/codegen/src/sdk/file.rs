//! One Rust file as it is printed: how it names types, and what it must import for that.

use std::collections::BTreeSet;

use super::layout;
use crate::model::{ItemId, Package, Type};

/// What the file is a part of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target<'a> {
    Crate,
    /// A hand-written crate, in which the package's modules are under this path.
    Embedded(&'a str),
    /// Nothing: it holds every declaration.
    Loose,
}

/// The names that declarations use, each with where it is from. They are sorted, as imports must be.
const BUILT_IN: [(&str, &str); 20] = [
    ("AnyResource", RUNTIME),
    ("Archive", RUNTIME),
    ("Asset", RUNTIME),
    ("BTreeMap", COLLECTIONS),
    ("Box", "std::boxed"),
    ("Either", RUNTIME),
    ("Option", "std::option"),
    ("Output", RUNTIME),
    ("Package", RUNTIME),
    ("PulumiArgs", RUNTIME),
    ("PulumiEnum", RUNTIME),
    ("PulumiFunction", RUNTIME),
    ("PulumiObject", RUNTIME),
    ("PulumiResource", RUNTIME),
    ("PulumiUnion", RUNTIME),
    ("Secret", RUNTIME),
    ("String", "std::string"),
    ("Urn", RUNTIME),
    ("Value", RUNTIME),
    ("Vec", "std::vec"),
];
const RUNTIME: &str = "pulumi_args";
const COLLECTIONS: &str = "std::collections";

fn built_in_index(name: &str) -> Option<usize> {
    BUILT_IN.binary_search_by(|(other, _)| other.cmp(&name)).ok()
}

pub(super) struct File<'a> {
    pub package: &'a Package,
    pub target: Target<'a>,
    pub body: String,
    module: usize,
    section: Option<&'static str>,
    /// The built-in names that the provider's own types have taken here.
    hidden: [bool; BUILT_IN.len()],
    used: [bool; BUILT_IN.len()],
    used_sections: BTreeSet<&'static str>,
}

impl<'a> File<'a> {
    pub fn new(
        package: &'a Package,
        target: Target<'a>,
        module: usize,
        section: Option<&'static str>,
        in_scope: &[ItemId],
    ) -> Self {
        let [mut hidden, used] = [[false; BUILT_IN.len()]; 2];
        in_scope.iter().filter_map(|&id| built_in_index(&package[id].name)).for_each(|index| hidden[index] = true);
        let (body, used_sections) = (String::new(), BTreeSet::new());
        Self { package, target, body, module, section, hidden, used, used_sections }
    }

    /// The `use` lines for what has been printed so far, each group after an empty line.
    pub fn imports(&self) -> String {
        let from = |path| -> Vec<&str> {
            BUILT_IN.iter().zip(self.used).filter(|(entry, used)| *used && entry.1 == path).map(|(e, _)| e.0).collect()
        };
        let sections = self.used_sections.iter().copied().collect();
        let mut text = String::new();
        for (path, names) in [(COLLECTIONS, from(COLLECTIONS)), (RUNTIME, from(RUNTIME)), ("super", sections)] {
            if !names.is_empty() {
                text.push('\n');
                layout::import(&mut text, path, &names);
            }
        }
        text
    }

    pub fn push_built_in(&mut self, out: &mut String, name: &str) {
        match built_in_index(name) {
            Some(index) if self.hidden[index] => out.extend([BUILT_IN[index].1, "::"]),
            Some(index) => self.used[index] = true,
            None => {}
        }
        out.push_str(name);
    }

    /// The text of a type inside generic wrappers, outermost first.
    pub fn type_text<'w>(&mut self, wrappers: impl IntoIterator<Item = &'w str>, ty: &Type) -> String {
        let (mut text, mut depth) = (String::with_capacity(layout::WIDTH), 0);
        for wrapper in wrappers {
            self.push_built_in(&mut text, wrapper);
            text.push('<');
            depth += 1;
        }
        self.push_type(&mut text, ty);
        text.extend(std::iter::repeat_n('>', depth));
        text
    }

    fn push_type(&mut self, out: &mut String, ty: &Type) {
        match ty {
            Type::Item(id) => self.push_path(out, *id),
            Type::Bool => out.push_str("bool"),
            Type::Integer => out.push_str("i64"),
            Type::Number => out.push_str("f64"),
            Type::String => self.push_built_in(out, "String"),
            Type::StringOr(id) => self.push_generic(out, "Either", &[&Type::String, &Type::Item(*id)]),
            Type::List(element) => self.push_generic(out, "Vec", &[element]),
            Type::Map(value) => self.push_generic(out, "BTreeMap", &[&Type::String, value]),
            Type::Output(value) => self.push_generic(out, "Output", &[value]),
            Type::Archive => self.push_built_in(out, "Archive"),
            Type::Asset => self.push_built_in(out, "Asset"),
            Type::AnyResource => self.push_built_in(out, "AnyResource"),
            Type::Any => self.push_built_in(out, "Value"),
        }
    }

    fn push_generic(&mut self, out: &mut String, name: &str, arguments: &[&Type]) {
        self.push_built_in(out, name);
        for (index, argument) in arguments.iter().enumerate() {
            out.push_str(if index == 0 { "<" } else { ", " });
            self.push_type(out, argument);
        }
        out.push('>');
    }

    fn push_path(&mut self, out: &mut String, id: ItemId) {
        let (item, module) = (&self.package[id], self.package.module_of(id));
        let mut section = item.role.section();
        match (module.krate, self.target) {
            (0, Target::Loose) => section = None,
            _ if item.module == self.module => match (self.section, section) {
                (here, there) if here == there => section = None,
                (Some(_), Some(there)) => drop(self.used_sections.insert(there)),
                (Some(_), None) => out.push_str("super::"),
                (None, _) => {}
            },
            (krate, target) => {
                match (krate, target) {
                    (0, Target::Embedded(root)) => out.extend([root, "::"]),
                    (0, _) => out.push_str("crate::"),
                    _ => out.extend(["::", &self.package.schema_of(id).crate_name().replace('-', "_"), "::"]),
                }
                module.path.iter().for_each(|segment| out.extend([segment, "::"]));
            }
        }
        section.iter().for_each(|section| out.extend([section, "::"]));
        out.push_str(&item.name);
    }
}
