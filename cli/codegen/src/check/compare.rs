//! Compares each hand-written declaration with the one that the generator would write in its place.

use std::collections::HashSet;

use serde_json::Value;

use super::Report;
use super::declaration::{Declaration, Kind, Part};
use super::source::Source;
use super::types::Written;
use crate::error::{Diagnostic, suggestion};
use crate::model::{Details, Field, Item, ItemId, Package, Role, Type, Variant};

pub(super) struct Comparison<'a> {
    package: &'a Package,
    source: &'a Source,
    /// Declarations that stand for an item, and are still to be compared with it.
    pub pending: Vec<(usize, ItemId)>,
    pub mistakes: Vec<Diagnostic>,
    pub report: Report,
}

/// What follows from a written type's standing for one of the schema's.
#[derive(Default)]
struct Consequences {
    pairs: Vec<(usize, ItemId)>,
    outside: Vec<String>,
}

impl<'a> Comparison<'a> {
    pub fn new(package: &'a Package, source: &'a Source) -> Self {
        Self { package, source, pending: Vec::new(), mistakes: Vec::new(), report: Report::default() }
    }

    pub fn run(&mut self) {
        let mut done = HashSet::new();
        while !self.pending.is_empty() {
            for (index, id) in std::mem::take(&mut self.pending).into_iter().filter(|&pair| done.insert(pair)) {
                let (declaration, item) = (&self.source.declarations[index], &self.package[id]);
                match &item.details {
                    Details::Enum(variants) => self.compare_enum(declaration, variants),
                    _ => {
                        self.compare_member(declaration, item);
                        self.compare_fields(declaration, item);
                    }
                }
            }
        }
    }

    fn mistake(&mut self, place: &str, message: String) {
        self.mistakes.push(Diagnostic::new(place, message));
    }

    fn compare_enum(&mut self, declaration: &Declaration, variants: &[Variant]) {
        let values: Vec<Value> = declaration.parts.iter().map(Part::wire_value).collect();
        for (part, value) in declaration.parts.iter().zip(&values) {
            if !variants.iter().any(|variant| is_same(Some(&variant.value), Some(value))) {
                let hint =
                    suggestion(value.as_str().unwrap_or_default(), variants.iter().filter_map(|v| v.value.as_str()));
                self.mistake(&part.place, format!("the schema's enum has no value {value}{hint}"));
            }
        }
        for variant in variants.iter().filter(|v| !values.iter().any(|value| is_same(Some(&v.value), Some(value)))) {
            let message = format!("`{}` leaves out the value {}", declaration.name, variant.value);
            self.report.omitted.push(Diagnostic::new(&declaration.place, message));
        }
    }

    /// Compares what the attribute of a resource or function says.
    fn compare_member(&mut self, declaration: &Declaration, item: &Item) {
        let Declaration { place, name, attributes, module, .. } = declaration;
        let Some(args) = item.args() else { return };
        match attributes.ty("args").map(|ty| self.source.written_type(module, ty).0) {
            Some(Written::Outside(name)) if name == "NoArgs" => {
                self.package[args].fields.iter().for_each(|field| self.compare_missing(declaration, true, field));
            }
            Some(written) => self.compare_type(place, "args", &written, &Type::Item(args), true),
            None => self.mistake(place, format!("`{name}` names no `args`")),
        }
        match &item.details {
            Details::Resource { remote, aliases, replace_on_changes, .. } => {
                if *remote != attributes.has("remote") {
                    let truth = if *remote { "a component, so it needs" } else { "not a component, so it cannot have" };
                    self.mistake(place, format!("`{name}` is {truth} `remote`"));
                }
                for (key, wanted) in [("aliases", aliases), ("replace_on_changes", replace_on_changes)] {
                    let missing = wanted.iter().filter(|text| !attributes.list(key).contains(text));
                    let notes =
                        missing.map(|text| Diagnostic::new(place, format!("`{name}` leaves {text:?} out of `{key}`")));
                    self.report.omitted.extend(notes);
                }
            }
            Details::Function { returns, method, .. } => {
                if method.is_some() != attributes.has("receiver") {
                    let truth =
                        if method.is_some() { "a method, so it needs" } else { "not a method, so it cannot have" };
                    self.mistake(place, format!("`{name}` is {truth} a `receiver`"));
                }
                match (attributes.ty("returns"), returns) {
                    (Some(ty), Some(wanted)) => {
                        self.compare_type(place, "returns", &self.source.written_type(module, ty).0, wanted, false);
                    }
                    (Some(_), None) => self.mistake(place, format!("`{name}` returns an object, so it needs fields")),
                    (None, Some(_)) => {
                        self.mistake(place, format!("`{name}` returns one value, so it needs `returns`"))
                    }
                    (None, None) => {}
                }
            }
            _ => {}
        }
    }

