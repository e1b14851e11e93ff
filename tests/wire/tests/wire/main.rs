//! Real programs, each in a process of its own, against a monitor over gRPC.

mod dependencies;
mod ending;
mod harness;
#[allow(dead_code, reason = "the stand-in provider uses the rest")]
#[path = "../../../stand-in/src/wire.rs"]
mod json;
mod node_pools;
mod older_monitors;
mod recorded;
mod replies;
