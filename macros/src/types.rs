//! What can be told about a field's type from how it is written. Whatever this cannot see, traits check.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{GenericArgument, PathArguments, Type};

const INTEGERS: [&str; 10] = ["i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize"];

/// A type, as its last name and the types in its angle brackets.
pub struct Written<'a> {
    pub ty: &'a Type,
    pub name: String,
    pub arguments: Vec<Written<'a>>,
}

impl<'a> Written<'a> {
    pub fn of(ty: &'a Type) -> Self {
        let last = match ty {
            Type::Group(group) => return Self::of(&group.elem),
            Type::Paren(inner) => return Self::of(&inner.elem),
            Type::Path(path) if path.qself.is_none() => path.path.segments.last(),
            _ => None,
        };
        let mut arguments = Vec::new();
        if let Some(PathArguments::AngleBracketed(brackets)) = last.map(|segment| &segment.arguments) {
            for argument in &brackets.args {
                if let GenericArgument::Type(argument) = argument {
                    arguments.push(Self::of(argument));
                }
            }
        }
        Self { ty, name: last.map(|segment| segment.ident.to_string()).unwrap_or_default(), arguments }
    }

    /// The `T` of `wrapper<T>`. A declared type that shares the wrapper's name has no argument, so it is not mistaken.
    pub fn inside(&self, wrapper: &str) -> Option<&Self> {
        match self.arguments.as_slice() {
            [inner] if self.name == wrapper => Some(inner),
            _ => None,
        }
    }

    /// This type without one `wrapper` around it.
    pub fn without(&self, wrapper: &str) -> &Self {
        self.inside(wrapper).unwrap_or(self)
    }

    /// The value's type, without the wrappers that only say how it is held.
    pub fn core(&self) -> &Self {
        match self.arguments.as_slice() {
            [inner] if matches!(self.name.as_str(), "Option" | "Output" | "Secret" | "Box") => inner.core(),
            _ => self,
        }
    }

    pub fn map_value(&self) -> Option<&Self> {
        self.arguments.get(1).filter(|_| matches!(self.name.as_str(), "BTreeMap" | "HashMap"))
    }

    pub fn is_integer(&self) -> bool {
        INTEGERS.contains(&self.name.as_str())
    }

    pub fn is_builtin(&self) -> bool {
        matches!(self.name.as_str(), "String" | "bool" | "f64") || self.is_integer()
    }

    /// Whether it names no type of the user's.
    pub fn is_builtin_throughout(&self) -> bool {
        self.is_builtin() || (self.is_standard_generic() && self.arguments.iter().all(Self::is_builtin_throughout))
    }

    pub fn is_standard_generic(&self) -> bool {
        let names = ["Option", "Output", "Secret", "Box", "Vec", "BTreeMap", "HashMap", "Either"];
        !self.arguments.is_empty() && names.contains(&self.name.as_str())
    }

    /// Whether it may be a struct with a builder. An enum's name looks the same.
    pub fn may_be_object(&self) -> bool {
        self.arguments.is_empty() && !self.name.is_empty() && !self.is_builtin()
    }

    /// The type as inputs are matched to it, with no such wrapper at any depth.
    pub fn plain(&self) -> TokenStream {
        let core = self.core();
        match core.ty {
            Type::Path(path) if !core.arguments.is_empty() => {
                let mut path = path.path.clone();
                path.segments.last_mut().into_iter().for_each(|segment| segment.arguments = PathArguments::None);
                let arguments = core.arguments.iter().map(Self::plain);
                quote!(#path<#(#arguments),*>)
            }
            other => other.to_token_stream(),
        }
    }
}
