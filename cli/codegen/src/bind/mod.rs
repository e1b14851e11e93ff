//! Works out the declarations of a package, from its resources and functions down to every type that they reach.

mod constants;
mod cycles;
mod fields;
mod members;
mod replacement;
mod twins;
mod types;
mod unions;

use std::collections::{BTreeSet, HashMap, HashSet};

pub(crate) use self::fields::fits;
use crate::error::{Diagnostic, Error, Place};
use crate::model::{Crate, Details, Item, ItemId, Module, Package, Role, Type};
use crate::naming::{self, module_name, type_name};
use crate::schema::{Schema, member_name};

const DEEPEST_MODULE: usize = 16;
const LONGEST_MODULE_PATH: usize = 200;
const DEEPEST_DEPENDENCY: usize = 32;

/// Finds the schemas of other packages, when a schema refers to their types.
pub trait Loader {
    /// Returns the JSON of a package's schema, or why it cannot be had.
    fn load(&mut self, name: &str, version: Option<&str>) -> Result<String, String>;
}

impl<F: FnMut(&str, Option<&str>) -> Result<String, String>> Loader for F {
    fn load(&mut self, name: &str, version: Option<&str>) -> Result<String, String> {
        self(name, version)
    }
}

/// The [`Loader`] for a schema that stands alone.
pub struct NoOtherPackages;

impl Loader for NoOtherPackages {
    fn load(&mut self, _: &str, _: Option<&str>) -> Result<String, String> {
        Err("no other schema was given".to_owned())
    }
}

/// What to declare.
#[derive(Clone, Copy)]
pub(crate) enum Roots<'a> {
    Everything,
    /// These tokens and the provider, as an SDK.
    Cut(&'a [String]),
    /// These tokens alone, named for one file.
    Loose(&'a [String]),
}

impl Package {
    /// Works out the declarations of a whole schema.
    pub fn bind(schema: &Schema, loader: &mut dyn Loader) -> Result<Self, Error> {
        Self::bind_roots(schema, loader, Roots::Everything)
    }

    /// Like [`bind`](Self::bind), for only the provider and the resources and functions that [`Schema::find`] finds.
    pub fn bind_only(schema: &Schema, loader: &mut dyn Loader, names: &[impl AsRef<str>]) -> Result<Self, Error> {
        Self::bind_roots(schema, loader, Roots::Cut(&find_all(schema, names)?))
    }

    pub(crate) fn bind_roots(schema: &Schema, loader: &mut dyn Loader, roots: Roots<'_>) -> Result<Self, Error> {
        let mut binder = Binder {
            package: Package { crates: Vec::new(), modules: Vec::new(), items: Vec::new(), warnings: Vec::new() },
            loader,
            problems: Vec::new(),
            binding: Vec::new(),
            pending: Vec::new(),
            unavailable: BTreeSet::new(),
            modules: HashMap::new(),
            module_names: HashMap::new(),
            unions: HashMap::new(),
            methods: HashSet::new(),
            overlays: BTreeSet::new(),
            discriminated: Vec::new(),
        };
        binder.bind_crate(schema.clone(), roots);
        let Binder { mut package, mut problems, discriminated, overlays, .. } = binder;
        if !overlays.is_empty() {
            let overlays = Vec::from_iter(overlays).join(", ");
            let message = format!("skipped the overlays, which only the provider's own SDKs implement: {overlays}");
            package.warnings.push(Diagnostic::new(Place::root(""), message));
        }
        // A type that is both sent and received is read twice.
        for list in [&mut problems, &mut package.warnings] {
            list.sort();
            list.dedup();
        }
        Error::unless_empty(problems)?;
        constants::settle(&mut package, &discriminated);
        cycles::break_cycles(&mut package);
        twins::pair_with_inputs(&mut package);
        replacement::find_nested_paths(&mut package)?;
        naming::name_items(&mut package, matches!(roots, Roots::Loose(_)));
        naming::assign_features(&mut package);
        Ok(package)
    }
}

pub(crate) fn find_all(schema: &Schema, names: &[impl AsRef<str>]) -> Result<Vec<String>, Error> {
    names.iter().map(|name| schema.find(name.as_ref())).collect()
}

struct Binder<'a> {
    package: Package,
    loader: &'a mut dyn Loader,
    problems: Vec<Diagnostic>,
    /// The crates being bound, each waiting for the next. New items go to the last.
    binding: Vec<usize>,
    /// Items that have a place but no contents yet, each with the crate whose schema defines it.
    pending: Vec<(ItemId, usize)>,
    /// Packages that failed to load, which are reported once.
    unavailable: BTreeSet<String>,
    modules: HashMap<(usize, Vec<String>), usize>,
    /// The module for each crate, defining crate and module text, which saves naming it for every token.
    module_names: HashMap<(usize, usize, String), usize>,
    unions: HashMap<(usize, String, Vec<Type>), ItemId>,
    discriminated: Vec<constants::Discriminated>,
    /// The names that each resource's methods have taken.
    methods: HashSet<(ItemId, String)>,
    overlays: BTreeSet<String>,
}

