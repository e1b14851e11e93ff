//! The generator, from a schema's text to crates that are built and run.

mod building;
mod checking;
mod cutting;
mod docs;
mod errors;
mod features;
mod formatting;
mod naming;
mod project;
mod providers;
mod support;
mod writing;
