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
    declaring: "docs/declaring.md",
}
