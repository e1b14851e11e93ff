//! The Rust declarations that a schema calls for, with every name and type settled and nothing printed yet.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Index;

use serde_json::Value;

use crate::error::Diagnostic;
use crate::schema::Schema;

/// The declarations of a package, and of the packages whose types it uses.
pub struct Package {
    /// The package itself comes first.
    pub(crate) crates: Vec<Crate>,
    pub(crate) modules: Vec<Module>,
    pub(crate) items: Vec<Item>,
    pub(crate) warnings: Vec<Diagnostic>,
}

pub(crate) struct Crate {
    pub schema: Schema,
    /// For each token, the item that this crate declares in each role.
    pub declared: HashMap<String, [Option<ItemId>; Role::COUNT]>,
}

impl Package {
    /// The package's schema.
    pub fn schema(&self) -> &Schema {
        &self.crates[0].schema
    }

    /// The item that this package declares for a token, exactly as the schema spells it.
    pub fn find(&self, token: &str, role: Role) -> Option<ItemId> {
        self.find_in(0, token, role)
    }

    pub(crate) fn find_in(&self, krate: usize, token: &str, role: Role) -> Option<ItemId> {
        self.crates[krate].declared.get(token)?[role as usize]
    }

    /// The items that this package's own crate declares.
    pub fn items(&self) -> impl Iterator<Item = ItemId> {
        self.item_ids().filter(|&id| self.module_of(id).krate == 0)
    }

    pub(crate) fn item_ids(&self) -> impl Iterator<Item = ItemId> + use<> {
        (0..self.items.len()).map(ItemId)
    }

    /// The module that declares an item.
    pub fn module_of(&self, id: ItemId) -> &Module {
        &self.modules[self[id].module]
    }

    /// The schema of the crate that declares an item.
    pub fn schema_of(&self, id: ItemId) -> &Schema {
        &self.crates[self.module_of(id).krate].schema
    }

    /// The shortest path that a program can name an item by, such as `pulumi_gcp::container::NodePool`.
    pub fn path(&self, id: ItemId) -> String {
        let item = &self[id];
        let krate = self.schema_of(id).crate_name().replace('-', "_");
        let modules = self.module_of(id).path.iter().map(String::as_str);
        let section = item.role.section().filter(|_| item.shadowed);
        let segments: Vec<&str> = [&*krate].into_iter().chain(modules).chain(section).chain([&*item.name]).collect();
        segments.join("::")
    }

    /// What the schema has that was left out or weakened.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

/// Names an [`Item`] of a [`Package`], which it indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemId(pub(crate) usize);

impl Index<ItemId> for Package {
    type Output = Item;

    fn index(&self, id: ItemId) -> &Item {
        &self.items[id.0]
    }
}

/// A Rust module of an SDK.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Module {
    /// The path from the crate's root.
    pub path: Vec<String>,
    /// The cargo feature that enables it, unless it is always compiled.
    pub feature: Option<String>,
    pub(crate) krate: usize,
    pub(crate) items: Vec<ItemId>,
    /// The other modules that must be compiled with it.
    pub(crate) needs: BTreeSet<usize>,
    /// For each name that several of its sections export, the section that has it.
    pub(crate) preferred: BTreeMap<String, &'static str>,
}

/// What an item is for. When items of one module share a name, the earliest role has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// A resource, as a struct of its outputs.
    Resource,
    /// The inputs of a resource.
    ResourceArgs,
    /// A function or method, as a struct of its results.
    Function,
    /// The inputs of a function or method.
    FunctionArgs,
    /// The provider's configuration keys, under the provider's token.
    Config,
    /// A fixed set of values.
    Enum,
    /// An object type, as it is sent.
    Input,
    /// An object type, as it is received.
    Output,
    /// One of several types. It has no token of its own.
    Union,
}

impl Role {
    pub(crate) const COUNT: usize = Self::Union as usize + 1;

    /// The submodule that declares items of this role, and that their module re-exports.
    pub fn section(self) -> Option<&'static str> {
        match self {
            Self::Enum => Some("enums"),
            Self::Input => Some("inputs"),
            Self::Output => Some("outputs"),
            Self::Union => Some("unions"),
            _ => None,
        }
    }

    /// Whether items of this role derive `PulumiArgs`.
    pub fn is_args(self) -> bool {
        matches!(self, Self::ResourceArgs | Self::FunctionArgs | Self::Config | Self::Input)
    }
}

/// One struct or enum.
#[derive(Debug)]
#[non_exhaustive]
pub struct Item {
    /// The token of the definition that it comes from. For a union, that of the definition that uses it.
    pub token: String,
    /// What it is for.
    pub role: Role,
    /// Its Rust name.
    pub name: String,
    /// The fields of a struct, sorted by wire name. A resource's `urn` and `id` are not among them.
    pub fields: Vec<Field>,
    /// What else it holds.
    pub details: Details,
    /// For an object or union that is received, the input types whose setters take it too.
    pub taken_as: Vec<ItemId>,
    pub(crate) module: usize,
    /// Its name before any suffix.
    pub(crate) stem: String,
    /// Whether another item has its name in the module, so that only the path through its section reaches it.
    pub(crate) shadowed: bool,
    pub(crate) description: Option<String>,
    /// Why it is deprecated, if it is.
    pub deprecation: Option<String>,
}

impl Item {
    /// The field with a wire name.
    pub fn field(&self, wire_name: &str) -> Option<&Field> {
        let found = self.fields.binary_search_by(|field| field.wire_name.as_str().cmp(wire_name));
        found.ok().map(|index| &self.fields[index])
    }

