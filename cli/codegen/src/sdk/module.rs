//! Prints modules. Each has a file for its resources and functions, and one for each kind of type.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::file::{File, Target};
use super::{MARK, docs};
use crate::model::{Item, ItemId, Package, Role};

type Files = BTreeMap<String, String>;

const SECTIONS: [(Role, &str); 4] = [
    (Role::Enum, "Fixed sets of values."),
    (Role::Input, "Objects inside the inputs of resources and functions."),
    (Role::Output, "Objects that the provider returns."),
    (Role::Union, "Values that have one of several types."),
];

/// The module tree of a crate, in which a level may have no items of its own.
pub(super) struct Tree<'a> {
    package: &'a Package,
    modules: BTreeMap<&'a [String], usize>,
    children: BTreeMap<&'a [String], BTreeSet<&'a [String]>>,
}

impl<'a> Tree<'a> {
    pub fn new(package: &'a Package) -> Self {
        let mut tree = Self { package, modules: BTreeMap::new(), children: BTreeMap::new() };
        for (index, module) in package.modules.iter().enumerate().filter(|(_, module)| module.krate == 0) {
            tree.modules.insert(&module.path, index);
            for depth in 0..module.path.len() {
                tree.children.entry(&module.path[..depth]).or_default().insert(&module.path[..=depth]);
            }
        }
        tree
    }

    pub fn print(&self, path: &[String], files: &mut Files) {
        let mut declarations = String::new();
        for &child in self.children.get(path).into_iter().flatten() {
            self.declare(child, &mut declarations);
            self.print(child, files);
        }
        let folder: String = path.iter().fold("src/".to_owned(), |folder, segment| folder + segment + "/");
        let mut text = header(self.package, path, Target::Crate);
        match self.modules.get(path) {
            Some(&index) => text += &print_contents(self.package, Target::Crate, index, &folder, &declarations, files),
            None => text += &declarations,
        }
        files.insert(folder + if path.is_empty() { "lib.rs" } else { "mod.rs" }, text);
    }

    fn declare(&self, path: &[String], out: &mut String) {
        let [parents @ .., name] = path else { return };
        out.push('\n');
        if parents.last() == Some(name) {
            out.push_str("#[allow(clippy::module_inception)]\n");
        }
        let feature = self.modules.get(path).and_then(|&index| self.package.modules[index].feature.as_ref());
        let krate = self.package.schema().crate_name();
        let _ = match feature {
            // rustc quotes these lines when a program uses the module while it is off.
            Some(feature) => writeln!(
                out,
                "#[cfg(feature = \"{feature}\")]\npub mod {name}; // To enable it: cargo add {krate} -F {feature}"
            ),
            None => writeln!(out, "pub mod {name};"),
        };
    }
}

pub(super) fn print_embedded(package: &Package, index: usize, root: &str, files: &mut Files) {
    let target = Target::Embedded(root);
    let text = header(package, &package.modules[index].path, target)
        + "\n// Only what the schema describes has docs.\n#![allow(missing_docs)]\n"
        + &print_contents(package, target, index, "", "", files);
    files.insert("mod.rs".to_owned(), text);
}

fn header(package: &Package, path: &[String], target: Target<'_>) -> String {
    let schema = package.schema();
    let mut text = format!("// {MARK}\n\n");
    let _ = match (path, target) {
        ([], Target::Crate) => writeln!(text, "//! The `{}` package for Pulumi.", schema.name()),
        ([], _) => writeln!(text, "//! The `{}` provider.", schema.name()),
        _ => writeln!(text, "//! The `{}` module of `{}`.", path.join("::"), schema.name()),
    };
    let mut description = String::new();
    let given = schema.spec.description.as_deref().filter(|_| path.is_empty());
    if given.is_some_and(|given| docs::print(package, &mut description, "", "//!", given)) {
        text.extend(["//!\n", &description]);
    }
    text
}

/// Adds the files of a module's sections, and returns what its own file holds after its header.
fn print_contents(
    package: &Package,
    target: Target<'_>,
    index: usize,
    folder: &str,
    children: &str,
    files: &mut Files,
) -> String {
    let module = &package.modules[index];
    let mut items = module.items.clone();
    items.sort_by_key(|&id| listing_order(&package[id]));
    let in_section = |section| -> Vec<ItemId> {
        items.iter().copied().filter(|&id| package[id].role.section() == section).collect()
    };
    let (mut declarations, mut exports) = (String::new(), String::new());
    for (role, summary) in SECTIONS {
        let items = in_section(role.section());
        let Some(section) = role.section().filter(|_| !items.is_empty()) else { continue };
        let mut file = File::new(package, target, index, Some(section), &items);
        items.iter().for_each(|&id| file.print_item(id));
        let parts = ["// ", MARK, "\n\n//! ", summary, "\n", &file.imports(), &file.body];
        files.insert(format!("{folder}{section}.rs"), parts.concat());
        declarations.extend([if declarations.is_empty() { "\n" } else { "" }, "pub mod ", section, ";\n"]);
        // A section may have nothing left to export once earlier ones have taken their names.
        if items.iter().any(|&id| !package[id].shadowed && !module.preferred.contains_key(&package[id].name)) {
            exports.extend([if exports.is_empty() { "\n" } else { "" }, "pub use self::", section, "::*;\n"]);
        }
    }
    for (name, section) in &module.preferred {
        exports.extend(["\npub use self::", section, "::", name, ";\n"]);
    }
    let mut file = File::new(package, target, index, None, &items);
    if module.path.is_empty() || target != Target::Crate {
        file.print_package_constant();
    }
    in_section(None).into_iter().for_each(|id| file.print_item(id));
    // This lint falls on what the derives write, where an attribute on the declaration does not reach.
    let is_self_named =
        |item: &Item| matches!((item.role, &*item.name), (Role::Resource, "New") | (Role::Function, "Invoke"));
    let has_self_named = items.iter().any(|&id| is_self_named(&package[id]));
    let allowance = if has_self_named { "\n#![allow(clippy::self_named_constructors)]\n" } else { "" };
    [allowance, children, &declarations, &file.imports(), &exports, &file.body].concat()
}

/// Resources come before functions, and each is followed by its args.
pub(super) fn listing_order(item: &Item) -> (bool, &str, &str, Role, &str) {
    let is_function = matches!(item.role, Role::Function | Role::FunctionArgs);
    (is_function, &item.stem, &item.token, item.role, &item.name)
}