    fn compare_fields(&mut self, declaration: &Declaration, item: &Item) {
        let is_engines = |part: &&Part| item.engine_fields().contains(&&*part.name) && !part.attributes.has("rename");
        let mut declared = HashSet::new();
        for part in declaration.parts.iter().filter(|part| !is_engines(part)) {
            let wire_name = part.wire_name();
            match item.field(&wire_name) {
                Some(field) => self.compare_field(declaration, part, item.role.is_args(), field),
                None => {
                    let hint = suggestion(&wire_name, item.fields.iter().map(|field| &*field.wire_name));
                    let side = if item.role.is_args() { "input" } else { "output" };
                    self.mistake(&part.place, format!("`{}` has no {side} `{wire_name}`{hint}", item.token));
                }
            }
            declared.insert(wire_name);
        }
        for field in item.fields.iter().filter(|field| !declared.contains(&field.wire_name)) {
            self.compare_missing(declaration, item.role.is_args(), field);
        }
    }

    fn compare_missing(&mut self, declaration: &Declaration, is_args: bool, field: &Field) {
        let message = |what| format!("`{}` leaves out `{}`{what}", declaration.name, field.wire_name);
        if is_args && field.required {
            self.mistake(&declaration.place, message(", which is required"));
        } else if !is_args && field.secret && declaration.kind == Kind::Resource {
            self.mistake(&declaration.place, message(", so nothing marks that output as a secret"));
        } else {
            self.report.omitted.push(Diagnostic::new(&declaration.place, message("")));
        }
    }

    fn compare_field(&mut self, declaration: &Declaration, part: &Part, is_args: bool, field: &Field) {
        let Some(ty) = &part.ty else { return };
        let (written, wrappers) = self.source.written_type(&declaration.module, ty);
        let (name, attributes) = (&field.wire_name, &part.attributes);
        self.compare_type(&part.place, name, &written, &field.ty, is_args);

        let optional = wrappers.option || attributes.has("optional");
        let (constant, default) = (attributes.literal("constant"), attributes.literal("default"));
        let is_filled_in = constant.is_some() || default.is_some() || attributes.has("env");
        let in_schema = |what, value: Option<&Value>| match value {
            Some(value) => format!("has the {what} {value} in the schema"),
            None => format!("has no {what} in the schema"),
        };
        let wanted_constant =
            if constant.is_some() { field.only_value.as_ref().or(field.constant.as_ref()) } else { None };
        let problems = [
            (field.secret && !wrappers.secret && !attributes.has("secret"))
                .then(|| "is a secret in the schema, but is not marked as one".to_owned()),
            (is_args && field.required && optional && !is_filled_in)
                .then(|| "is required, but is an `Option`".to_owned()),
            (!field.required && !optional && !is_filled_in).then(|| "is optional, but is not an `Option`".to_owned()),
            (field.plain && wrappers.output).then(|| "is plain, so it cannot be an `Output`".to_owned()),
            (!is_same(constant, wanted_constant)).then(|| in_schema("constant", wanted_constant)),
            (!is_same(default, field.default.as_ref())).then(|| in_schema("default", field.default.as_ref())),
            (attributes.list("env") != field.environment)
                .then(|| format!("reads the environment variables {:?} in the schema", field.environment)),
            (declaration.kind == Kind::Resource && field.replace_on_changes && !attributes.has("replace_on_changes"))
                .then(|| "replaces the resource when it changes, but lacks `replace_on_changes`".to_owned()),
        ];
        problems.into_iter().flatten().for_each(|problem| self.mistake(&part.place, format!("`{name}` {problem}")));
    }

