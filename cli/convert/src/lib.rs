//! Turns PCL, the language that `pulumi import` and `pulumi convert` produce, into Rust programs.
//!
//! The engine hands over source text and a schema loader, but no types. So each expression is typed here, against the
//! same model that SDKs are generated from, and written in the form that its place accepts.

mod code;
mod config;
mod declarations;
mod diagnostic;
mod expressions;
mod functions;
mod inputs;
mod objects;
mod operators;
mod options;
mod packages;
mod print;
mod program;
mod providers;
mod restore;
mod secrets;
mod syntax;
mod types;
mod value;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub use diagnostic::{Diagnostic, Position};
use pulumi_args_codegen::{Package, PluginMetadata, Schema};

/// Gives the JSON schema of a package, or says why not.
pub type Loader<'a> = dyn Fn(&PluginMetadata) -> Result<String, String> + 'a;

/// For a resource's schema, token and module: the feature of `pulumi-args-cloud` to take it from, in place of an SDK.
pub type CloudFeature<'a> = dyn Fn(&Schema, &str, &str) -> Option<String> + 'a;

/// What the program is for.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// To be pasted into a program, which may declare the parents and providers that it names. The source holds live
    /// secrets, so they are read from config instead.
    Import(&'a CloudFeature<'a>),
    /// To be a project of its own, with these settings from `Pulumi.yaml`. For a Pulumi YAML program they include its
    /// `resources`, `variables` and `outputs`.
    Project(&'a serde_json::Value),
}

/// A Rust program.
pub struct Conversion {
    /// The text of `main.rs`, laid out for reading but not yet by rustfmt.
    pub source: String,
    /// What could not be converted. Each is a `compile_error!` in the source, so that no resource silently goes missing.
    pub diagnostics: Vec<Diagnostic>,
    /// The SDKs that the program depends on, by crate name.
    pub sdks: BTreeMap<String, Sdk>,
    /// The packages whose resources and functions the program uses.
    pub packages: Vec<Rc<Package>>,
    /// The other crates that it depends on, with their versions.
    pub crates: BTreeSet<(&'static str, &'static str)>,
}

/// An SDK that a program depends on.
pub struct Sdk {
    /// The schema that it is generated from.
    pub schema: Schema,
    /// The features of the modules that the program uses.
    pub features: BTreeSet<String>,
}

/// Converts the PCL files of one program, which are given by name.
pub fn convert(files: &BTreeMap<String, String>, purpose: Purpose<'_>, loader: &Loader<'_>) -> Conversion {
    let sources = diagnostic::Sources::new(files);
    let (mut declarations, mut problems) = syntax::parse(&sources);
    if let Purpose::Project(settings) = purpose {
        problems.extend(restore::restore(&mut declarations, settings));
    }
    let mut converter = program::Converter::new(&declarations, &sources, purpose, loader);
    problems.into_iter().for_each(|problem| converter.report(problem, None));
    converter.convert_all();
    converter.finish()
}
