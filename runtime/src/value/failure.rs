//! Failed values, and the rule that none goes unnoticed.
//!
//! A failed callback or function is tracked by the run. Whatever consumes it takes over the debt: a skipped callback
//! is tracked in its turn, a resource fails the run, and only `recover` settles it. So recovering on one branch never
//! hides that another branch did not run.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::node::{Node, holds};
use super::path::Step;
use crate::Error;
use crate::program::state::Run;

pub struct Failure {
    pub(crate) error: Error,
    taken_over: AtomicBool,
}

impl Failure {
    pub(crate) fn new(error: Error) -> Arc<Self> {
        Arc::new(Self { error, taken_over: AtomicBool::new(false) })
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.taken_over.load(Ordering::Acquire)
    }
}

impl Node {
    /// A value that fails whatever uses it, and nothing else.
    pub(crate) fn failed(message: String) -> Self {
        Self::Failed(Failure::new(Error::unplaced(message)))
    }

    /// A value that fails the run unless the program recovers it.
    pub(crate) fn tracked_failure(error: Error) -> Self {
        let failure = Failure::new(error);
        if let Some(run) = Run::current() {
            run.track(failure.clone());
        }
        Self::Failed(failure)
    }

    /// The first failure in this tree. The caller becomes answerable for all of them.
    pub(crate) fn take_failure(&self) -> Option<Error> {
        let mut first = None;
        self.walk(holds::FAILURE, &mut |node| {
            if let Node::Failed(failure) = node {
                failure.taken_over.store(true, Ordering::Release);
                first.get_or_insert_with(|| failure.error.clone());
            }
        });
        first
    }

    /// The path of the first leaf that holds `what`.
    pub(crate) fn path_to(&self, what: u8) -> String {
        let (mut path, mut node, mut secret) = (String::new(), self, false);
        loop {
            secret |= node.is_secret();
            if let Some(index) = node.items().iter().position(|item| item.holds(what)) {
                Step::Index(index).append_to(&mut path);
                node = &node.items()[index];
            } else if let Some((key, value)) = node.entries().iter().find(|entry| entry.1.holds(what)) {
                Step::data_key(key, secret).append_to(&mut path);
                node = value;
            } else {
                return path;
            }
        }
    }
}
