//! Runs a program to its end.
//!
//! Once the engine hears that a program has finished, it deletes every resource that the program did not register. So
//! it hears that only when all of the program has run and all of it has succeeded.

use std::pin::{Pin, pin};
use std::sync::{Arc, Weak};
use std::task::Poll;
use std::time::Duration;

use super::context::Context;
use super::guard::Guard;
use super::state::Run;
use crate::engine::Engine;
use crate::engine::deployment::variable;
use crate::error::Place;
use crate::resource::component::register_outputs;
use crate::resource::register::declare_stack;
use crate::resource::urn::Urn;
use crate::value::node::Node;
use crate::wire::messages::{Nothing, method};
use crate::{Error, Result, lock};

pub(crate) type Program<'a> = Box<dyn FnOnce(Context) -> Pin<Box<dyn Future<Output = Result<()>> + 'a>> + 'a>;

/// How long a thread or task that still holds a `Context` may stay silent after everything else has finished.
const PATIENCE: Duration = Duration::from_secs(5);

/// Why a run did not succeed. Empty if the engine has already shown the cause.
pub(crate) struct Failed(pub Vec<Error>);

pub(crate) fn tokio_runtime() -> Result<tokio::runtime::Runtime> {
    if tokio::runtime::Handle::try_current().is_ok() {
        let advice = "call it from a plain `fn main` or `#[test]`, with no `#[tokio::…]` attribute";
        return Err(Error::unplaced(format!("`run` starts a Tokio runtime of its own, so {advice}")));
    }
    Ok(tokio::runtime::Builder::new_current_thread().enable_all().build()?)
}

pub(crate) async fn drive(
    run: &Arc<Run>,
    program: Program<'_>,
    place: Place,
    whole_process: bool,
) -> Result<(), Failed> {
    let guard = Guard::new(place, false);
    Run::set_current(Arc::downgrade(run), whole_process);
    let mut work = pin!(async {
        let stack = declare_stack(run, place);
        drain(run).await;
        if verdict(run).is_ok() {
            let context = Context::within(stack.clone());
            if let Err(error) = guard.drive(Box::pin(async { program(context).await })).await {
                run.fail(error);
            }
            finish_work(run).await;
            export(run, &stack, place).await;
        }
    });
    // Without the engine nothing that is left can succeed, so it is not waited for.
    let mut lost = pin!(run.lost.notified());
    std::future::poll_fn(
        |task| if lost.as_mut().poll(task).is_ready() { Poll::Ready(()) } else { work.as_mut().poll(task) },
    )
    .await;
    let mut outcome = verdict(run);
    if outcome.is_ok() {
        outcome = signal(run).await;
    }
    let mut progress = lock(&run.progress);
    progress.closed = true;
    // These refer back to the run, and would keep it alive.
    let leftovers = (std::mem::take(&mut progress.exports), std::mem::take(&mut progress.shared));
    drop((progress, leftovers));
    run.callbacks.clear();
    Run::set_current(Weak::new(), whole_process);
    outcome
}

/// Waits until no tracked work can go on. Callbacks add work, so this is a loop.
async fn drain(run: &Run) {
    while lock(&run.progress).running > 0 {
        run.changed.notified().await;
    }
}

/// Drains, and then waits for anyone who could still declare a resource.
async fn finish_work(run: &Run) {
    const STEP: Duration = Duration::from_millis(5);
    let mut silent = Duration::ZERO;
    loop {
        // Lets tasks that the program spawned by itself start, and so panic, while that still counts.
        tokio::task::yield_now().await;
        drain(run).await;
        let held = run.contexts.has_others();
        {
            let mut progress = lock(&run.progress);
            if progress.running > 0 {
                continue;
            }
            let stuck = progress.unfinished > 0;
            let problem = match () {
                () if !progress.errors.is_empty() => None,
                () if stuck => Some("resources wait for each other in a cycle, through a callback and `depends_on`"),
                () if held && silent >= PATIENCE => Some(
                    "a thread, a task or a static still holds the `Context` after the program has ended, so more \
                     resources may follow; wait for it, or start it with `ctx.spawn`",
                ),
                () => None,
            };
            progress.errors.extend(problem.map(|problem| Error::unplaced(problem.into())));
            if !held || !progress.errors.is_empty() {
                progress.closed = true;
                return;
            }
        }
        let declared = run.declared_so_far();
        tokio::time::sleep(STEP).await;
        silent = if run.declared_so_far() == declared { silent + STEP } else { Duration::ZERO };
    }
}

async fn export(run: &Arc<Run>, stack: &Urn, place: Place) {
    let exports = std::mem::take(&mut lock(&run.progress).exports);
    let mut entries = Vec::new();
    for (name, (value, place)) in exports {
        let value = value.substituted();
        if let Some(error) = value.take_failure() {
            run.fail(error.or_at(place).noting(|| format!("needed by the export `{name}`, at {place}")));
        }
        entries.push((name.into(), value));
    }
    let recoverable = std::mem::take(&mut lock(&run.progress).recoverable);
    recoverable.iter().filter(|failure| failure.is_open()).for_each(|failure| run.fail(failure.error.clone()));
    // A failed run keeps the stack's old outputs.
    if lock(&run.progress).errors.is_empty() {
        register_outputs(stack, Node::map(entries), place);
    }
    drain(run).await;
}

fn verdict(run: &Run) -> Result<(), Failed> {
    let progress = lock(&run.progress);
    let errors = match &progress.disconnected {
        // Every call that was open has failed for this one reason.
        Some(reason) => {
            let mut errors = progress.errors[..progress.errors_before_disconnect].to_vec();
            // These are the engine's words after a failed step, which it has shown.
            if !reason.starts_with("resource monitor shut down") {
                errors.push(Error::unplaced(format!(
                    "the engine ended the deployment before the program finished: {reason}"
                )));
            }
            errors
        }
        None if !progress.errors.is_empty() => progress.errors.clone(),
        None if progress.step_failed => Vec::new(),
        None if progress.incomplete.is_empty() => return Ok(()),
        None => vec![
            progress.incomplete[0]
                .clone()
                .noting(|| "nothing is deleted, since the program did not run in full".into()),
        ],
    };
    Err(Failed(errors))
}

async fn signal(run: &Arc<Run>) -> Result<(), Failed> {
    if let (Engine::Live(_), Some(path)) = (&run.engine, variable("PULUMI_RUST_COMPLETION_FILE")) {
        // Our host reports an exit without this mark as a failure, whatever its code.
        let unwritable = |error| Failed(vec![Error::unplaced(format!("cannot write {path}: {error}"))]);
        std::fs::write(&path, "").map_err(unwritable)?;
    }
    // The call lasts until the deletes are done, and their hooks are served meanwhile.
    match run.call::<Nothing>(method::SIGNAL, Vec::new()).await {
        Err(status) if !status.is_unimplemented() && !status.is_unavailable() => {
            Err(Failed(vec![status.message.into()]))
        }
        Err(status) if status.is_unavailable() => verdict(run),
        _ => {
            drain(run).await;
            let errors = lock(&run.progress).errors.clone();
            if errors.is_empty() { Ok(()) } else { Err(Failed(errors)) }
        }
    }
}
