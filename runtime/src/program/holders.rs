//! Counts the `Context`s that are alive, since whoever holds one could still declare a resource.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

thread_local! {
    static CLONES: Cell<usize> = const { Cell::new(0) };
}

/// One is in every `Context`, and the first is the run's. All share the number that are not waited for.
#[derive(Default)]
pub(crate) struct Holder(Arc<AtomicUsize>);

impl Clone for Holder {
    fn clone(&self) -> Self {
        CLONES.set(CLONES.get() + 1);
        Self(self.0.clone())
    }
}

impl Holder {
    /// Stops waiting for the `Context`s that a hook or transform has captured, since it lives until the end.
    pub fn excuse(&self, callback: &impl Clone) {
        let before = CLONES.get();
        drop(callback.clone());
        self.0.fetch_add(CLONES.get() - before, Ordering::Relaxed);
    }

    pub fn has_others(&self) -> bool {
        Arc::strong_count(&self.0) > 1 + self.0.load(Ordering::Relaxed)
    }
}
