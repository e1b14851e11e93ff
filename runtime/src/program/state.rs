//! What one run of a program keeps: its engine, its unfinished work and its failures.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::pin::Pin;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::{Notify, Semaphore, oneshot};

use super::holders::Holder;
use crate::callbacks::Callbacks;
use crate::engine::Engine;
use crate::engine::deployment::Deployment;
use crate::error::Place;
use crate::value::failure::Failure;
use crate::value::node::{Node, Why};
use crate::value::text::Text;
use crate::{Error, Level, lock};

thread_local! {
    static ON_THIS_THREAD: RefCell<Weak<Run>> = const { RefCell::new(Weak::new()) };
}

/// The run that threads spawned by a real program belong to. Tests run side by side, so they never set it.
static IN_THIS_PROCESS: Mutex<Weak<Run>> = Mutex::new(Weak::new());

pub(crate) struct Run {
    pub engine: Engine,
    pub deployment: Deployment,
    pub contexts: Holder,
    /// Bounds the memory of open requests. The engine's own limit is lower, so nothing waits longer.
    pub open_requests: Semaphore,
    /// Keeps log lines in order.
    pub log_turn: tokio::sync::Mutex<()>,
    pub callbacks: Callbacks,
    pub(super) progress: Mutex<Progress>,
    pub(super) changed: Notify,
    pub(super) lost: Notify,
    pub tasks: tokio::runtime::Handle,
    declared: AtomicUsize,
}

#[derive(Default)]
pub(super) struct Progress {
    pub unfinished: usize,
    /// Unfinished tasks that are not waiting for an output. When none is left, nothing more can happen.
    pub running: usize,
    pub errors: Vec<Error>,
    causes: HashSet<u64>,
    pub recoverable: Vec<Arc<Failure>>,
    /// The engine failed a step and has shown why.
    pub step_failed: bool,
    /// Reasons not to signal that still let the stack's outputs be registered.
    pub incomplete: Vec<Error>,
    skipped_callbacks: usize,
    warned_of_skip: bool,
    /// A declaration is wrong, so nothing more is sent.
    halted: bool,
    pub disconnected: Option<String>,
    pub errors_before_disconnect: usize,
    pub closed: bool,
    pub exports: BTreeMap<String, (Node, Place)>,
    /// Resources that a preview has not created, which no function can be asked about.
    unborn: HashSet<String>,
    /// Values that are worked out once for the whole run.
    pub shared: BTreeMap<String, Node>,
}

impl Run {
    pub fn new(engine: Engine, deployment: Deployment) -> Arc<Self> {
        Arc::new(Self {
            open_requests: Semaphore::new(deployment.parallel.clamp(256, 2048)),
            engine,
            deployment,
            contexts: Holder::default(),
            log_turn: tokio::sync::Mutex::default(),
            callbacks: Callbacks::default(),
            progress: Mutex::default(),
            changed: Notify::new(),
            lost: Notify::new(),
            tasks: tokio::runtime::Handle::current(),
            declared: AtomicUsize::new(0),
        })
    }

    pub fn current() -> Option<Arc<Self>> {
        let here = ON_THIS_THREAD.try_with(|run| run.borrow().upgrade()).ok().flatten();
        here.or_else(|| lock(&IN_THIS_PROCESS).upgrade())
    }

    /// Makes `run` the current one on this thread and, if `whole_process`, on all others.
    pub fn set_current(run: Weak<Self>, whole_process: bool) {
        if whole_process {
            *lock(&IN_THIS_PROCESS) = run.clone();
        }
        ON_THIS_THREAD.set(run);
    }

    /// Starts work that the program waits for.
    pub fn spawn(self: &Arc<Self>, work: Pin<Box<dyn Future<Output = ()> + Send>>) {
        struct Counted(Arc<Run>);
        impl Drop for Counted {
            fn drop(&mut self) {
                self.0.count(-1, -1);
            }
        }
        self.count(1, 1);
        let counted = Counted(self.clone());
        self.tasks.spawn(async move {
            work.await;
            drop(counted);
        });
    }

    fn count(&self, unfinished: isize, running: isize) {
        let mut progress = lock(&self.progress);
        progress.unfinished = progress.unfinished.wrapping_add_signed(unfinished);
        progress.running = progress.running.wrapping_add_signed(running);
        if progress.running == 0 {
            self.changed.notify_one();
        }
    }