    /// What the derive calls the setter of one of these args. The builder has three methods of its own.
    pub fn setter(&self, field: &Field) -> String {
        let is_taken = ["build", "into", "try_into"].contains(&&*field.name);
        if is_taken { self.free_name(field.name.clone()) } else { field.name.clone() }
    }

    /// What the derive calls the method that fills one of these args through a closure.
    pub fn closure_setter(&self, field: &Field) -> String {
        self.free_name(format!("{}_with", field.name.trim_start_matches("r#")))
    }

    fn free_name(&self, mut name: String) -> String {
        while self.fields.iter().any(|field| field.name == name) {
            name.push('_');
        }
        name
    }

    /// The inputs of a resource or function.
    pub fn args(&self) -> Option<ItemId> {
        match self.details {
            Details::Resource { args, .. } | Details::Function { args, .. } => Some(args),
            _ => None,
        }
    }

    /// The fields that the engine fills in, whose names no property can have.
    pub(crate) fn engine_fields(&self) -> &'static [&'static str] {
        match self.details {
            Details::Resource { remote: true, .. } => &["urn"],
            Details::Resource { remote: false, .. } => &["id", "urn"],
            _ => &[],
        }
    }

    /// Every item that this one's declaration names.
    pub(crate) fn uses(&self) -> impl Iterator<Item = ItemId> {
        let (members, returns, receiver) = match &self.details {
            Details::Union { members, .. } => (&members[..], None, None),
            Details::Function { returns, method, .. } => (&[][..], returns.as_ref(), method.as_ref().map(|m| m.0)),
            _ => (&[][..], None, None),
        };
        let types = self.fields.iter().map(|field| &field.ty).chain(members.iter().map(|m| &m.ty)).chain(returns);
        types.filter_map(Type::item).chain(receiver)
    }
}

/// What an item holds besides its fields.
#[derive(Debug)]
pub enum Details {
    /// Nothing: it is an args struct or an object.
    Struct,
    /// A resource.
    Resource {
        /// Its inputs.
        args: ItemId,
        /// Whether it is a component that the provider builds, which has no `id`.
        remote: bool,
        /// Tokens that it had before.
        aliases: Vec<String>,
        /// Paths of nested properties whose change replaces it.
        replace_on_changes: Vec<String>,
    },
    /// A function or method.
    Function {
        /// Its inputs, without a method's receiver.
        args: ItemId,
        /// The type of its result, if that is one value and not the fields.
        returns: Option<Type>,
        /// For a method, the resource that has it and its Rust name there.
        method: Option<(ItemId, String)>,
    },
    /// An enum.
    Enum(Vec<Variant>),
    /// A union.
    Union {
        /// The wire name of the constant that tells the members apart.
        tag: Option<String>,
        /// Its variants.
        members: Vec<Member>,
        /// Whether it holds input objects.
        of_args: bool,
    },
}

/// A property.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Field {
    /// The name on the wire.
    pub wire_name: String,
    /// The Rust name, with `r#` if it needs one.
    pub name: String,
    /// The type, without the `Option`, `Output`, `Secret` or `Box` around it.
    pub ty: Type,
    /// Whether it has no `Option`.
    pub required: bool,
    /// Whether it is an input that takes no `Output`.
    pub plain: bool,
    /// Whether it is always a secret.
    pub secret: bool,
    /// The value that it always has. Such a field has no setter.
    pub constant: Option<Value>,
    /// The value that is sent when it is unset.
    pub default: Option<Value>,
    /// Environment variables that are tried before the default.
    pub environment: Vec<String>,
    /// Whether a change to it replaces the resource.
    pub replace_on_changes: bool,
    /// Whether it is in a `Box`, to break a cycle.
    pub boxed: bool,
    /// The one value that the schema allows, which the caller sets unless it is also the `constant`.
    pub(crate) only_value: Option<Value>,
    pub(crate) description: Option<String>,
    /// Why it is deprecated, if it is.
    pub deprecation: Option<String>,
}

/// A value of an enum.
#[derive(Debug)]
#[non_exhaustive]
pub struct Variant {
    /// The Rust name.
    pub name: String,
    /// The text, number or boolean on the wire.
    pub value: Value,
    pub(crate) description: Option<String>,
    /// Why it is deprecated, if it is.
    pub deprecation: Option<String>,
}

/// A variant of a union.
#[derive(Debug)]
#[non_exhaustive]
pub struct Member {
    /// The Rust name.
    pub name: String,
    /// The type that it holds.
    pub ty: Type,
}

/// The type of a value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Type {
    /// A declared object, enum, union or resource.
    Item(ItemId),
    /// `bool`.
    Bool,
    /// `i64`.
    Integer,
    /// `f64`.
    Number,
    /// `String`.
    String,
    /// `Either<String, E>`, for an enum `E`.
    StringOr(ItemId),
    /// `Vec<T>`.
    List(Box<Type>),
    /// `BTreeMap<String, T>`.
    Map(Box<Type>),
    /// `Output<T>`, as the element of a plain list or map whose elements are not plain.
    Output(Box<Type>),
    /// `Archive`.
    Archive,
    /// `Asset`.
    Asset,
    /// `AnyResource`.
    AnyResource,
    /// `Value`.
    Any,
}

impl Type {
    /// The item at the bottom of any lists and maps.
    pub fn item(&self) -> Option<ItemId> {
        match self {
            Self::Item(id) | Self::StringOr(id) => Some(*id),
            Self::List(inner) | Self::Map(inner) | Self::Output(inner) => inner.item(),
            _ => None,
        }
    }
}