    fn compare_type(&mut self, place: &str, name: &str, written: &Written, wanted: &Type, is_args: bool) {
        let Some(consequences) = self.stands_for(written, wanted, is_args) else {
            return self
                .mistake(place, format!("`{name}` has the wrong type: the schema has {}", self.describe(wanted)));
        };
        self.pending.extend(consequences.pairs);
        let notes =
            consequences.outside.iter().map(|ty| format!("`{name}` was not checked: `{ty}` is not in these files"));
        self.report.unchecked.extend(notes.map(|note| Diagnostic::new(place, note)));
    }

    /// Whether a written type can stand for one of the schema's. It may be narrower, as one member is than its union.
    fn stands_for(&self, written: &Written, wanted: &Type, is_args: bool) -> Option<Consequences> {
        let fits = |holds: bool| holds.then(Consequences::default);
        let declaration =
            if let Written::Declared(index) = written { Some(&self.source.declarations[*index]) } else { None };
        match (written, wanted) {
            (_, Type::Any) => fits(true),
            (_, Type::Output(inner)) => self.stands_for(written, inner, is_args),
            (Written::Outside(name), _) => Some(Consequences { outside: vec![name.clone()], pairs: Vec::new() }),
            (Written::Either(members), _) => self.all_stand_for(members, wanted, is_args),
            _ if declaration.is_some_and(|declaration| declaration.kind == Kind::Union) => {
                self.union_stands_for(declaration?, wanted, is_args)
            }
            (Written::List(element), Type::List(inner)) | (Written::Map(element), Type::Map(inner)) => {
                self.stands_for(element, inner, is_args)
            }
            (Written::Simple(Type::String), Type::StringOr(_)) => fits(true),
            (_, Type::StringOr(id)) => self.stands_for(written, &Type::Item(*id), is_args),
            (_, Type::Item(id)) => self.stands_for_item(written, *id, is_args),
            (Written::Simple(Type::Integer), Type::Number) | (Written::Simple(Type::Archive), Type::Asset) => {
                fits(is_args)
            }
            (Written::Simple(ty), _) => fits(ty == wanted),
            (_, Type::AnyResource) => fits(declaration?.kind == Kind::Resource),
            _ => {
                let is_of_type = |part: &Part| crate::bind::fits(&part.wire_value(), wanted);
                fits(declaration?.kind == Kind::Enum && declaration?.parts.iter().all(is_of_type))
            }
        }
    }

    fn all_stand_for(&self, members: &[Written], wanted: &Type, is_args: bool) -> Option<Consequences> {
        members.iter().try_fold(Consequences::default(), |mut all, member| {
            let more = self.stands_for(member, wanted, is_args)?;
            all.pairs.extend(more.pairs);
            all.outside.extend(more.outside);
            Some(all)
        })
    }

    fn union_stands_for(&self, union: &Declaration, wanted: &Type, is_args: bool) -> Option<Consequences> {
        let written = |ty| self.source.written_type(&union.module, ty).0;
        let members: Vec<Written> = union.parts.iter().filter_map(|part| part.ty.as_ref()).map(written).collect();
        let is_union =
            |m: &Written| matches!(m, Written::Declared(it) if self.source.declarations[*it].kind == Kind::Union);
        let tag = wanted.item().and_then(|id| match &self.package[id].details {
            Details::Union { tag, .. } => tag.as_deref(),
            _ => None,
        });
        // Without its tag, a union would read a value as the first member that fits.
        let has_tag = tag.is_none() || union.attributes.text("tag") == tag;
        (has_tag && !members.iter().any(is_union)).then(|| self.all_stand_for(&members, wanted, is_args))?
    }

