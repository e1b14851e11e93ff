//! Declarations that the tests share, and the manual as doctests.

#[doc(hidden)]
pub use pulumi_args as runtime;

#[allow(missing_docs, reason = "fixtures")]
pub mod shapes;
pub mod strict;

macro_rules! manual {
    ($($page:ident: $path:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../../", $path))]
        mod $page {}
    )*};
}

manual! {
    adopting: "docs/adopting.md",
    components: "docs/components.md",
    config_and_secrets: "docs/config-and-secrets.md",
    declaring: "docs/declaring.md",
    inputs_and_outputs: "docs/inputs-and-outputs.md",
    options: "docs/options.md",
    safety: "docs/safety.md",
    sdks: "docs/sdks.md",
    testing: "docs/testing.md",
    readme: "README.md",
}
