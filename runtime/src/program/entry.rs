//! `run`: picks the engine, and turns the outcome into output and an exit status.

use std::io::{IsTerminal, Write};
use std::panic::Location;
use std::sync::Arc;

use super::context::Context;
use super::drive::{Failed, Program, drive, tokio_runtime};
use super::state::Run;
use crate::config::files;
use crate::engine::deployment::{Deployment, variable, working_directory};
use crate::engine::grpc::Channel;
use crate::engine::offline::Offline;
use crate::engine::{Engine, Live};
use crate::error::Place;
use crate::{Error, Level, Result};

/// Tells the host that the failure has been shown.
const ALREADY_REPORTED: i32 = 32;

/// Runs a Pulumi program. Call it once, from `main`.
///
/// Under `pulumi up` or `pulumi preview` it deploys through the engine. Started in any other way it prints the plan
/// and deploys nothing. It returns when every resource, callback and spawned task has finished. If any of them failed
/// it reports the cause and ends the process with a failing status, and the engine deletes nothing.
#[track_caller]
pub fn run(program: impl AsyncFnOnce(Context) -> Result<()>) {
    start(Box::new(|context| Box::pin(program(context))), Location::caller());
}

fn start(program: Program<'_>, place: Place) {
    let monitor = variable("PULUMI_MONITOR");
    let outcome = tokio_runtime().and_then(|runtime| {
        let outcome = match &monitor {
            Some(address) => runtime.block_on(deploy(address, program, place)),
            None => runtime.block_on(plan(program, place)),
        };
        // A blocked thread of the user's must not hold up the exit.
        runtime.shutdown_background();
        outcome
    });
    match outcome {
        Ok(true) => {}
        failed => {
            failed.inspect_err(|error| eprintln!("error: {error}")).ok();
            std::process::exit(if monitor.is_some() { ALREADY_REPORTED } else { 1 });
        }
    }
}

/// The first errors, and a count of the rest.
pub(crate) fn messages(Failed(errors): &Failed) -> Vec<String> {
    const MOST: usize = 20;
    let rest = (errors.len() > MOST).then(|| format!("and {} more errors", errors.len() - MOST));
    errors.iter().take(MOST).map(Error::to_string).chain(rest).collect()
}

async fn deploy(address: &str, program: Program<'_>, place: Place) -> Result<bool> {
    let failed =
        |status: crate::engine::grpc::Status| Error::unplaced(format!("the engine did not answer: {}", status.message));
    let (monitor, connection) = Channel::connect(address).await.map_err(failed)?;
    let deployment = Deployment::ask(&monitor).await.map_err(failed)?;
    let live = Live { monitor, engine_address: variable("PULUMI_ENGINE"), engine: tokio::sync::OnceCell::new() };
    let run = Run::new(Engine::Live(live), deployment);
    let watched = Arc::downgrade(&run);
    tokio::spawn(async move {
        drop(connection.await);
        watched.upgrade().inspect(|run| run.disconnect("the connection was closed"));
    });
    let Err(failed) = drive(&run, program, place, true).await else { return Ok(true) };
    for message in messages(&failed) {
        run.send_log(Level::Error, message.into(), Default::default()).await;
    }
    Ok(false)
}

async fn plan(program: Program<'_>, place: Place) -> Result<bool> {
    let format = variable("PULUMI_ARGS_PLAN");
    if let Some(other) = format.as_deref().filter(|format| !["text", "json", "mermaid"].contains(format)) {
        return Err(Error::unplaced(format!("PULUMI_ARGS_PLAN must be `text`, `json` or `mermaid`, not `{other}`")));
    }
    let deployment = files::offline_deployment(&working_directory(), variable("PULUMI_STACK"))?;
    let run = Run::new(Engine::Offline(Offline::default()), deployment);
    let outcome = drive(&run, program, place, true).await;
    let plan = run.take_plan();
    plan.logs().iter().filter(|line| line.level != Level::Debug).for_each(|line| eprintln!("{line}"));
    if let Err(failed) = outcome {
        messages(&failed).iter().for_each(|message| eprintln!("error: {message}"));
        return Ok(false);
    }
    let mut stdout = std::io::stdout().lock();
    let text = match format.as_deref() {
        Some("json") => plan.to_json(),
        Some("mermaid") => plan.to_mermaid(),
        _ => plan.to_text(stdout.is_terminal() && variable("NO_COLOR").is_none()),
    };
    match stdout.write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(true),
    }
}
