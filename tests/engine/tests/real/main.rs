//! Tests against the real Pulumi CLI. They are one executable, so that they are linked once.

mod host;
mod manifests;
mod support;
