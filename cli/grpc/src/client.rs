//! Calls to a server of the engine's.

use http::uri::PathAndQuery;
use tonic::client::Grpc;
use tonic::transport::{Channel, Endpoint};
use tonic::{Request, Status};
use tonic_prost::ProstCodec;

use crate::{MESSAGE_LIMIT, Message};

/// A connection that opens on its first call. Clones share it.
#[derive(Clone, Debug)]
pub struct Client(Grpc<Channel>);

impl Client {
    /// Takes an address as the engine writes it, with no scheme. Must be called inside a tokio runtime.
    pub fn new(address: &str) -> Result<Self, Status> {
        let endpoint = Endpoint::from_shared(format!("http://{address}"))
            .map_err(|_| Status::invalid_argument(format!("`{address}` is not a host and port")))?;
        Ok(Self(Grpc::new(endpoint.connect_lazy()).max_decoding_message_size(MESSAGE_LIMIT)))
    }

    /// Calls a unary method by its full path, such as `/pulumirpc.Engine/Log`.
    pub async fn call<Out: Message, In: Message>(&self, path: &'static str, message: Out) -> Result<In, Status> {
        let mut grpc = self.0.clone();
        grpc.ready().await.map_err(|error| Status::unavailable(error.to_string()))?;
        let reply = grpc.unary(Request::new(message), PathAndQuery::from_static(path), ProstCodec::default()).await?;
        Ok(reply.into_inner())
    }
}
