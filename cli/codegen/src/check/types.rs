//! The type of a hand-written field, with its aliases and wrappers seen through.

use syn::ext::IdentExt;
use syn::{GenericArgument, PathArguments};

use super::source::{Named, Source};
use crate::model::Type;

/// Ends a search through aliases that name each other.
const DEEPEST_TYPE: usize = 32;

pub(super) enum Written {
    /// A type with no parts.
    Simple(Type),
    List(Box<Written>),
    Map(Box<Written>),
    Either(Vec<Written>),
    Declared(usize),
    /// A type that the files do not declare, by its name.
    Outside(String),
}

/// The wrappers around a field's type.
#[derive(Default)]
pub(super) struct Wrappers {
    pub option: bool,
    pub output: bool,
    pub secret: bool,
}

impl Source {
    pub fn written_type(&self, module: &[String], ty: &syn::Type) -> (Written, Wrappers) {
        let mut wrappers = Wrappers::default();
        (self.unwrap(module, ty, &mut wrappers, 0), wrappers)
    }

    fn unwrap(&self, module: &[String], ty: &syn::Type, wrappers: &mut Wrappers, depth: usize) -> Written {
        let path = match ty {
            syn::Type::Path(ty) if depth < DEEPEST_TYPE => &ty.path,
            _ => return Written::Outside("this type".to_owned()),
        };
        let arguments: Vec<&syn::Type> = match path.segments.last().map(|last| &last.arguments) {
            Some(PathArguments::AngleBracketed(list)) => list
                .args
                .iter()
                .filter_map(|it| if let GenericArgument::Type(ty) = it { Some(ty) } else { None })
                .collect(),
            _ => Vec::new(),
        };
        let segments: Vec<String> = path.segments.iter().map(|segment| segment.ident.unraw().to_string()).collect();
        let name = match self.resolve(module, &segments) {
            Named::Declaration(index) => return Written::Declared(index),
            Named::Alias(aliased, module) if arguments.is_empty() => {
                return self.unwrap(&module, aliased, wrappers, depth + 1);
            }
            // An alias with a parameter, such as `type Maybe<T> = Option<T>`, holds its argument in its wrappers.
            Named::Alias(aliased, home) => {
                return match (self.unwrap(&home, aliased, wrappers, depth + 1), &arguments[..]) {
                    (Written::Outside(_), [argument]) => self.unwrap(module, argument, wrappers, depth + 1),
                    _ => Written::Outside(segments.join("::")),
                };
            }
            Named::Outside(name) => name,
            Named::Module(_) => segments.join("::"),
        };
        let part = |ty| self.unwrap(module, ty, &mut Wrappers::default(), depth + 1);
        Written::Simple(match (name.as_str(), &arguments[..]) {
            (wrapper @ ("Option" | "Output" | "Secret" | "Box"), [inner]) => {
                wrappers.option |= wrapper == "Option";
                wrappers.output |= wrapper == "Output";
                wrappers.secret |= wrapper == "Secret";
                return self.unwrap(module, inner, wrappers, depth + 1);
            }
            ("Vec", [element]) => return Written::List(Box::new(part(element))),
            ("BTreeMap" | "HashMap", [_, value]) => return Written::Map(Box::new(part(value))),
            ("Either", [left, right]) => return Written::Either(vec![part(left), part(right)]),
            ("bool", []) => Type::Bool,
            ("i8" | "i16" | "i32" | "i64" | "isize" | "u8" | "u16" | "u32" | "u64" | "usize", []) => Type::Integer,
            ("f32" | "f64", []) => Type::Number,
            ("String", []) => Type::String,
            ("Archive", []) => Type::Archive,
            ("Asset", []) => Type::Asset,
            ("AnyResource", []) => Type::AnyResource,
            ("Value", []) => Type::Any,
            _ => return Written::Outside(name),
        })
    }
}
