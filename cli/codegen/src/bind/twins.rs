//! Which inputs take an object or union that a provider returned.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::model::{Details, Item, ItemId, Member, Package, Role, Type};

/// A member that many unions share would otherwise pair each of them with all the others.
const MOST_UNIONS_TRIED: usize = 16;

pub(super) fn pair_with_inputs(package: &mut Package) {
    let mut holders: HashMap<(usize, &Type), Vec<ItemId>> = HashMap::new();
    for id in package.item_ids() {
        for member in members(&package[id], true) {
            holders.entry((package[id].module, &member.ty)).or_default().push(id);
        }
    }
    let twins_of = |id: ItemId| {
        let item = &package[id];
        if item.role == Role::Output {
            return package.find_in(package.module_of(id).krate, &item.token, Role::Input).into_iter().collect();
        }
        let wanted: Vec<Type> = members(item, false).iter().map(|member| as_input(package, &member.ty)).collect();
        let has_all =
            |&union: &ItemId| wanted.iter().all(|ty| members(&package[union], true).iter().any(|m| m.ty == *ty));
        let candidates = wanted.first().and_then(|first| holders.get(&(item.module, first))).into_iter().flatten();
        let mut unions: Vec<ItemId> = candidates.copied().take(MOST_UNIONS_TRIED).filter(has_all).collect();
        unions.sort_by_key(|&union| Reverse(members(&package[union], true).len()));
        unions
    };
    let twins: Vec<Vec<ItemId>> = package.item_ids().map(twins_of).collect();
    package.items.iter_mut().zip(twins).for_each(|(item, twins)| item.taken_as = twins);
}

/// The members of a union of inputs, or of one that is not.
fn members(item: &Item, of_inputs: bool) -> &[Member] {
    match &item.details {
        Details::Union { members, of_args, .. } if *of_args == of_inputs => members,
        _ => &[],
    }
}

fn as_input(package: &Package, ty: &Type) -> Type {
    match ty {
        Type::Item(id) if package[*id].role == Role::Output => {
            Type::Item(package.find_in(package.module_of(*id).krate, &package[*id].token, Role::Input).unwrap_or(*id))
        }
        Type::List(element) => Type::List(Box::new(as_input(package, element))),
        Type::Map(value) => Type::Map(Box::new(as_input(package, value))),
        other => other.clone(),
    }
}
