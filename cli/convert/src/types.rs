//! The types of expressions and of the places that take them.

use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use pulumi_args_codegen::Package;
use pulumi_args_codegen::model::{self, Details, Field, Item, ItemId};

#[derive(Clone, PartialEq)]
pub enum Type {
    Null,
    Bool,
    Integer,
    Number,
    String,
    List(Box<Type>),
    Map(Box<Type>),
    Optional(Box<Type>),
    Declared(Declared),
    /// Text, or a member of this enum.
    StringOr(Declared),
    Asset,
    Archive,
    AnyResource,
    StackReference,
    /// A resource that no schema describes: a local component, or one that an import only names.
    OtherResource,
    Any,
}

/// A struct or enum of an SDK.
#[derive(Clone)]
pub struct Declared {
    pub package: Rc<Package>,
    pub id: ItemId,
    /// Whether `pulumi-args-cloud` declares it for this program.
    pub in_cloud: bool,
}

impl Deref for Declared {
    type Target = Item;

    fn deref(&self) -> &Item {
        &self.package[self.id]
    }
}

/// Each package has its own copy of the items that it borrows from others.
impl PartialEq for Declared {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.package.path(self.id) == other.package.path(other.id)
    }
}

impl Declared {
    pub fn sibling(&self, id: ItemId) -> Self {
        Self { id, ..self.clone() }
    }

    /// The inputs of this resource or function.
    pub fn inputs(&self) -> Self {
        self.sibling(self.args().expect("resources and functions have args"))
    }

    pub fn type_of(&self, ty: &model::Type) -> Type {
        match ty {
            model::Type::Item(id) => Type::Declared(self.sibling(*id)),
            model::Type::StringOr(id) => Type::StringOr(self.sibling(*id)),
            model::Type::Bool => Type::Bool,
            model::Type::Integer => Type::Integer,
            model::Type::Number => Type::Number,
            model::Type::String => Type::String,
            model::Type::List(element) => Type::List(Box::new(self.type_of(element))),
            model::Type::Map(element) => Type::Map(Box::new(self.type_of(element))),
            model::Type::Output(inner) => self.type_of(inner),
            model::Type::Archive => Type::Archive,
            model::Type::Asset => Type::Asset,
            model::Type::AnyResource => Type::AnyResource,
            model::Type::Any => Type::Any,
        }
    }

    /// The input type whose setters also take this returned object or union.
    fn twin(&self) -> Option<Self> {
        self.taken_as.first().map(|&id| self.sibling(id))
    }

    /// The members of this union. Anything else has none.
    pub fn members(&self) -> Vec<Type> {
        match &self.details {
            Details::Union { members, .. } => members.iter().map(|member| self.type_of(&member.ty)).collect(),
            _ => Vec::new(),
        }
    }
}

/// Whether a builder cannot be finished without this field.
pub fn must_be_set(field: &Field) -> bool {
    field.required && field.default.is_none() && field.constant.is_none()
}

impl Type {
    pub fn optional_if(self, optional: bool) -> Self {
        if optional && !self.is_optional() { Self::Optional(Box::new(self)) } else { self }
    }

    pub fn is_optional(&self) -> bool {
        matches!(self, Self::Optional(_))
    }

    /// Without the `Option` around it.
    pub fn present(&self) -> &Self {
        if let Self::Optional(inner) = self { inner } else { self }
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self, Self::Integer | Self::Number)
    }

    pub fn is_copy(&self) -> bool {
        self.is_numeric() || matches!(self, Self::Bool | Self::Null)
    }

    pub fn is_scalar(&self) -> bool {
        match self {
            Self::Declared(item) => matches!(item.details, Details::Enum(_)),
            _ => self.is_numeric() || matches!(self, Self::Bool | Self::String | Self::StringOr(_)),
        }
    }

    pub fn is_resource(&self) -> bool {
        match self {
            Self::Declared(item) => matches!(item.details, Details::Resource { .. }),
            _ => matches!(self, Self::AnyResource | Self::OtherResource),
        }
    }

    /// The args struct that this is, if it is one.
    pub fn as_args(&self) -> Option<&Declared> {
        if let Self::Declared(item) = self { Some(item).filter(|item| item.role.is_args()) } else { None }
    }

    pub fn members(&self) -> Vec<Self> {
        if let Self::Declared(item) = self { item.members() } else { Vec::new() }
    }

    /// Whether a setter of `target` takes this as it is. This follows the runtime's `Fits`.
    pub fn fits(&self, target: &Self) -> bool {
        match (self, target) {
            (Self::StackReference, _) => false,
            (_, Self::Any) | (Self::Integer, Self::Number) | (Self::Archive, Self::Asset) => true,
            (Self::String, Self::StringOr(_)) => true,
            (Self::Declared(item), Self::StringOr(wanted)) => item == wanted,
            (Self::Declared(item), Self::Declared(wanted)) if item.twin().as_ref() == Some(wanted) => true,
            (Self::List(element), Self::List(wanted)) | (Self::Map(element), Self::Map(wanted)) => element.fits(wanted),
            (_, Self::AnyResource) => self.is_resource(),
            _ => self == target || target.members().contains(self),
        }
    }

    /// Whether some values of this type are also of `target`, so that `Output::convert` is worth trying.
    pub fn converts(&self, target: &Self) -> bool {
        let is_object = |ty: &Self| match ty {
            Self::Declared(item) => matches!(item.details, Details::Struct),
            _ => matches!(ty, Self::Map(_)),
        };
        match (self, target) {
            (Self::Any, _) => true,
            (Self::List(element), Self::List(wanted)) | (Self::Map(element), Self::Map(wanted)) => {
                element.fits(wanted) || element.present().converts(wanted)
            }
            _ if (self.is_scalar() && target.is_scalar()) || (is_object(self) && is_object(target)) => true,
            (Self::AnyResource, _) => target.is_resource(),
            _ => {
                self.members().iter().any(|member| member == target || member.converts(target))
                    || target.members().iter().any(|member| self.converts(member))
            }
        }
    }

    /// The one type that all of `types` have.
    pub fn common<'a>(mut types: impl Iterator<Item = &'a Self>) -> Self {
        let first = types.next().filter(|first| **first != Self::Null).cloned().unwrap_or(Self::Any);
        types.fold(first, |common, ty| match ty {
            _ if *ty == common => common,
            _ if ty.is_numeric() && common.is_numeric() => Self::Number,
            _ => Self::Any,
        })
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Null => "null",
            Self::Bool => "a boolean",
            Self::Integer => "an integer",
            Self::Number => "a number",
            Self::String | Self::StringOr(_) => "text",
            Self::List(_) => "a list",
            Self::Map(_) => "a map",
            Self::Optional(inner) => return write!(f, "{inner} that may be missing"),
            Self::Declared(item) => return write!(f, "`{}`", item.name),
            Self::Asset => "an asset",
            Self::Archive => "an archive",
            Self::AnyResource | Self::OtherResource => "a resource",
            Self::StackReference => "a stack reference",
            Self::Any => "a value of any type",
        })
    }
}