    fn stands_for_item(&self, written: &Written, id: ItemId, is_args: bool) -> Option<Consequences> {
        let item = &self.package[id];
        let index = match (written, &item.details) {
            (_, Details::Union { members, .. }) => {
                let candidates = members.iter().filter_map(|member| self.stands_for(written, &member.ty, is_args));
                return candidates.min_by_key(|it| it.pairs.iter().map(|&pair| self.distance(pair)).sum::<usize>());
            }
            (Written::Simple(ty), Details::Enum(variants)) => {
                let holds_all = variants.iter().all(|variant| crate::bind::fits(&variant.value, ty));
                return (holds_all && !is_args).then(Consequences::default);
            }
            (Written::Simple(Type::AnyResource), Details::Resource { .. }) => return Some(Consequences::default()),
            (Written::Declared(index), _) => *index,
            _ => return None,
        };
        let declaration = &self.source.declarations[index];
        let is_pair = match (declaration.kind, item.role) {
            (Kind::Resource, Role::Resource) => {
                return (declaration.attributes.text("token") == Some(&item.token)).then(Consequences::default);
            }
            (Kind::Enum, Role::Enum) | (Kind::Object, Role::Output) => true,
            (kind, role) => kind == Kind::Args && (role.is_args() || role == Role::Output),
        };
        is_pair.then(|| Consequences { pairs: vec![(index, id)], outside: Vec::new() })
    }

    /// How unlike an item a declaration is, to tell which member of a union it was written for.
    fn distance(&self, (index, id): (usize, ItemId)) -> usize {
        let (declaration, item) = (&self.source.declarations[index], &self.package[id]);
        let cost =
            |part: &Part| match (&item.details, item.field(&part.wire_name()), part.attributes.literal("constant")) {
                (Details::Enum(variants), ..) => usize::from(!variants.iter().any(|it| it.value == part.wire_value())),
                (_, Some(field), Some(constant)) if field.constant.as_ref() != Some(constant) => {
                    declaration.parts.len() + 1
                }
                (_, field, _) => usize::from(field.is_none()),
            };
        2 * declaration.parts.iter().map(cost).sum::<usize>() + usize::from(declaration.name != item.name)
    }

    fn describe(&self, ty: &Type) -> String {
        match ty {
            Type::Item(id) => match &self.package[*id] {
                Item { details: Details::Union { members, tag, .. }, .. } => {
                    let members: Vec<String> = members.iter().map(|member| self.describe(&member.ty)).collect();
                    members.join(" or ")
                        + &tag.as_ref().map(|tag| format!(", with the tag `{tag}`")).unwrap_or_default()
                }
                Item { role: Role::Enum, token, .. } => format!("the enum `{token}`"),
                Item { role: Role::Resource, token, .. } => format!("the resource `{token}`"),
                Item { token, .. } => format!("the object `{token}`"),
            },
            Type::StringOr(id) => format!("a string or {}", self.describe(&Type::Item(*id))),
            Type::List(element) => format!("a list, each element {}", self.describe(element)),
            Type::Map(value) => format!("a map, each value {}", self.describe(value)),
            Type::Output(value) => self.describe(value),
            Type::Bool => "a boolean".to_owned(),
            Type::Integer => "an integer".to_owned(),
            Type::Number => "a number".to_owned(),
            Type::String => "a string".to_owned(),
            Type::Archive => "an archive".to_owned(),
            Type::Asset => "an asset".to_owned(),
            Type::AnyResource => "a resource".to_owned(),
            Type::Any => "any value".to_owned(),
        }
    }
}

/// Compares as the wire does, where `2` and `2.0` are one number.
fn is_same(a: Option<&Value>, b: Option<&Value>) -> bool {
    a == b || a.and_then(Value::as_f64).is_some_and(|number| Some(number) == b.and_then(Value::as_f64))
}
