//! The untyped tree behind every `Output`. Typed code only wraps it, so that little is compiled per type.

pub(crate) mod asset;
pub(crate) mod dynamic;
pub(crate) mod failure;
pub(crate) mod marks;
#[allow(missing_docs, reason = "only expansions use these")]
pub(crate) mod node;
pub(crate) mod path;
pub(crate) mod pending;
pub(crate) mod render;
pub(crate) mod sealed;
pub(crate) mod secret;
pub(crate) mod serde;
pub(crate) mod text;
