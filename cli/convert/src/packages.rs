//! Finds resources and functions in schemas, and names their types in Rust.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use pulumi_args_codegen::model::Role;
use pulumi_args_codegen::{Package, Parameterization, PluginMetadata, Schema};

use crate::Loader;
use crate::code::{Code, Need, code};
use crate::diagnostic::{Result, Span};
use crate::syntax::Block;
use crate::types::{Declared, Type};

/// The engine's own package, whose resources the runtime declares.
const BUILTIN: &str = "pulumi";
const BUILTIN_SCHEMA: &str = r#"{"name": "pulumi", "resources": {"pulumi:index:Stash": {
    "inputProperties": {"input": {"$ref": "pulumi.json#/Any"}}, "requiredInputs": ["input"], "isComponent": true,
    "properties": {"input": {"$ref": "pulumi.json#/Any"}, "output": {"$ref": "pulumi.json#/Any"}},
    "required": ["input", "output"]
}}}"#;

/// Names that a program already has, from the two preludes or for its own use.
const TAKEN: &str = "Alias AnyResource Archive Asset BTreeMap Box Builder Component Context Digest Duration Either Empty Err \
    Input Level NoArgs None Ok Option Output Result Scope Secret Sha1 Sha256 Some StackReference String Unset Urn Value Vec";

pub struct Packages<'a> {
    loader: &'a Loader<'a>,
    described: HashMap<String, PluginMetadata>,
    loaded: BTreeMap<String, std::result::Result<Rc<Package>, String>>,
    /// The path that each short name stands for.
    short_names: HashMap<String, String>,
    /// By crate name.
    pub schemas: HashMap<String, Schema>,
}

impl<'a> Packages<'a> {
    pub fn new(loader: &'a Loader<'a>) -> Self {
        let short_names = TAKEN.split(' ').map(|name| (name.to_owned(), String::new())).collect();
        Self { loader, described: HashMap::new(), loaded: BTreeMap::new(), short_names, schemas: HashMap::new() }
    }

    /// Takes note of a `package` block.
    pub fn describe(&mut self, block: &Block) -> Result<()> {
        let text = |block: &Block, key| Ok(block.text(key)?.map(str::to_owned));
        let parameterization = |inner: &Block| {
            let [name, version, value] = ["name", "version", "value"].map(|key| inner.require(key)?.text());
            Ok(Parameterization { name: name?.into(), version: version?.into(), value: value?.into() })
        };
        let plugin = PluginMetadata {
            name: block.text("baseProviderName")?.map_or_else(|| block.label(0), Ok)?.to_owned(),
            version: text(block, "baseProviderVersion")?,
            download_url: text(block, "baseProviderDownloadUrl")?,
            parameterization: block.blocks.first().map(parameterization).transpose()?,
            extension: None,
        };
        let name = plugin.parameterization.as_ref().map_or(&plugin.name, |parameters| &parameters.name);
        self.described.insert(name.clone(), plugin);
        Ok(())
    }

    /// The resource or function that `token` names. The first `version` asked for is the SDK's.
    pub fn find(&mut self, token: &str, role: Role, version: Option<&str>, span: Span) -> Result<Declared> {
        let name = token.strip_prefix("pulumi:providers:").unwrap_or(token).split(':').next().unwrap_or_default();
        if !self.loaded.contains_key(name) {
            self.loaded.insert(name.to_owned(), self.load(name, version).map(Rc::new));
        }
        let package = self.loaded[name].clone();
        let package = package.map_err(|error| span.problem(format!("cannot load the schema of `{name}`: {error}")))?;
        // `package:Name` is short for the index module.
        let full = if token.split(':').count() == 2 { token.replace(':', ":index:") } else { token.to_owned() };
        let exact = package.schema().find(&full).map_err(|error| span.problem(error.to_string()))?;
        let kind = if role == Role::Resource { "resource" } else { "function" };
        let id = package.find(&exact, role);
        let id =
            id.ok_or_else(|| span.problem(format!("`{token}` is not a {kind} that the provider itself serves")))?;
        Ok(Declared { package, id, in_cloud: false })
    }

    fn load(&self, name: &str, version: Option<&str>) -> std::result::Result<Package, String> {
        let by_name = |name: &str, version: Option<&str>| PluginMetadata {
            name: name.to_owned(),
            version: version.map(str::to_owned),
            ..PluginMetadata::default()
        };
        let json = match (name, self.described.get(name)) {
            (BUILTIN, _) => BUILTIN_SCHEMA.to_owned(),
            (_, Some(plugin)) => (self.loader)(plugin)?,
            (_, None) => (self.loader)(&by_name(name, version))?,
        };
        let mut others = |name: &str, version: Option<&str>| (self.loader)(&by_name(name, version));
        Schema::parse(&json).and_then(|schema| Package::bind(&schema, &mut others)).map_err(|error| error.to_string())
    }

    pub fn into_used(self) -> Vec<Rc<Package>> {
        self.loaded.into_iter().filter(|(name, _)| name != BUILTIN).filter_map(|(_, package)| package.ok()).collect()
    }

    /// A name for a type that the program itself declares.
    pub fn claim(&mut self, mut name: String, owner: &str) -> String {
        while *self.short_names.entry(name.clone()).or_insert_with(|| owner.to_owned()) != owner {
            name.push_str("Component");
        }
        name
    }

    /// The first item with a name is imported, and later ones are written in full.
    pub fn name(&mut self, item: &Declared) -> Code {
        let schema = item.package.schema_of(item.id);
        if schema.name() == BUILTIN {
            return format!("pulumi_args::{}", item.name).into();
        }
        let mut path = item.package.path(item.id);
        if item.in_cloud {
            path = path.replacen("pulumi_", "pulumi_args_cloud::", 1);
        }
        let is_short = *self.short_names.entry(item.name.clone()).or_insert_with(|| path.clone()) == path;
        let (crate_name, feature) = (schema.crate_name(), item.package.module_of(item.id).feature.clone());
        self.schemas.entry(crate_name.clone()).or_insert_with(|| schema.clone());
        let name = if is_short { Code::imported(&path) } else { path.into() };
        name.needing((!item.in_cloud).then_some(Need::Sdk { crate_name, feature }))
            .needing(deprecated(&item.deprecation))
    }

    pub fn rust_type(&mut self, ty: &Type) -> Code {
        match ty {
            Type::Bool => "bool".into(),
            Type::Integer => "i64".into(),
            Type::Number => "f64".into(),
            Type::String => "String".into(),
            Type::List(element) => code!["Vec<", self.rust_type(element), ">"],
            Type::Map(element) => {
                code![Code::imported("std::collections::BTreeMap"), "<String, ", self.rust_type(element), ">"]
            }
            Type::Optional(inner) => code!["Option<", self.rust_type(inner), ">"],
            Type::Declared(item) => self.name(item),
            Type::StringOr(item) => code!["Either<String, ", self.name(item), ">"],
            Type::Asset => "Asset".into(),
            Type::Archive => "Archive".into(),
            Type::AnyResource | Type::OtherResource => "AnyResource".into(),
            Type::StackReference => "StackReference".into(),
            Type::Null | Type::Any => "Value".into(),
        }
    }

    /// `function::<T>`.
    pub fn turbofish(&mut self, function: &str, ty: &Type) -> Code {
        code![function, "::<", self.rust_type(ty), ">"]
    }
}

pub fn deprecated(deprecation: &Option<String>) -> Option<Need> {
    deprecation.as_ref().map(|_| Need::Deprecated)
}
