//! Turns Pulumi provider schemas into `pulumi-args` declarations, and checks hand-written ones against them.
//!
//! A [`Schema`] is the parsed JSON. Binding it gives a [`Package`]: the Rust declarations that the schema calls for,
//! with every name and type settled. A package is then printed as an [`Sdk`].
//!
//! ```
//! use pulumi_args_codegen::{NoOtherPackages, Options, Package, Schema};
//!
//! let schema = Schema::parse(r#"{"name": "acme", "version": "1.0.0", "resources": {"acme:index:Bucket": {}}}"#)?;
//! let sdk = Package::bind(&schema, &mut NoOtherPackages)?.generate(&Options::default())?;
//! assert!(sdk.files["src/lib.rs"].contains("pub struct Bucket {"));
//! # Ok::<(), pulumi_args_codegen::Error>(())
//! ```

mod bind;
mod check;
mod error;
mod metadata;
pub mod model;
mod naming;
mod schema;
mod sdk;

pub use bind::{Loader, NoOtherPackages};
pub use check::{Report, check};
pub use error::{Diagnostic, Error};
pub use metadata::{Parameterization, PluginMetadata};
pub use model::Package;
pub use naming::{crate_name, field_name, type_name};
pub use schema::{Schema, cut};
pub use sdk::{Dependency, Options, Sdk, declarations};
