//! Downloads a program's crates.
//!
//! Nothing is built, so that `pulumi package add` works on a program that does not compile yet.

use anyhow::{Result, ensure};
use pulumi_args_grpc::Status;
use tokio::sync::mpsc::{self, Sender};
use tokio_stream::Stream;
use tokio_stream::wrappers::ReceiverStream;

use super::cargo::Cargo;
use super::messages::{InstallRequest, InstallResponse};
use super::program::Program;
use super::service::status;

type Item = Result<InstallResponse, Status>;

pub fn install(request: InstallRequest) -> impl Stream<Item = Item> {
    let (sender, receiver) = mpsc::channel(64);
    tokio::spawn(async move {
        tokio::select! {
            () = sender.closed() => {}
            result = fetch(&request, &sender) => if let Err(error) = result {
                // If the caller has gone, nobody is left to tell.
                let _ = sender.send(Err(status(&error))).await;
            }
        }
    });
    ReceiverStream::new(receiver)
}

async fn fetch(request: &InstallRequest, sender: &Sender<Item>) -> Result<()> {
    let program = Program::new(&request.info)?;
    if program.prebuilt.is_some() {
        return Ok(());
    }
    let mut running = Cargo::new(&program.directory, "fetch").args(["--target=host-tuple"]).start()?;
    while let Some(line) = running.next_line().await? {
        sender.send(Ok(InstallResponse { stderr: (line + "\n").into_bytes() })).await?;
    }
    let (status, _) = running.finish().await?;
    ensure!(status.success(), "`cargo fetch` failed ({status})");
    Ok(())
}
