//! Write Pulumi programs in Rust, with builders that are checked at compile time.
//!
//! ```
//! use pulumi_args::prelude::*;
//!
//! #[derive(Clone, Debug, PulumiArgs)]
//! pub struct BucketArgs {
//!     pub location: Output<String>,
//!     pub versioning: Option<Output<bool>>,
//! }
//!
//! #[derive(Clone, Debug, PulumiResource)]
//! #[pulumi(token = "acme:storage:Bucket", version = "1.0.0", args = BucketArgs)]
//! pub struct Bucket {
//!     pub urn: Urn,
//!     pub id: Output<String>,
//!     pub host: Output<String>,
//! }
//!
//! pulumi_args::run(async |ctx| {
//!     let bucket = Bucket::new(&ctx, "assets", |a| a.location("EU").versioning(true));
//!     ctx.export("url", interpolate!("https://{}/", bucket.host));
//!     Ok(())
//! });
//! ```
//!
//! Start at [`run`], [`Output`] and [`Options`]. [`testing`] runs a program against mocks.

mod callbacks;
mod config;
mod engine;
mod error;
mod output;
mod program;
mod resource;
pub mod testing;
#[allow(missing_docs, reason = "only expansions use these")]
mod typing;
mod value;
mod wire;

pub use either::Either;
pub use pulumi_args_macros::{PulumiArgs, PulumiEnum, PulumiFunction, PulumiObject, PulumiResource, PulumiUnion};

pub use self::callbacks::hook::{ErrorHook, Hook, HookEvent, NewHook, OnError};
pub use self::callbacks::transform::Transform;
pub use self::config::Config;
pub use self::error::{Error, Result};
pub use self::output::Output;
pub use self::output::text::to_json;
pub use self::program::context::Context;
pub use self::program::entry::run;
pub use self::program::scope::{Level, Scope};
pub use self::resource::alias::Alias;
pub use self::resource::builtin::{NoArgs, NoArgsBuilder, StackReference, Stash, StashArgs, StashArgsBuilder};
pub use self::resource::component::Component;
pub use self::resource::declaration::{AnyResource, PulumiFunction, PulumiResource};
pub use self::resource::options::Options;
pub use self::resource::package::Package;
pub use self::resource::urn::Urn;
pub use self::typing::builder::{Builder, PulumiArgs};
pub use self::typing::decode::PulumiValue;
pub use self::typing::encode::IntoValue;
pub use self::typing::input::{Input, OptionalInput, Plain};
pub use self::value::asset::{Archive, Asset};
pub use self::value::dynamic::{Empty, Opaque, Unset, Value, each};
pub use self::value::secret::Secret;

/// What programs and declarations need. `Result` and `Error` are left out, so that they shadow nothing.
pub mod prelude {
    pub use crate::{
        Alias, AnyResource, Archive, Asset, Builder, Component, Context, Either, Empty, Input, Level, NoArgs, Output,
        PulumiArgs, PulumiEnum, PulumiFunction, PulumiObject, PulumiResource, PulumiUnion, Scope, Secret,
        StackReference, Unset, Urn, Value, each, field, interpolate, list, map, to_json,
    };
}

/// `format!` for outputs: `interpolate!("https://{host}:{}", server.port)` is an `Output<String>`.
///
/// It borrows its arguments, which may be outputs or plain values. The result is unknown or secret if any of them is.
#[macro_export]
macro_rules! interpolate {
    ($($format:tt)+) => {
        $crate::__private::interpolate!($crate, $($format)+)
    };
}

/// What the expansions of the macros use. It changes with them, so nothing else may.
#[doc(hidden)]
pub mod __private {
    pub use core::convert::AsRef;
    pub use core::iter::IntoIterator;
    pub use core::ops::{FnMut, FnOnce};
    pub use core::option::Option::{self, None, Some};
    pub use core::primitive::{i32, i64, str};
    pub use core::result::Result;
    pub use std::{format, unreachable, vec};

    pub use pulumi_args_macros::interpolate;
    pub use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub use crate::output::access::Parent;
    pub use crate::output::text::{OtherPiece, OutputPiece, Piece, ValuePiece, concat, literal};
    pub use crate::resource::component::construct;
    pub use crate::resource::declaration::{Declaration, Provided, Role, arguments_of, inputs_of};
    pub use crate::resource::function::{call, invoke};
    pub use crate::resource::register::create;
    pub use crate::resource::urn::reference;
    pub use crate::typing::builder::{Open, start};
    pub use crate::typing::decode::{Args, Declared};
    pub use crate::typing::encode::{Encode, variant};
    pub use crate::typing::fields::{Both, FieldType, Reader, Slot};
    pub use crate::typing::input::{Fits, default_for};
    pub use crate::typing::object::{fields_of, plain_fields_of};
    pub use crate::typing::shape::{Kind, Literal, Shape, Source, repeats_tag};
    pub use crate::typing::state::{Building, Complete, Finished, Fresh, Given, State};
    pub use crate::typing::table::{Preset, Table, tag_of};
    pub use crate::typing::tables::*;
    pub use crate::value::dynamic::Gather;
    pub use crate::value::node::Node;
    pub use crate::value::serde::{Serialized, deserialize, serialize};
    pub use crate::{Builder, Input, IntoValue, OptionalInput, Plain};
}

/// No user code runs under our locks, so a poisoned one holds nothing half-done.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
