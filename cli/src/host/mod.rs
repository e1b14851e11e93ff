//! The language host: the gRPC server that the Pulumi CLI starts for `runtime: rust`.

mod cargo;
mod compile;
mod convert;
mod engine;
mod generate;
mod inspect;
mod install;
mod lifetime;
mod link;
mod loader;
mod manifest;
mod messages;
mod pack;
mod plugin;
mod program;
mod project_file;
mod run;
mod service;
mod source;
mod template;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use pulumi_args_grpc::Server;

use self::engine::Engine;
use self::service::Host;

/// Deeply nested schemas and programs are walked by recursion. Unused stack costs no memory.
const STACK_SIZE: usize = 256 * 1024 * 1024;

/// Serves the engine whose address is the last of `arguments`, until it closes the host or dies.
pub fn serve(arguments: &[OsString]) -> ExitCode {
    match try_serve(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn try_serve(arguments: &[OsString]) -> Result<()> {
    let address = arguments.last().and_then(|last| last.to_str()).filter(|last| last.contains(':'));
    let address =
        address.context("expected a subcommand or the engine's address; see `pulumi-language-rust --help`")?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(STACK_SIZE).build()?;
    let ending = runtime.block_on(async {
        let host = Arc::new(Host::new(Engine::new(address)?));
        let ending = lifetime::watch()?;
        let server = Server::bind().await.context("cannot listen on 127.0.0.1")?;
        println!("{}", server.port());
        tokio::select! {
            ending = ending => Ok(ending),
            Err(error) = server.serve(move |call| Arc::clone(&host).answer(call)) => Err(anyhow::Error::from(error)),
        }
    });
    // This drops every call in flight, which kills its processes and removes its temporary files.
    runtime.shutdown_background();
    ending?.finish();
    Ok(())
}
