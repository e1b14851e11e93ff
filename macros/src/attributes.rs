//! Reads `#[pulumi(…)]`. A bad entry is reported and left out, and the others still count.

use darling::error::Accumulator;
use darling::{Error, FromMeta};
use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, Lit, LitStr, Meta, Path, Token, Type};

/// An attribute's value, and its key for pointing at.
pub struct Keyed<T> {
    pub key: Ident,
    pub value: T,
}

/// Text, a number or a boolean.
#[derive(Clone, PartialEq)]
pub enum Literal {
    Text(String),
    Integer(i64),
    Float(f64),
    Bool(bool),
}

impl Literal {
    /// `None` if `expr` is not a literal at all.
    pub fn of(expr: &Expr) -> Option<syn::Result<Self>> {
        let (literal, sign) = match expr {
            Expr::Lit(literal) => (&literal.lit, ""),
            Expr::Group(group) => return Self::of(&group.expr),
            Expr::Unary(syn::ExprUnary { op: syn::UnOp::Neg(_), expr, .. }) => match &**expr {
                Expr::Lit(syn::ExprLit { lit: number @ (Lit::Int(_) | Lit::Float(_)), .. }) => (number, "-"),
                _ => return None,
            },
            _ => return None,
        };
        let refusal = |message| syn::Error::new_spanned(expr, message);
        Some(match literal {
            Lit::Str(text) => Ok(Self::Text(text.value())),
            Lit::Bool(flag) => Ok(Self::Bool(flag.value)),
            Lit::Int(n) => format!("{sign}{}", n.base10_digits())
                .parse()
                .map(Self::Integer)
                .map_err(|_| refusal("this does not fit in an `i64`")),
            Lit::Float(n) => {
                let number =
                    format!("{sign}{}", n.base10_digits()).parse().ok().filter(|number: &f64| number.is_finite());
                number.map(Self::Float).ok_or_else(|| refusal("this does not fit in an `f64`"))
            }
            _ => Err(refusal("expected text, a number or a boolean")),
        })
    }
}

impl std::fmt::Display for Literal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Integer(integer) => write!(f, "{integer}"),
            Self::Float(float) => write!(f, "{float}"),
            Self::Bool(flag) => write!(f, "{flag}"),
        }
    }
}

/// A literal, with its tokens for pointing at.
pub struct Spanned {
    pub literal: Literal,
    pub tokens: Expr,
}

/// What can follow a key.
trait Value: Sized {
    /// How it is written, after the key.
    const EXAMPLE: &str;

    fn parse_value(input: ParseStream<'_>) -> syn::Result<Self>;
}

fn after_equals<T: Parse>(input: ParseStream<'_>) -> syn::Result<T> {
    input.parse::<Token![=]>()?;
    input.parse()
}

impl Value for () {
    const EXAMPLE: &str = "";

    fn parse_value(_: ParseStream<'_>) -> syn::Result<Self> {
        Ok(())
    }
}

impl Value for LitStr {
    const EXAMPLE: &str = " = \"…\"";

    fn parse_value(input: ParseStream<'_>) -> syn::Result<Self> {
        after_equals(input)
    }
}

impl Value for Vec<LitStr> {
    const EXAMPLE: &str = "(\"…\", \"…\")";

    fn parse_value(input: ParseStream<'_>) -> syn::Result<Self> {
        if input.peek(Token![=]) {
            return Ok(vec![after_equals(input)?]);
        }
        let list;
        syn::parenthesized!(list in input);
        Ok(Punctuated::<LitStr, Token![,]>::parse_terminated(&list)?.into_iter().collect())
    }
}

impl Value for Path {
    const EXAMPLE: &str = " = some::path";

    fn parse_value(input: ParseStream<'_>) -> syn::Result<Self> {
        // darling also takes the path in quotes, as serde's users write it.
        let path: Expr = after_equals(input)?;
        Self::from_expr(&path).map_err(syn::Error::from)
    }
}

macro_rules! parsed_values {
    ($($type:ty: $example:literal),*) => {$(
        impl Value for $type {
            const EXAMPLE: &str = $example;

            fn parse_value(input: ParseStream<'_>) -> syn::Result<Self> {
                after_equals(input)
            }
        }
    )*};
}

parsed_values!(Expr: " = value", Type: " = SomeType", Ident: " = name");

impl Value for Spanned {
    const EXAMPLE: &str = " = literal";