    /// Waits, inside spawned work, until nothing in `node` is pending.
    pub async fn settled(self: &Arc<Self>, node: &Node) -> Node {
        if let Some(value) = node.settled_now() {
            return value;
        }
        let (sender, receiver) = oneshot::channel();
        let run = self.clone();
        node.clone().when_settled(Box::new(move |value| {
            run.count(0, 1);
            drop(sender.send(value));
        }));
        self.count(0, -1);
        receiver.await.unwrap_or_else(|_| Node::failed("the program ended before an output had its value".into()))
    }

    /// Like `settled`, with a failure anywhere inside as the error.
    pub async fn succeeded(self: &Arc<Self>, node: &Node) -> Result<Node, Error> {
        let value = self.settled(node).await;
        value.take_failure().map_or(Ok(value), Err)
    }

    /// The place of the next resource in the order of declaration.
    #[track_caller]
    pub fn next_declaration(&self, name: &str) -> usize {
        self.refuse_if_closed(name);
        self.declared.fetch_add(1, Ordering::Relaxed)
    }

    pub fn declared_so_far(&self) -> usize {
        self.declared.load(Ordering::Relaxed)
    }

    #[track_caller]
    pub fn refuse_if_closed(&self, name: &str) {
        if self.is_closed() {
            let message =
                format!("`{name}` comes too late: the program has finished; start such work with `ctx.spawn`");
            self.fail(Error::new(&message));
            panic!("{message}");
        }
    }

    pub fn is_closed(&self) -> bool {
        lock(&self.progress).closed
    }

    /// Fails the run. Work that has started still finishes.
    pub fn fail(&self, error: Error) {
        let mut progress = lock(&self.progress);
        if progress.causes.insert(error.cause()) {
            progress.errors.push(error);
        }
    }

    /// Fails the run, and sends no resource that has not been sent yet.
    pub fn halt(&self, error: Error) {
        self.fail(error);
        lock(&self.progress).halted = true;
    }

    /// The first error, if the run was halted.
    pub fn halted_by(&self) -> Option<Error> {
        let progress = lock(&self.progress);
        if progress.halted { progress.errors.first().cloned() } else { None }
    }

    pub fn track(&self, failure: Arc<Failure>) {
        lock(&self.progress).recoverable.push(failure);
    }

    pub fn step_failed(&self) {
        lock(&self.progress).step_failed = true;
    }

    /// Part of the program could not run, so the engine must not take what it saw for the whole.
    pub fn incomplete(&self, reason: Error) {
        let mut progress = lock(&self.progress);
        // What fails because of it is not reported again.
        progress.causes.insert(reason.cause());
        progress.incomplete.push(reason);
    }

    pub fn disconnect(&self, reason: &str) {
        let mut progress = lock(&self.progress);
        if progress.disconnected.is_none() {
            progress.disconnected = Some(reason.to_owned());
            progress.errors_before_disconnect = progress.errors.len();
            self.lost.notify_one();
        }
    }

    pub fn callback_skipped(self: &Arc<Self>, why: Why, place: Place) {
        let mut progress = lock(&self.progress);
        progress.skipped_callbacks += 1;
        if self.deployment.preview || progress.step_failed {
            return;
        }
        if why == Why::NotComputed {
            let reason = "a callback was skipped in a real update because its input is unknown";
            progress.incomplete.push(Error::unplaced(reason.into()).or_at(place));
        } else if !std::mem::replace(&mut progress.warned_of_skip, true) {
            drop(progress);
            let warning = format!(
                "the callback at {place} did not run, because the engine skipped a resource that it reads; \
                 resources declared inside it are not part of this update"
            );
            self.log(Level::Warning, Node::text(warning), None);
        }
    }

    pub fn skipped_callbacks(&self) -> usize {
        lock(&self.progress).skipped_callbacks
    }

    pub fn note_unborn(&self, urn: &str) {
        lock(&self.progress).unborn.insert(urn.to_owned());
    }

    pub fn any_unborn(&self, urns: &[Text]) -> bool {
        let progress = lock(&self.progress);
        urns.iter().any(|urn| progress.unborn.contains(urn.as_str()))
    }

    /// The value kept under `key`, which `make` starts on the first call.
    pub fn once(&self, key: String, make: impl FnOnce() -> Node) -> Node {
        if let Some(node) = lock(&self.progress).shared.get(&key) {
            return node.clone();
        }
        let node = make();
        lock(&self.progress).shared.entry(key).or_insert(node).clone()
    }
}
