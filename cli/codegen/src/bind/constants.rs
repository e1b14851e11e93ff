//! Which unions have a tag, and which constants are filled in for the caller.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use crate::model::{Details, ItemId, Package, Role, Type};

/// What a union's `discriminator` says.
pub(super) struct Discriminated {
    pub union: ItemId,
    pub property: String,
    /// A member's token, and a value of the property that picks it.
    pub mapping: Vec<(String, String)>,
}

pub(super) fn settle(package: &mut Package, discriminated: &[Discriminated]) {
    apply_mappings(package, discriminated);
    let stated: HashMap<ItemId, &str> = discriminated.iter().map(|d| (d.union, d.property.as_str())).collect();
    let mut tags = HashSet::new();
    for id in package.item_ids() {
        let Some(objects) = object_members(package, id) else { continue };
        let constants = package[objects[0]].fields.iter().map(|field| field.wire_name.as_str());
        let found =
            stated.get(&id).copied().into_iter().chain(constants).find(|name| tells_apart(package, &objects, name));
        if let (Some(name), Details::Union { tag, .. }) = (found.map(str::to_owned), &mut package.items[id.0].details) {
            tags.extend(objects.into_iter().map(|object| (object, name.clone())));
            *tag = Some(name);
        }
    }
    for id in package.item_ids() {
        let item = &mut package.items[id.0];
        for field in item.fields.iter_mut().filter(|field| field.constant.is_some()) {
            // Other SDKs leave an optional constant out of a nested object. Adding it would show as a change, which
            // can replace a resource: Kubernetes has such constants in fields that it cannot update.
            let is_filled_in = tags.contains(&(id, field.wire_name.clone()))
                || matches!(item.role, Role::ResourceArgs | Role::FunctionArgs)
                || (item.role == Role::Input && field.required);
            if is_filled_in { field.required = true } else { field.constant = None }
        }
    }
}

/// The members of a union that holds nothing but objects.
fn object_members(package: &Package, id: ItemId) -> Option<Vec<ItemId>> {
    let Details::Union { members, .. } = &package[id].details else { return None };
    let object = |ty: &Type| match *ty {
        Type::Item(id) if matches!(package[id].role, Role::Input | Role::Output) => Some(id),
        _ => None,
    };
    members.iter().map(|member| object(&member.ty)).collect()
}

fn tells_apart(package: &Package, objects: &[ItemId], property: &str) -> bool {
    let mut seen = HashSet::new();
    let constant = |&id: &ItemId| package[id].field(property)?.constant.as_ref();
    objects.iter().all(|id| constant(id).is_some_and(|value| seen.insert(value)))
}

/// Makes a tag a constant where only a discriminator's mapping gives its value, and no use of the object disagrees.
fn apply_mappings(package: &mut Package, discriminated: &[Discriminated]) {
    let mut implied: HashMap<ItemId, Option<(&str, &str)>> = HashMap::new();
    let mut mapped_uses = HashSet::new();
    for Discriminated { union, property, mapping } in discriminated {
        let members = object_members(package, *union).unwrap_or_default();
        let by_token: HashMap<&str, ItemId> = members.iter().map(|&id| (package[id].token.as_str(), id)).collect();
        for (&id, value) in mapping.iter().filter_map(|(token, value)| Some((by_token.get(&**token)?, value))) {
            let tag = Some((property.as_str(), value.as_str()));
            implied.entry(id).and_modify(|other| *other = other.filter(|_| *other == tag)).or_insert(tag);
            mapped_uses.insert((*union, id));
        }
    }
    for user in package.item_ids() {
        for used in package[user].uses().filter(|&used| package.module_of(used).krate == package.module_of(user).krate)
        {
            if implied.contains_key(&used) && !mapped_uses.contains(&(user, used)) {
                implied.remove(&used);
            }
        }
    }
    // Another crate's objects are as its own schema made them.
    let owners: HashSet<_> = mapped_uses.iter().map(|&(union, id)| (package.module_of(union).krate, id)).collect();
    implied.retain(|&id, _| owners.contains(&(package.module_of(id).krate, id)));
    for (id, (property, value)) in implied.into_iter().filter_map(|(id, tag)| Some((id, tag?))) {
        let field = package.items[id.0].fields.iter_mut().find(|field| field.wire_name == property);
        if let Some(field) = field.filter(|field| field.constant.is_none() && field.ty == Type::String) {
            (field.constant, field.default, field.environment) = (Some(Value::from(value)), None, Vec::new());
        }
    }
}