impl Binder<'_> {
    fn bind_crate(&mut self, schema: Schema, roots: Roots<'_>) -> usize {
        let krate = self.package.crates.len();
        self.package.crates.push(Crate { schema: schema.clone(), declared: HashMap::new() });
        self.binding.push(krate);
        let waiting = std::mem::take(&mut self.pending);
        self.module_at(Vec::new());
        let spec = &*schema.spec;
        // An extension has no provider of its own.
        if !matches!(roots, Roots::Loose(_)) && spec.extension_parameterization.is_none() {
            self.declare_member(&schema.provider_token());
            if spec.config.as_ref().is_some_and(|config| config.variables.keys().len() > 0) {
                self.declare(krate, &schema.provider_token(), Role::Config);
            }
        }
        match roots {
            Roots::Cut(tokens) | Roots::Loose(tokens) => tokens.iter().for_each(|token| self.declare_member(token)),
            Roots::Everything => {
                spec.resources.keys().chain(spec.functions.keys()).for_each(|token| self.declare_member(token));
            }
        }
        self.fill_pending();
        if matches!(roots, Roots::Everything) {
            self.declare_unreached_types(&schema);
            self.fill_pending();
        }
        self.pending = waiting;
        self.binding.pop();
        krate
    }

    /// Types that no resource or function reaches are there for programs and other packages, in either direction.
    fn declare_unreached_types(&mut self, schema: &Schema) {
        let krate = self.current();
        for (token, definition) in schema.spec.types.iter() {
            if !definition.is_overlay && !self.package.crates[krate].declared.contains_key(token) {
                for direction in [Role::Input, Role::Output] {
                    self.defined_type(krate, token, definition, direction);
                }
            }
        }
    }

    fn fill_pending(&mut self) {
        while !self.pending.is_empty() {
            for (id, source) in std::mem::take(&mut self.pending) {
                self.fill(id, source);
            }
        }
    }

    fn current(&self) -> usize {
        self.binding.last().copied().unwrap_or_default()
    }

    fn schema(&self, krate: usize) -> &Schema {
        &self.package.crates[krate].schema
    }

    /// What comes before the `#` in the JSON paths of a crate's schema.
    fn document(&self, krate: usize) -> String {
        if krate == 0 { String::new() } else { format!("{}/schema.json", self.schema(krate).name()) }
    }

    fn fail(&mut self, place: &Place<'_>, message: impl std::fmt::Display) {
        self.problems.push(Diagnostic::new(place, message));
    }

    fn warn(&mut self, place: &Place<'_>, message: impl std::fmt::Display) {
        if self.current() == 0 {
            self.package.warnings.push(Diagnostic::new(place, message));
        }
    }

    /// The item for a definition of the crate `source`.
    ///
    /// Another package's SDK has an object type only in the directions that it uses, so the other is declared here.
    fn declare(&mut self, source: usize, token: &str, role: Role) -> ItemId {
        let krate = self.current();
        let elsewhere = if source == krate { None } else { self.package.find_in(source, token, role) };
        if let Some(id) = elsewhere.or_else(|| self.package.find_in(krate, token, role)) {
            return id;
        }
        let stem = match role {
            Role::Config => "ProviderConfig".to_owned(),
            Role::Resource | Role::ResourceArgs if token.starts_with("pulumi:providers:") => "Provider".to_owned(),
            _ => type_name(member_name(token)),
        };
        let module = self.module_of(source, token, role);
        let id = self.add_item(token, role, module, stem);
        self.register(id);
        self.pending.push((id, source));
        id
    }

    fn add_item(&mut self, token: &str, role: Role, module: usize, stem: String) -> ItemId {
        let id = ItemId(self.package.items.len());
        self.package.modules[module].items.push(id);
        self.package.items.push(Item {
            token: token.to_owned(),
            role,
            name: String::new(),
            fields: Vec::new(),
            details: Details::Struct,
            taken_as: Vec::new(),
            module,
            stem,
            shadowed: false,
            description: None,
            deprecation: None,
        });
        id
    }

    fn register(&mut self, id: ItemId) {
        let (krate, item) = (self.current(), &self.package.items[id.0]);
        self.package.crates[krate].declared.entry(item.token.clone()).or_default()[item.role as usize] = Some(id);
    }

    fn module_of(&mut self, source: usize, token: &str, role: Role) -> usize {
        let key = (self.current(), source, self.schema(source).module_of(token).to_owned());
        if let Some(&module) = self.module_names.get(&key) {
            return module;
        }
        let borrowed_from = (source != key.0).then(|| self.schema(source).name());
        let segments = borrowed_from.into_iter().chain(key.2.split('/')).filter(|segment| !segment.is_empty());
        let path: Vec<String> = segments.map(module_name).collect();
        if path.len() > DEEPEST_MODULE || path.concat().len() > LONGEST_MODULE_PATH {
            let message =
                format!("a module may have {DEEPEST_MODULE} levels and {LONGEST_MODULE_PATH} characters at most");
            self.fail(&Place::root(&self.document(source)).at(section_of(role)).at(token), message);
        }
        let module = self.module_at(path);
        self.module_names.insert(key, module);
        module
    }

    fn module_at(&mut self, path: Vec<String>) -> usize {
        let (krate, modules) = (self.current(), &mut self.package.modules);
        *self.modules.entry((krate, path)).or_insert_with_key(|(_, path)| {
            modules.push(Module { path: path.clone(), krate, ..Module::default() });
            modules.len() - 1
        })
    }

    /// The crate of another package, which is loaded and bound when it is first named.
    fn load_crate(&mut self, name: &str, version: &str, place: &Place<'_>) -> Option<usize> {
        let known = self.package.crates.iter().position(|krate| krate.schema.name() == name);
        let problem = match known {
            Some(krate) if krate == self.current() || !self.binding.contains(&krate) => return Some(krate),
            _ if self.unavailable.contains(name) => return None,
            Some(_) => format!("`{name}` depends on this package, so their crates cannot use each other's types"),
            None if self.binding.len() > DEEPEST_DEPENDENCY => "too many packages depend on each other".to_owned(),
            None => match self.load_schema(name, version) {
                Ok(schema) => return Some(self.bind_crate(schema, Roots::Everything)),
                Err(cause) => format!("this needs the schema of the package `{name}` {version}: {cause}"),
            },
        };
        self.unavailable.insert(name.to_owned());
        self.fail(place, problem);
        None
    }

    fn load_schema(&mut self, name: &str, version: &str) -> Result<Schema, String> {
        crate::schema::check_name(name)?;
        let version = crate::schema::check_version(version)?;
        let schema = Schema::parse(&self.loader.load(name, Some(&version))?).map_err(|error| error.to_string())?;
        if schema.name() != name {
            return Err(format!("the schema that was found is that of `{}`", schema.name()));
        }
        if schema.version().is_some() { Ok(schema) } else { schema.with_version(&version).map_err(|e| e.to_string()) }
    }
}

/// The key of the schema under which an item's definition is.
fn section_of(role: Role) -> &'static str {
    match role {
        Role::Resource | Role::ResourceArgs => "resources",
        Role::Function | Role::FunctionArgs => "functions",
        Role::Config => "config",
        Role::Enum | Role::Input | Role::Output | Role::Union => "types",
    }
}
