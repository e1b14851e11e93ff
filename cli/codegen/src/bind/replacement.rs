//! The paths from a resource to the nested properties that are marked `replaceOnChanges`.

use super::cycles::reversed;
use crate::error::{Error, Place};
use crate::model::{Details, Field, Item, ItemId, Package, Role, Type};

/// Shared types can multiply the paths, so the search for each resource ends here.
const MOST_STEPS: usize = 10_000;
const DEEPEST_PATH: usize = 100;

pub(super) fn find_nested_paths(package: &mut Package) -> Result<(), Error> {
    let has_mark = |item: &Item| item.role == Role::Output && item.fields.iter().any(|field| field.replace_on_changes);
    let mut pending: Vec<usize> = (0..package.items.len()).filter(|&index| has_mark(&package.items[index])).collect();
    if pending.is_empty() {
        return Ok(());
    }
    let users = reversed(&package.items.iter().map(|item| item.uses().map(|id| id.0).collect()).collect::<Vec<_>>());
    let mut leads_to_mark = vec![false; package.items.len()];
    while let Some(index) = pending.pop() {
        if package.items[index].role == Role::Output && !std::mem::replace(&mut leads_to_mark[index], true) {
            pending.extend(&users[index]);
        }
    }
    for id in package.item_ids() {
        let resource = &package[id];
        if resource.role != Role::Resource {
            continue;
        }
        let mut search =
            Search { package, leads_to_mark: &leads_to_mark, inside: Vec::new(), steps: 0, paths: Vec::new() };
        // A marked field of the resource itself has an attribute of its own.
        for field in resource.fields.iter().filter(|field| !field.replace_on_changes) {
            search.visit(&field.ty, step("", field)).ok_or_else(|| {
                let message = "too many paths lead to properties that are marked `replaceOnChanges`";
                Error::new(Place::root("").at("resources").at(&resource.token), message)
            })?;
        }
        let paths = search.paths;
        if let Details::Resource { replace_on_changes, .. } = &mut package.items[id.0].details {
            *replace_on_changes = paths;
        }
    }
    Ok(())
}

struct Search<'a> {
    package: &'a Package,
    leads_to_mark: &'a [bool],
    inside: Vec<ItemId>,
    steps: usize,
    paths: Vec<String>,
}

impl Search<'_> {
    /// Gives `None` past the limits.
    fn visit(&mut self, ty: &Type, path: String) -> Option<()> {
        match *ty {
            Type::List(ref element) => self.visit(element, path + "[*]")?,
            Type::Map(ref value) => self.visit(value, path + ".*")?,
            Type::Item(id) if self.leads_to_mark[id.0] && !self.inside.contains(&id) => {
                self.steps += 1;
                (self.steps <= MOST_STEPS && self.inside.len() < DEEPEST_PATH).then_some(())?;
                self.inside.push(id);
                for field in &self.package[id].fields {
                    match field.replace_on_changes {
                        true => self.paths.push(step(&path, field)),
                        false => self.visit(&field.ty, step(&path, field))?,
                    }
                }
                self.inside.pop();
            }
            _ => {}
        }
        Some(())
    }
}

fn step(path: &str, field: &Field) -> String {
    match &field.wire_name {
        name if name.contains(['.', '[', ']', '"', '*']) => format!("{path}[\"{}\"]", name.replace('"', "\\\"")),
        name if path.is_empty() => name.clone(),
        name => format!("{path}.{name}"),
    }
}
