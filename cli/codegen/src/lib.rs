//! Turns Pulumi provider schemas into `pulumi-args` declarations, and checks hand-written ones against them.

mod metadata;

pub use metadata::{Parameterization, PluginMetadata};
