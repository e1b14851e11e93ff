//! Pulumi's language host for Rust, and the commands that turn provider schemas into Rust SDKs.

pub mod commands;
pub mod host;
