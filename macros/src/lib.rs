//! The derives of `pulumi-args`. Use them through that crate, which documents their attributes.
//!
//! A declaration goes through `attributes` (parse), `model` and `validate` (reject) and `expand` (emit). Errors are
//! gathered and the rest is still expanded, so one build shows them all and uses of the type add none.

mod attributes;
mod expand;
mod interpolate;
mod model;
mod types;
mod validate;

use proc_macro::TokenStream;

use self::model::{Derive, Item};

fn derive(input: TokenStream, derive: Derive) -> TokenStream {
    let input = syn::parse_macro_input!(input as syn::DeriveInput);
    let mut errors = darling::Error::accumulator();
    let item = Item::parse(&input, derive, &mut errors);
    let mut output = match validate::item(&item, &mut errors) {
        validate::Verdict::Expandable => expand::item(&item),
        validate::Verdict::Hopeless => expand::stub::item(&item),
    };
    if let Err(errors) = errors.finish() {
        output.extend(errors.write_errors());
    }
    output.into()
}

/// Declares the inputs of a resource or function, or an object inside them, and gives the struct a builder.
///
/// A field is required unless it is an `Option` or has a default. Its wire name is its name in camel case.
///
/// | `#[pulumi(…)]` on a field | Meaning |
/// | --- | --- |
/// | `rename = "podCIDRs"` | The wire name |
/// | `secret` | Always sent as a secret |
/// | `default = 2`, `env("A", "B")` | What is sent when it is unset |
/// | `constant = "Circle"` | Always sent with this value, and has no setter |
/// | `plain` | States that it is never an `Output` |
/// | `optional` | Its type is an alias of `Option` |
///
/// Every derive takes `#[pulumi(crate = path)]`, for when `pulumi_args` goes by another name.
#[proc_macro_derive(PulumiArgs, attributes(pulumi))]
pub fn args(input: TokenStream) -> TokenStream {
    derive(input, Derive::Args)
}

/// Declares an object that a provider returns. Its fields are plain values, and take `rename`, `secret` and `constant`.
///
/// With `#[pulumi(args = FooArgs)]`, which a union also takes, setters of that type accept this one as it is.
#[proc_macro_derive(PulumiObject, attributes(pulumi))]
pub fn object(input: TokenStream) -> TokenStream {
    derive(input, Derive::Object)
}

/// Declares a fixed set of values. A variant is sent as its name, unless it has `#[pulumi(rename = "text")]` or
/// `#[pulumi(value = 4)]`.
#[proc_macro_derive(PulumiEnum, attributes(pulumi))]
pub fn enumeration(input: TokenStream) -> TokenStream {
    derive(input, Derive::Enum)
}

/// Declares a value that is one of several types, each held by one variant.
///
/// With `#[pulumi(tag = "kind")]`, every member declares that property as a `constant`, which tells them apart.
#[proc_macro_derive(PulumiUnion, attributes(pulumi))]
pub fn union(input: TokenStream) -> TokenStream {
    derive(input, Derive::Union)
}

/// Declares a resource, provider or component as a struct of its outputs and a field `urn: Urn`, and gives it `new`.
///
/// | `#[pulumi(…)]` on the struct | Meaning |
/// | --- | --- |
/// | `token = "pkg:module:Name"`, `args = FooArgs` | Its type token and inputs. Both are required |
/// | `version = "1.2.0"` or `package = PACKAGE` | Its provider |
/// | `aliases("pkg:old:Name")` | Type tokens that it had before |
/// | `replace_on_changes("a.b")` | Nested properties whose change replaces it |
/// | `component`, `remote` | It is a component, built by `impl Component` or by a provider |
///
/// Its fields take `rename`, `secret` and `replace_on_changes`.
#[proc_macro_derive(PulumiResource, attributes(pulumi))]
pub fn resource(input: TokenStream) -> TokenStream {
    derive(input, Derive::Resource)
}

/// Declares a provider's function as a struct of its results, and gives it `invoke`.
///
/// | `#[pulumi(…)]` on the struct | Meaning |
/// | --- | --- |
/// | `token = "pkg:module:getFoo"`, `args = GetFooArgs` | Its token and arguments. Both are required |
/// | `version = "1.2.0"` or `package = PACKAGE` | Its provider |
/// | `returns = Vec<String>` | It has no fields, and returns one value |
/// | `receiver = Cluster, method = get_kubeconfig` | It is a method of that resource |
#[proc_macro_derive(PulumiFunction, attributes(pulumi))]
pub fn function(input: TokenStream) -> TokenStream {
    derive(input, Derive::Function)
}

#[doc(hidden)]
#[proc_macro]
pub fn interpolate(input: TokenStream) -> TokenStream {
    interpolate::expand(input.into()).unwrap_or_else(syn::Error::into_compile_error).into()
}
