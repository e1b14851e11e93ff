//! Prints one struct or enum.

use std::fmt::Write;

use serde_json::Value;

use super::docs;
use super::file::{File, Target};
use super::layout::{self, Entry, INDENT, On};
use crate::model::{Details, Field, Item, ItemId, Member, Role, Type, Variant};
use crate::naming::implied_wire_name;

/// How many generic arguments a type may have before clippy could call it too complex.
const SIMPLE_TYPE: usize = 5;

impl File<'_> {
    pub fn print_item(&mut self, id: ItemId) {
        let item = &self.package[id];
        self.body.push('\n');
        if !self.print_docs("", item.description.as_deref()) {
            self.print_summary(item);
        }
        self.print_deprecation("", item.deprecation.as_deref());
        match &item.details {
            Details::Enum(variants) => self.print_enum(item, variants),
            Details::Union { tag, members, .. } => self.print_union(item, tag.as_deref(), members),
            _ => self.print_struct(item),
        }
    }

    /// Prints `PACKAGE`, unless a version in each declaration says as much.
    pub fn print_package_constant(&mut self) {
        if self.lone_version().is_some() {
            return;
        }
        let schema = self.package.schema();
        let (plugin, parameter) = (schema.plugin(), schema.header.parameter.escape_ascii());
        let mut ty = String::new();
        self.push_built_in(&mut ty, "Package");
        let version = schema.version().unwrap_or_default();
        let mut text = format!("pub const PACKAGE: {ty} = {ty}::new({:?}, {version:?})", schema.name());
        if let Some(url) = &plugin.download_url {
            let _ = write!(text, "\n{INDENT}.download_url({url:?})");
        }
        let (base, base_version) = (&plugin.name, plugin.version.as_deref().unwrap_or_default());
        for (method, _) in [("parameterizes", &plugin.parameterization), ("extends", &plugin.extension)]
            .iter()
            .filter(|(_, it)| it.is_some())
        {
            let _ = write!(text, "\n{INDENT}.{method}({base:?}, {base_version:?}, b\"{parameter}\")");
        }
        let skip = if text.contains('\n') || text.len() >= layout::WIDTH { "#[rustfmt::skip]\n" } else { "" };
        self.body.extend(["\n/// The provider that serves these declarations.\n", skip, &text, ";\n"]);
    }

    fn lone_version(&self) -> Option<&str> {
        let schema = self.package.schema();
        let plugin = schema.plugin();
        let is_simple =
            plugin.download_url.is_none() && plugin.parameterization.is_none() && plugin.extension.is_none();
        schema.version().filter(|_| is_simple && self.target != Target::Crate)
    }

    fn print_docs(&mut self, indent: &str, description: Option<&str>) -> bool {
        description.is_some_and(|text| docs::print(self.package, &mut self.body, indent, "///", text))
    }

    /// What can be said of an item that has no description.
    fn print_summary(&mut self, item: &Item) {
        let (name, package) = (&item.name, self.package.schema().name());
        let _ = match item.role {
            Role::ResourceArgs | Role::FunctionArgs => {
                writeln!(self.body, "/// The inputs of `{}`.", name.strip_suffix("Args").unwrap_or(name))
            }
            Role::Resource if item.token.starts_with("pulumi:providers:") => {
                writeln!(self.body, "/// An instance of the `{package}` provider, with settings of its own.")
            }
            Role::Config => writeln!(self.body, "/// The stack's `{package}:` configuration keys."),
            _ => Ok(()),
        };
    }

    fn print_deprecation(&mut self, indent: &str, message: Option<&str>) {
        if let Some(message) = message.filter(|message| !message.is_empty()) {
            let _ = writeln!(self.body, "{indent}#[deprecated = {:?}]", docs::one_line(self.package, message));
        }
    }

    fn print_derive(&mut self, standard: &str, ours: &str) {
        let mut name = String::new();
        self.push_built_in(&mut name, ours);
        self.body.extend(["#[derive(", standard, ", ", &name, ")]\n"]);
    }

    fn print_enum(&mut self, item: &Item, variants: &[Variant]) {
        self.print_derive("Clone, Copy, Debug, PartialEq, Eq", "PulumiEnum");
        layout::open_item(&mut self.body, "enum", &item.name, false);
        for variant in variants {
            self.print_docs(INDENT, variant.description.as_deref());
            self.print_deprecation(INDENT, variant.deprecation.as_deref());
            if variant.value != *variant.name {
                let key = if variant.value.is_string() { "rename" } else { "value" };
                layout::attributes(&mut self.body, On::Variant, &[literal(key, &variant.value)]);
            }
            self.body.extend([INDENT, &variant.name, ",\n"]);
        }
        self.body.push_str("}\n");
    }

    fn print_union(&mut self, item: &Item, tag: Option<&str>, members: &[Member]) {
        let types: Vec<String> = members.iter().map(|member| self.type_text([], &member.ty)).collect();
        self.print_derive("Clone, Debug", "PulumiUnion");
        let entries: Vec<Entry> = tag.map(|tag| text("tag", tag)).into_iter().chain(self.twins(item)).collect();
        layout::attributes(&mut self.body, On::Item, &entries);
        self.print_allowances(item, &types);
        layout::open_item(&mut self.body, "enum", &item.name, false);
        members.iter().zip(&types).for_each(|(member, ty)| layout::tuple_variant(&mut self.body, &member.name, ty));
        self.body.push_str("}\n");
    }

    fn twins(&mut self, item: &Item) -> Vec<Entry> {
        let entry = |&twin| Entry::Verbatim(format!("args = {}", self.type_text([], &Type::Item(twin))));
        item.taken_as.iter().take(1).map(entry).collect()
    }

    /// Silences the lints that the provider's design sets off, given the types of an item's fields or variants.
    fn print_allowances(&mut self, item: &Item, types: &[String]) {
        let arguments =
            |ty: &String| ty.bytes().rev().take_while(|&byte| byte == b'>').count() + ty.matches(',').count();
        for (lint, applies) in [
            ("deprecated", item.uses().any(|id| self.package[id].deprecation.is_some())),
            ("clippy::large_enum_variant", item.role == Role::Union && item.uses().next().is_some()),
            ("clippy::type_complexity", types.iter().any(|ty| arguments(ty) > SIMPLE_TYPE)),
        ] {
            self.body.extend(applies.then_some(["#[allow(", lint, ")]\n"]).into_iter().flatten());
        }
    }

    fn print_struct(&mut self, item: &Item) {
        let types: Vec<String> = item.fields.iter().map(|field| self.field_type(item.role, field)).collect();
        let derive = match item.role {
            Role::Resource => "PulumiResource",
            Role::Function => "PulumiFunction",
            Role::Output => "PulumiObject",
            _ => "PulumiArgs",
        };
        self.print_derive("Clone, Debug", derive);
        self.print_member_attributes(item);
        let twins = self.twins(item);
        layout::attributes(&mut self.body, On::Item, &twins);
        self.print_allowances(item, &types);
        if matches!(item.details, Details::Function { returns: Some(_), .. }) {
            return self.body.extend(["pub struct ", &item.name, ";\n"]);
        }
        let is_empty = item.fields.is_empty() && item.role != Role::Resource;
        layout::open_item(&mut self.body, "struct", &item.name, is_empty);
        if let Details::Resource { remote, .. } = item.details {
            let mut urn = String::new();
            self.push_built_in(&mut urn, "Urn");
            self.body.extend([INDENT, "/// Its identity in the stack.\n"]);
            layout::field(&mut self.body, "urn", &urn);
            if !remote {
                let id = self.type_text(["Output"], &Type::String);
                self.body.extend([INDENT, "/// The id that the provider gave it.\n"]);
                layout::field(&mut self.body, "id", &id);
            }
        }
        item.fields.iter().zip(&types).for_each(|(field, ty)| self.print_field(item.role, field, ty));
        self.body.push_str(if is_empty { "" } else { "}\n" });
    }

    fn print_member_attributes(&mut self, item: &Item) {
        let Some(args) = item.args() else { return };
        let provider = match (self.lone_version(), self.target) {
            (Some(version), _) => text("version", version),
            (None, Target::Crate) => Entry::Verbatim("package = crate::PACKAGE".to_owned()),
            (None, _) => Entry::Verbatim("package = PACKAGE".to_owned()),
        };
        let args = Entry::Verbatim(format!("args = {}", self.package[args].name));
        let mut entries = vec![text("token", &item.token), provider, args];
        let mut lists = Vec::new();
        match &item.details {
            Details::Resource { remote, aliases, replace_on_changes, .. } => {
                entries.extend(remote.then(|| Entry::Simple("remote".to_owned())));
                lists
                    .extend(list("aliases", aliases).into_iter().chain(list("replace_on_changes", replace_on_changes)));
            }
            Details::Function { returns, method, .. } => {
                if let Some(ty) = returns {
                    entries.push(Entry::Verbatim(format!("returns = {}", self.type_text([], ty))));
                }
                if let Some((receiver, name)) = method {
                    let receiver = self.type_text([], &Type::Item(*receiver));
                    entries.push(Entry::Verbatim(format!("receiver = {receiver}, method = {name}")));
                }
            }
            _ => {}
        }
        layout::attributes(&mut self.body, On::Item, &entries);
        layout::attributes(&mut self.body, On::Item, &lists);
    }

    fn field_type(&mut self, role: Role, field: &Field) -> String {
        let optional = (!field.required).then_some("Option");
        let wrappers = match role {
            Role::Resource | Role::Function => [Some("Output"), optional, None],
            _ if role.is_args() && !field.plain => [optional, Some("Output"), None],
            _ => [optional, field.secret.then_some("Secret"), field.boxed.then_some("Box")],
        };
        self.type_text(wrappers.into_iter().flatten(), &field.ty)
    }

    fn print_field(&mut self, role: Role, field: &Field, ty: &str) {
        self.print_docs(INDENT, field.description.as_deref());
        self.print_deprecation(INDENT, field.deprecation.as_deref());
        let word = |word: &str, applies: bool| applies.then(|| Entry::Simple(word.to_owned()));
        let is_renamed = field.name.ends_with('_') || implied_wire_name(&field.name) != field.wire_name;
        let entries = [
            is_renamed.then(|| text("rename", &field.wire_name)),
            word("secret", field.secret && role != Role::Output && !field.plain),
            field.constant.as_ref().map(|value| literal("constant", value)),
            field.default.as_ref().map(|value| literal("default", value)),
            list("env", &field.environment),
            word("replace_on_changes", field.replace_on_changes && role == Role::Resource),
        ];
        layout::attributes(&mut self.body, On::Field, &entries.into_iter().flatten().collect::<Vec<_>>());
        layout::field(&mut self.body, &field.name, ty);
    }
}

// `Debug` gives a Rust string literal for any text, with quotes, line breaks and invisible characters escaped.
fn text(key: &str, value: &str) -> Entry {
    Entry::Simple(format!("{key} = {value:?}"))
}

fn list(key: &'static str, values: &[String]) -> Option<Entry> {
    (!values.is_empty()).then(|| Entry::List(key, values.iter().map(|value| format!("{value:?}")).collect()))
}

fn literal(key: &str, value: &Value) -> Entry {
    let literal = match (value.as_str(), value.as_i64(), value.as_f64()) {
        (Some(value), ..) => return text(key, value),
        (_, Some(integer), _) => integer.to_string(),
        // Every number on the wire is a double, so `2.0` in a schema is as good an integer as `2`.
        (.., Some(number)) if number.fract() == 0.0 && number.abs() < 1e15 => number.to_string(),
        (.., Some(number)) => format!("{number:?}"),
        _ => value.to_string(),
    };
    let entry = format!("{key} = {literal}");
    if literal.starts_with('-') { Entry::Verbatim(entry) } else { Entry::Simple(entry) }
}
