//! gRPC by method name, for hand-written `prost` messages and with no generated code.
//!
//! This crate is shared by the language host and the test plugins. It is not a public API.

mod client;
mod server;

pub use client::Client;
pub use server::{Call, Reply, Server};
pub use tonic::{Code, Status};

/// The largest message that Pulumi's engine sends or accepts.
const MESSAGE_LIMIT: usize = 400 * 1024 * 1024;

/// A protobuf message. `()` is the empty one.
pub trait Message: prost::Message + Default + 'static {}

impl<T: prost::Message + Default + 'static> Message for T {}
