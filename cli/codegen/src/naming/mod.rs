//! Rust names for a schema's names.
//!
//! A name follows from its own token alone, unless two in one scope would be equal. Enums, inputs, outputs and unions
//! each have a scope of their own, so that a new definition almost never meets an old one.

mod case;
mod features;

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};

pub use self::case::{field_name, type_name};
pub(crate) use self::case::{implied_wire_name, module_name, variant_name};
pub(crate) use self::features::assign_features;
use crate::model::{Details, Item, ItemId, Package, Role};
use crate::schema::member_name;

/// The name of a package's crate: `pulumi-gcp`, or `acme-widgets` in the namespace `acme`.
pub fn crate_name(namespace: Option<&str>, package: &str) -> String {
    let name = format!("{}-{package}", namespace.filter(|namespace| !namespace.is_empty()).unwrap_or("pulumi"));
    let name = name.to_ascii_lowercase();
    if ["pulumi-args", "pulumi-args-macros"].contains(&&*name.replace('_', "-")) { name + "-sdk" } else { name }
}

/// Makes the names of fields, variants or methods distinct from each other and from `reserved`.
///
/// A name that `is_exact` is kept first. The others gain an underscore, and then a number too.
pub(crate) fn separate<T>(
    entries: &mut [T],
    reserved: &[&str],
    name: fn(&mut T) -> &mut String,
    is_exact: impl Fn(&T) -> bool,
) {
    let mut sorted: Vec<&str> = entries.iter_mut().map(|entry| name(entry).as_str()).collect();
    sorted.extend(reserved);
    sorted.sort_unstable();
    if sorted.windows(2).all(|pair| pair[0] != pair[1]) {
        return;
    }
    let mut taken: HashSet<String> = reserved.iter().map(|name| (*name).to_owned()).collect();
    let mut order: Vec<usize> = (0..entries.len()).collect();
    order.sort_by_key(|&index| !is_exact(&entries[index]));
    order.retain(|&index| !taken.insert(name(&mut entries[index]).clone()));
    let mut repeats: HashMap<String, usize> = HashMap::new();
    for index in order {
        let name = name(&mut entries[index]);
        let base = name.trim_start_matches("r#").trim_end_matches('_').to_owned();
        let count = repeats.entry(base.clone()).or_default();
        while taken.contains(name) {
            *count += 1;
            *name = if *count == 1 { format!("{base}_") } else { format!("{base}{count}_") };
        }
        taken.insert(name.clone());
    }
}

/// Gives each item its name. With `flat`, the package's own items share one scope, as in a single file.
pub(crate) fn name_items(package: &mut Package, flat: bool) {
    let mut scopes: HashMap<(usize, Option<&str>), Vec<ItemId>> = HashMap::new();
    for id in package.item_ids() {
        let item = &package[id];
        let is_flat = flat && package.module_of(id).krate == 0;
        // The args of a resource or function are named with it.
        if !matches!(item.role, Role::ResourceArgs | Role::FunctionArgs) {
            scopes
                .entry(if is_flat { (usize::MAX, None) } else { (item.module, item.role.section()) })
                .or_default()
                .push(id);
        }
    }
    for mut scope in scopes.into_values() {
        scope.sort_by(|&a, &b| precedence(package, a).cmp(&precedence(package, b)));
        let mut taken = HashSet::new();
        scope.retain(|&id| !claim(package, id, "", &mut taken));
        for id in scope {
            // A hash of the token, unlike a count, does not depend on the other items.
            let hash =
                package[id].token.bytes().fold(0_u16, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
            let hashes = (usize::from(hash)..).map(|number| format!("{number:04X}"));
            let mut suffixes = [distinction(&package[id]).to_owned()].into_iter().chain(hashes);
            suffixes.any(|suffix| claim(package, id, &suffix, &mut taken));
        }
    }
    (0..package.modules.len()).for_each(|module| settle_exports(package, module));
}

fn precedence(package: &Package, id: ItemId) -> impl Ord {
    let item = &package[id];
    let is_provider = item.role == Role::Resource && item.token.starts_with("pulumi:providers:");
    let is_method = matches!(item.details, Details::Function { method: Some(_), .. });
    // Unions keep the order in which they were met, which has those of resources first.
    let token = if item.role == Role::Union { "" } else { &item.token };
    (!is_provider, item.role, is_method, item.stem != member_name(&item.token), token, id)
}

fn distinction(item: &Item) -> &'static str {
    match item.role {
        Role::Resource | Role::ResourceArgs => "Resource",
        Role::Function | Role::FunctionArgs => "Function",
        Role::Enum => "Enum",
        Role::Config | Role::Input | Role::Output | Role::Union => "Type",
    }
}

/// Names an item, with its args, if every name that they and their derives need is free.
fn claim(package: &mut Package, id: ItemId, suffix: &str, taken: &mut HashSet<String>) -> bool {
    let item = &package[id];
    let holds_args = item.role == Role::Input || matches!(item.details, Details::Union { of_args: true, .. });
    let name = [&*item.stem, suffix, if holds_args { "Args" } else { "" }].concat();
    let args = item.args().map(|args| (args, format!("{name}Args")));
    let args_name = args.as_ref().map(|(_, name)| name);
    let builder = args_name.or(item.role.is_args().then_some(&name)).map(|args| format!("{args}Builder"));
    let wanted = || [Some(&name), args_name, builder.as_ref()].into_iter().flatten();
    if wanted().any(|name| taken.contains(name)) {
        return false;
    }
    taken.extend(wanted().cloned());
    for (id, name) in args.into_iter().chain([(id, name)]) {
        package.items[id.0].name = name;
    }
    true
}

/// Finds the names that several sections of a module export, and gives each to the item with the earliest role.
fn settle_exports(package: &mut Package, module: usize) {
    let mut items = package.modules[module].items.clone();
    items.sort_by_key(|&id| package[id].role);
    let (mut shadowed, mut preferred) = (Vec::new(), BTreeMap::new());
    let mut exports: HashMap<Cow<'_, str>, Role> = HashMap::with_capacity(items.len());
    for id in items {
        let item = &package[id];
        let builder = item.role.is_args().then(|| format!("{}Builder", item.name).into());
        for name in [Cow::from(&item.name)].into_iter().chain(builder) {
            let Some(first) = exports.get(&name) else {
                exports.insert(name, item.role);
                continue;
            };
            shadowed.extend((name == item.name).then_some(id));
            preferred.extend(first.section().map(|section| (name.into_owned(), section)));
        }
    }
    shadowed.into_iter().for_each(|id| package.items[id.0].shadowed = true);
    package.modules[module].preferred = preferred;
}
