//! The Rust type for a `oneOf`.

use std::collections::HashSet;

use super::Binder;
use super::constants::Discriminated;
use super::fields::Site;
use crate::error::Place;
use crate::model::{Details, Member, Role, Type};
use crate::naming::{separate, type_name};
use crate::schema::reference::{Reference, Target};
use crate::schema::spec::TypeSpec;

impl Binder<'_> {
    pub(super) fn resolve_union(&mut self, site: Site, property: &str, spec: &TypeSpec, place: &Place<'_>) -> Type {
        let mut types = Vec::new();
        self.collect_members(site, property, spec, place, &mut types);
        let mut seen = HashSet::new();
        types.retain(|ty| seen.insert(ty.clone()));
        let has_role = |ty: &Type, role| ty.item().is_some_and(|id| self.package[id].role == role);
        let is_enum = |ty: &Type| matches!(ty, Type::Item(_)) && has_role(ty, Role::Enum);
        // Reading takes the first member that fits, and every value of an enum fits a string too.
        types.sort_by_key(|ty| !is_enum(ty));
        match &types[..] {
            [] => return Type::Any,
            _ if types.contains(&Type::Any) => return Type::Any,
            [only] => return only.clone(),
            [first @ Type::Item(id), Type::String] if is_enum(first) => return Type::StringOr(*id),
            _ => {}
        }
        let holds_args = |ty: &Type| {
            ty.item().is_some_and(|id| matches!(self.package[id].details, Details::Union { of_args: true, .. }))
                || has_role(ty, Role::Input)
        };
        let of_args = types.iter().any(holds_args);
        let owner = &self.package[site.owner];
        // Named after its property, a union keeps its name when it gains a member.
        let stem = if types.iter().all(|ty| ty.item().is_none()) {
            types.sort();
            types.iter().map(|ty| self.member_name(ty)).collect::<Vec<_>>().join("Or")
        } else {
            format!("{}{}Union", owner.stem, type_name(property))
        };
        let key = (owner.module, stem, types);
        if let Some(&id) = self.unions.get(&key) {
            return Type::Item(id);
        }
        let id = self.add_item(&owner.token.clone(), Role::Union, key.0, key.1.clone());
        let mut members: Vec<_> =
            key.2.iter().map(|ty| Member { name: self.member_name(ty), ty: ty.clone() }).collect();
        separate(&mut members, &[], |member| &mut member.name, |_| true);
        self.package.items[id.0].details = Details::Union { tag: None, members, of_args };
        self.unions.insert(key, id);
        if let Some(discriminator) = &spec.discriminator {
            let mapping =
                discriminator.mapping.iter().filter_map(|(value, text)| match Reference::parse(text)?.target {
                    Target::Type(token) => Some((token.into_owned(), value.to_owned())),
                    _ => None,
                });
            let property = discriminator.property_name.clone();
            self.discriminated.push(Discriminated { union: id, property, mapping: mapping.collect() });
        }
        Type::Item(id)
    }

    /// Adds the members of a union, and those of any union directly inside it.
    fn collect_members(
        &mut self,
        site: Site,
        property: &str,
        spec: &TypeSpec,
        place: &Place<'_>,
        types: &mut Vec<Type>,
    ) {
        let (members, place) = (spec.one_of.as_deref().unwrap_or_default(), place.at("oneOf"));
        if members.is_empty() {
            self.fail(&place, "a union needs members");
        }
        for (index, member) in members.iter().enumerate() {
            let index = index.to_string();
            if member.reference.is_none() && member.one_of.is_some() {
                self.collect_members(site, property, member, &place.at(&index), types);
            } else {
                types.push(self.resolve(site, &format!("{property}Item"), member, &place.at(&index)));
            }
        }
    }

    fn member_name(&self, ty: &Type) -> String {
        match ty {
            Type::Item(id) | Type::StringOr(id) => self.package[*id].stem.clone(),
            Type::List(inner) => self.member_name(inner) + "List",
            Type::Map(inner) => self.member_name(inner) + "Map",
            Type::Output(inner) => self.member_name(inner),
            Type::Bool => "Bool".to_owned(),
            Type::Integer => "Integer".to_owned(),
            Type::Number => "Number".to_owned(),
            Type::String => "String".to_owned(),
            Type::Archive => "Archive".to_owned(),
            Type::Asset => "Asset".to_owned(),
            Type::AnyResource => "Resource".to_owned(),
            Type::Any => "Value".to_owned(),
        }
    }
}
