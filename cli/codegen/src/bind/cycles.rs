//! Makes types that hold themselves finite, both in size and in value.

use crate::model::{Details, Field, Item, Package, Role, Type};

pub(super) fn break_cycles(package: &mut Package) {
    // No finite value has an object that requires itself, so the provider cannot mean it.
    let is_required = |item: &Item, field: &Field| field.required && matches!(item.role, Role::Input | Role::Output);
    for_fields_in_cycles(package, false, is_required, |field| field.required = false);
    let is_inline = |item: &Item, field: &Field| item.role == Role::Output || field.plain;
    for_fields_in_cycles(package, true, is_inline, |field| field.boxed = true);
}

/// Changes each field that leads back to its own struct, by fields that `follows` accepts.
fn for_fields_in_cycles(
    package: &mut Package,
    through_unions: bool,
    follows: impl Fn(&Item, &Field) -> bool,
    change: impl Fn(&mut Field),
) {
    let direct = |ty: &Type| if let Type::Item(id) = ty { Some(id.0) } else { None };
    let edges_of = |item: &Item| match &item.details {
        Details::Union { members, .. } if through_unions => members.iter().filter_map(|m| direct(&m.ty)).collect(),
        _ => item.fields.iter().filter(|field| follows(item, field)).filter_map(|field| direct(&field.ty)).collect(),
    };
    let component = components(&package.items.iter().map(edges_of).collect::<Vec<_>>());
    for (index, item) in package.items.iter_mut().enumerate() {
        for position in 0..item.fields.len() {
            let field = &item.fields[position];
            if direct(&field.ty).is_some_and(|target| component[target] == component[index]) && follows(item, field) {
                change(&mut item.fields[position]);
            }
        }
    }
}

/// Labels each node with its strongly connected component, by Kosaraju's method and with no recursion.
fn components(edges: &[Vec<usize>]) -> Vec<Option<usize>> {
    let mut finished = Vec::with_capacity(edges.len());
    let mut visited = vec![false; edges.len()];
    let mut stack = Vec::new();
    for start in 0..edges.len() {
        if !std::mem::replace(&mut visited[start], true) {
            stack.push((start, edges[start].iter()));
        }
        while let Some((node, successors)) = stack.last_mut() {
            match successors.find(|&&next| !std::mem::replace(&mut visited[next], true)) {
                Some(&next) => stack.push((next, edges[next].iter())),
                None => {
                    finished.push(*node);
                    stack.pop();
                }
            }
        }
    }
    let predecessors = reversed(edges);
    let mut component = vec![None; edges.len()];
    let mut pending = Vec::new();
    for &start in finished.iter().rev() {
        pending.push(start);
        while let Some(node) = pending.pop() {
            if component[node].is_none() {
                component[node] = Some(start);
                pending.extend(&predecessors[node]);
            }
        }
    }
    component
}

pub(super) fn reversed(edges: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut predecessors = vec![Vec::new(); edges.len()];
    for (node, successors) in edges.iter().enumerate() {
        successors.iter().for_each(|&next| predecessors[next].push(node));
    }
    predecessors
}
