//! Routes the calls of the `LanguageRuntime` service.

use std::sync::Arc;

use anyhow::Result;
use pulumi_args_grpc::{Call, Message, Reply, Status};
use tokio::sync::Notify;

use super::engine::Engine;
use super::messages::PluginInfo;
use super::{convert, generate, inspect, install, link, pack, run, template};

/// What all calls share.
pub struct Host {
    engine: Engine,
    cancellation: Notify,
}

impl Host {
    pub fn new(engine: Engine) -> Self {
        Self { engine, cancellation: Notify::new() }
    }

    pub async fn answer(self: Arc<Self>, call: Call) -> Reply {
        let engine = &self.engine;
        match call.method() {
            "GetPluginInfo" => {
                call.unary(async |()| Ok(PluginInfo { version: env!("CARGO_PKG_VERSION").to_owned() })).await
            }
            // Every runtime option has a default, so there is nothing to prompt for.
            "RuntimeOptionsPrompts" => call.unary(async |()| Ok(())).await,
            "Cancel" => {
                self.cancellation.notify_waiters();
                call.unary(async |()| Ok(())).await
            }
            "About" => self.unary(call, |request| inspect::about(request, engine)).await,
            "GetProgramDependencies" => self.unary(call, |request| inspect::dependencies(request, engine)).await,
            "GetRequiredPackages" => self.unary(call, |request| inspect::required_packages(request, engine)).await,
            "Run" => self.unary(call, |request| run::run(request, engine)).await,
            "InstallDependencies" => call.streaming(install::install).await,
            "Template" => self.unary(call, |request| template::finish_project(request, engine)).await,
            "GeneratePackage" => self.unary(call, generate::generate_package).await,
            "GenerateProgram" => self.unary(call, |request| convert::generate_program(request, engine)).await,
            "GenerateProject" => self.unary(call, |request| convert::generate_project(request, engine)).await,
            "Link" => self.unary(call, |request| link::link(request, engine)).await,
            "Pack" => self.unary(call, |request| blocking(move || pack::pack(&request))).await,
            _ => call.unimplemented(),
        }
    }

    /// Answers with `handler`, which `Cancel` drops along with any process that it started.
    async fn unary<In: Message, Out: Message, F>(&self, call: Call, handler: impl FnOnce(In) -> F) -> Reply
    where
        F: Future<Output = Result<Out>>,
    {
        let cancelled = self.cancellation.notified();
        call.unary(|request| async {
            tokio::select! {
                biased;
                () = cancelled => Err(Status::cancelled("the Rust program was interrupted")),
                result = handler(request) => result.map_err(|error| status(&error)),
            }
        })
        .await
    }
}

/// An error with its causes, as the CLI should print it.
pub fn status(error: &anyhow::Error) -> Status {
    Status::unknown(format!("{error:#}"))
}

/// Does long work on another thread, so that other calls are still answered.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await?
}
