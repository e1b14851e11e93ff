//! Values that arrive later.
//!
//! Work is pushed, not polled: filling a cell runs what waits on it, so nothing depends on anyone reading the result.
//! A cell is only ever filled with a settled value, one with nothing pending inside.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock};

use super::node::{Node, holds};
use crate::{Error, lock};

#[derive(Default)]
pub struct Cell {
    value: OnceLock<Node>,
    waiters: Mutex<Vec<Waiter>>,
}

struct Waiter {
    node: Node,
    unfilled: Vec<Arc<Cell>>,
    then: Box<dyn FnOnce(Node) + Send>,
}

impl Waiter {
    /// Waits for one cell at a time, which costs one step per cell in all.
    fn advance(mut self) {
        while let Some(cell) = self.unfilled.pop() {
            let mut waiters = lock(&cell.waiters);
            if cell.value.get().is_none() {
                return waiters.push(self);
            }
        }
        (self.then)(self.node.substituted());
    }
}

impl Cell {
    fn fill(&self, value: Node) {
        thread_local! {
            // A queue in place of recursion, so that a long chain of callbacks needs no stack.
            static WOKEN: RefCell<Option<VecDeque<Waiter>>> = const { RefCell::new(None) };
        }
        self.value.get_or_init(|| value);
        let waiters = std::mem::take(&mut *lock(&self.waiters));
        if waiters.is_empty() {
            return;
        }
        let outermost = WOKEN.with_borrow_mut(|queue| {
            let outermost = queue.is_none();
            queue.get_or_insert_default().extend(waiters);
            outermost
        });
        if outermost {
            while let Some(waiter) = WOKEN.with_borrow_mut(|queue| queue.as_mut()?.pop_front()) {
                waiter.advance();
            }
            WOKEN.set(None);
        }
    }
}

/// The right to fill a cell. Dropping it unused is a failure, never an unknown.
pub(crate) struct Resolver(Option<Arc<Cell>>);

impl Resolver {
    pub fn new() -> (Self, Node) {
        let cell = Arc::<Cell>::default();
        (Self(Some(cell.clone())), Node::Pending(cell, None))
    }

    pub fn resolve(mut self, value: Node) {
        if value.holds(holds::PENDING) {
            value.when_settled(Box::new(|value| self.resolve(value)));
        } else if let Some(cell) = self.0.take() {
            cell.fill(value);
        }
    }
}

impl Drop for Resolver {
    fn drop(&mut self) {
        if let Some(cell) = self.0.take() {
            cell.fill(Node::tracked_failure(Error::unplaced("an output was abandoned before it had a value".into())));
        }
    }
}

impl Node {
    fn unfilled_cells(&self) -> Vec<Arc<Cell>> {
        let mut cells = Vec::new();
        self.walk(holds::PENDING, &mut |node| match node {
            Node::Pending(cell, _) if cell.value.get().is_none() => cells.push(cell.clone()),
            _ => {}
        });
        cells
    }

    /// This tree with the value of every filled cell put in its place.
    pub(crate) fn substituted(&self) -> Self {
        match self {
            Self::Pending(cell, index) => match (cell.value.get(), index) {
                (None, _) => self.clone(),
                (Some(Self::Reply(reply)), Some(index)) => reply.field(usize::from(*index)),
                (Some(value), _) => value.clone(),
            },
            _ if self.holds(holds::PENDING) => self.with_children(&mut Self::substituted),
            _ => self.clone(),
        }
    }

    /// Calls `then` with the settled value: now if there is one, or else as soon as there is.
    pub(crate) fn when_settled(self, then: Box<dyn FnOnce(Node) + Send>) {
        Waiter { unfilled: self.unfilled_cells(), node: self, then }.advance();
    }

    /// The settled value, unless it has to be waited for.
    pub(crate) fn settled_now(&self) -> Option<Self> {
        self.unfilled_cells().is_empty().then(|| self.substituted())
    }

    /// The result of `compute` on the settled value. `compute` answers for marks, unknowns and failures.
    pub(crate) fn then(&self, compute: impl FnOnce(Node) -> Node + Send + 'static) -> Self {
        self.then_boxed(Box::new(compute))
    }

    pub(crate) fn then_boxed(&self, compute: Box<dyn FnOnce(Node) -> Node + Send>) -> Self {
        let unfilled = self.unfilled_cells();
        if unfilled.is_empty() {
            return compute(self.substituted());
        }
        let (resolver, result) = Resolver::new();
        Waiter { node: self.clone(), unfilled, then: Box::new(|value| resolver.resolve(compute(value))) }.advance();
        result
    }

    /// Like `then`, but waits only for the top of the value, so that one slow leaf holds up no other.
    pub(crate) fn then_on_top(&self, compute: impl FnOnce(Node) -> Node + Send + 'static) -> Self {
        if matches!(self.bare(), Self::Pending(..)) { self.then(compute) } else { compute(self.clone()) }
    }

    /// Computes from the whole value once it is known. The result carries the marks of every leaf.
    pub(crate) fn then_known(&self, compute: impl FnOnce(&Node) -> Node + Send + 'static) -> Self {
        self.then(|value| match value.unknown() {
            _ if value.holds(holds::FAILURE) => value.take_failure().map_or(Node::Null, Node::tracked_failure),
            Some(why) => Node::Unknown(why).marked(&value.all_marks()),
            None => compute(&value).marked(&value.all_marks()),
        })
    }
}
