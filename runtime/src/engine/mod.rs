//! Where a program's calls go: to the real engine, or to the offline one.

pub(crate) mod deployment;
pub(crate) mod grpc;
pub(crate) mod offline;

use std::sync::Arc;

use bytes::Bytes;

use self::grpc::{Channel, Status};
use self::offline::Offline;
use crate::program::state::Run;
use crate::wire::messages::method;
use crate::wire::protobuf::Message;

pub(crate) enum Engine {
    Live(Live),
    Offline(Offline),
}

pub(crate) struct Live {
    pub monitor: Channel,
    /// Logs go to another address than resources.
    pub engine_address: Option<String>,
    pub engine: tokio::sync::OnceCell<Channel>,
}

impl Live {
    async fn engine(&self) -> Result<&Channel, Status> {
        let address = self.engine_address.as_deref().ok_or_else(|| Status::unavailable("PULUMI_ENGINE is not set"))?;
        self.engine.get_or_try_init(|| async { Ok(Channel::connect(address).await?.0) }).await
    }
}

impl Run {
    /// Makes one call. There is no deadline and no retry: it lasts as long as the cloud takes, and must not repeat.
    pub(crate) async fn call<R: Message>(
        self: &Arc<Self>,
        method: &'static str,
        request: Vec<u8>,
    ) -> Result<R, Status> {
        Ok(R::decode(&self.exchange(method, request).await?)?)
    }

    async fn exchange(self: &Arc<Self>, method: &'static str, request: Vec<u8>) -> Result<Bytes, Status> {
        match &self.engine {
            Engine::Offline(offline) => Box::pin(offline.answer(self, method, &request)).await.map(Bytes::from),
            Engine::Live(live) if matches!(method, method::LOG | method::REQUIRE_VERSION) => {
                Box::pin(async { live.engine().await?.call(method, request).await }).await
            }
            Engine::Live(live) => live.monitor.call(method, request).await.inspect_err(|status| {
                if status.is_unavailable() {
                    self.disconnect(&status.message);
                }
            }),
        }
    }
}
