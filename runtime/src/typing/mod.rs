//! Between Rust types and the untyped tree: tables, conversions, and what a setter accepts.

pub(crate) mod annotate;
pub(crate) mod builder;
pub(crate) mod check;
pub(crate) mod decode;
pub(crate) mod encode;
pub(crate) mod fields;
pub(crate) mod forms;
pub(crate) mod input;
pub(crate) mod object;
pub(crate) mod shape;
pub(crate) mod state;
pub(crate) mod table;
pub(crate) mod tables;
