//! The host's calls to the engine.

use anyhow::Result;
use pulumi_args_grpc::{Client, Status};

/// The engine that started this host.
pub struct Engine {
    pub address: String,
    client: Client,
}

#[derive(prost::Message)]
struct LogRequest {
    #[prost(int32, tag = 1)]
    severity: i32,
    #[prost(string, tag = 2)]
    message: String,
    #[prost(bool, tag = 5)]
    ephemeral: bool,
}

const SEVERITY_INFO: i32 = 1;

impl Engine {
    pub fn new(address: &str) -> Result<Self> {
        Ok(Self { address: address.to_owned(), client: Client::new(address)? })
    }

    /// Shows a status line, which the next one replaces and the final summary leaves out.
    pub async fn show_progress(&self, message: &str) {
        let request = LogRequest { severity: SEVERITY_INFO, message: message.to_owned(), ephemeral: true };
        // A status line that cannot be shown is no reason to stop a build.
        let _: Result<(), Status> = self.client.call("/pulumirpc.Engine/Log", request).await;
    }
}
