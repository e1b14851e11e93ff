//! Tests against the real Pulumi CLI. They are one executable, so that they are linked once.

mod callbacks;
mod converting;
mod examples;
mod faults;
mod features;
mod host;
mod importing;
mod kubernetes;
mod manifests;
mod newcomer;
mod options;
mod pitfalls;
mod scale;
mod secrets;
mod support;