    fn parse_value(input: ParseStream<'_>) -> syn::Result<Self> {
        let tokens: Expr = after_equals(input)?;
        let literal =
            Literal::of(&tokens).unwrap_or_else(|| Err(syn::Error::new_spanned(&tokens, "expected a literal")))?;
        Ok(Self { literal, tokens })
    }
}

macro_rules! attributes {
    ($($field:ident $key:literal: $type:ty,)*) => {
        /// Every key that any declaration can have.
        #[derive(Default)]
        pub struct Attributes {
            $(pub $field: Option<Keyed<$type>>,)*
        }

        const ALL_KEYS: &[&str] = &[$($key),*];

        impl Attributes {
            fn set(&mut self, name: &str, key: Ident, value: TokenStream) -> darling::Result<()> {
                match name {
                    $($key => set(&mut self.$field, key, value),)*
                    _ => unreachable!("`{name}` was checked against the allowed keys"),
                }
            }
        }
    };
}

attributes! {
    crate_path "crate": Path,
    rename "rename": LitStr,
    secret "secret": (),
    plain "plain": (),
    optional "optional": (),
    default "default": Expr,
    env "env": Vec<LitStr>,
    constant "constant": Spanned,
    value "value": Spanned,
    tag "tag": LitStr,
    token "token": LitStr,
    args "args": Type,
    version "version": Expr,
    package "package": Path,
    aliases "aliases": Vec<LitStr>,
    component "component": (),
    remote "remote": (),
    returns "returns": Type,
    receiver "receiver": Type,
    method "method": Ident,
    replaces "replace_on_changes": (),
    // The same key as above, as it is written on a struct.
    replacing_paths "replace_on_changes(…)": Vec<LitStr>,
}

fn set<T: Value>(slot: &mut Option<Keyed<T>>, key: Ident, value: TokenStream) -> darling::Result<()> {
    if slot.is_some() {
        return Err(Error::custom(format!("`{key}` is given twice")).with_span(&key));
    }
    let guilty =
        value.clone().into_iter().find(|token| !matches!(token, TokenTree::Punct(sign) if sign.as_char() == '='));
    let value = T::parse_value.parse2(value).map_err(|error| match error.to_string() {
        message if message.starts_with("this ") => error,
        _ => syn::Error::new(
            guilty.map_or(key.span(), |token| token.span()),
            match T::EXAMPLE {
                "" => format!("`{key}` takes no value"),
                example => format!("expected `{key}{example}`"),
            },
        ),
    })?;
    *slot = Some(Keyed { key, value });
    Ok(())
}

/// Where attributes stand: the keys that are allowed there, and its name for messages.
pub struct Position {
    pub name: &'static str,
    pub keys: &'static [&'static str],
}

impl Attributes {
    pub fn parse(attributes: &[Attribute], position: &Position, errors: &mut Accumulator) -> Self {
        let mut parsed = Self::default();
        for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("pulumi")) {
            match &attribute.meta {
                Meta::List(list) => {
                    for entry in entries(list.tokens.clone()) {
                        errors.handle(parsed.add(entry, position));
                    }
                }
                other => errors.push(Error::from(syn::Error::new_spanned(other, "expected `#[pulumi(…)]`"))),
            }
        }
        parsed
    }

    fn add(&mut self, entry: Vec<TokenTree>, position: &Position) -> darling::Result<()> {
        let mut tokens = entry.into_iter();
        let first = tokens.next().into_token_stream();
        let Ok(key) = Ident::parse_any.parse2(first.clone()) else {
            let hint =
                syn::parse2::<LitStr>(first.clone()).map(|text| format!(": write `{}` without quotes", text.value()));
            return Err(syn::Error::new_spanned(
                first,
                format!("expected an attribute's name{}", hint.unwrap_or_default()),
            )
            .into());
        };
        let name = key.to_string();
        let bare = |allowed: &'static str| allowed.trim_end_matches("(…)");
        match position.keys.iter().find(|allowed| bare(allowed) == name) {
            Some(allowed) => self.set(allowed, key, tokens.collect()),
            None if ALL_KEYS.contains(&&*name) => {
                Err(Error::custom(format!("`{name}` cannot be used on {}", position.name)).with_span(&key))
            }
            None => {
                let allowed: Vec<_> = position.keys.iter().map(|key| bare(key)).collect();
                let message = Error::unknown_field_with_alts(&name, &allowed)
                    .to_string()
                    .replace("Unknown field:", "unknown attribute");
                Err(Error::custom(message).with_span(&key))
            }
        }
    }
}

/// Splits at commas, except those between the angle brackets of a type.
fn entries(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let (mut entries, mut entry, mut depth) = (Vec::new(), Vec::new(), 0_usize);
    for token in tokens {
        match &token {
            TokenTree::Punct(sign) if sign.as_char() == ',' && depth == 0 => {
                entries.push(std::mem::take(&mut entry));
                continue;
            }
            TokenTree::Punct(sign) if sign.as_char() == '<' => depth += 1,
            TokenTree::Punct(sign) if sign.as_char() == '>' => depth = depth.saturating_sub(1),
            // A `macro_rules!` fragment that holds a whole entry.
            TokenTree::Group(group) if group.delimiter() == Delimiter::None && entry.is_empty() => {
                entry.extend(group.stream());
                continue;
            }
            _ => {}
        }
        entry.push(token);
    }
    entries.push(entry);
    entries.retain(|entry| !entry.is_empty());
    entries
}

/// The span of `ident`'s place in the source, as generated code: lints pass over it, and errors still point at it.
pub fn generated_at(ident: &Ident) -> Span {
    Span::call_site().located_at(ident.span())
}
