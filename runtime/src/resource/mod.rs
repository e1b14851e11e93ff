//! Resources, components and functions: declaring them, sending them, and reading their replies.

pub(crate) mod alias;
pub(crate) mod builtin;
pub(crate) mod component;
pub(crate) mod declaration;
pub(crate) mod dependencies;
pub(crate) mod function;
pub(crate) mod options;
pub(crate) mod package;
pub(crate) mod paths;
pub(crate) mod read;
pub(crate) mod register;
pub(crate) mod reply;
pub(crate) mod resolve;
pub(crate) mod urn;
