//! Runs the user's code so that a panic becomes a failure, and so that no failure repeats a secret.

use std::any::Any;
use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::pin::Pin;
use std::sync::Once;
use std::task::Poll;

use super::state::Run;
use crate::error::Place;
use crate::{Error, Result};

const WITHHELD: &str = "its message is withheld because it could repeat the secret";

thread_local! {
    /// Set while guarded code runs, to whether it can see a secret.
    static GUARDED: Cell<Option<bool>> = const { Cell::new(None) };
    /// What the hook saw of the panic that is now unwinding to a guard.
    static PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Whether the code that is running was handed a secret in the clear.
pub(crate) fn handling_secret() -> bool {
    GUARDED.get() == Some(true)
}

#[derive(Clone, Copy)]
pub(crate) struct Guard {
    place: Place,
    secret: bool,
}

impl Guard {
    pub fn new(place: Place, secret: bool) -> Self {
        install_hook();
        Self { place, secret }
    }

    pub fn run<T>(self, code: impl FnOnce() -> Result<T>) -> Result<T> {
        let outer = GUARDED.replace(Some(self.secret));
        let outcome = panic::catch_unwind(AssertUnwindSafe(code));
        GUARDED.set(outer);
        match outcome {
            Ok(result) => result.map_err(|error| self.returned(error)),
            Err(payload) => Err(self.panicked(&*payload)),
        }
    }

    pub async fn drive<F: Future<Output = Result<T>> + ?Sized, T>(self, mut code: Pin<Box<F>>) -> Result<T> {
        std::future::poll_fn(|task| match self.run(|| Ok(code.as_mut().poll(task)?)) {
            Ok(progress) => progress.map(Ok),
            Err(error) => Poll::Ready(Err(error)),
        })
        .await
    }

    fn returned(self, error: Error) -> Error {
        match self.secret {
            true => error.reworded(format!("a callback on a secret value failed; {WITHHELD}")),
            false => error,
        }
        .or_at(self.place)
    }

    fn panicked(self, payload: &(dyn Any + Send)) -> Error {
        // The hook saw nothing if the program has replaced it, or resumed a panic from another thread.
        match PANIC.take() {
            Some(message) => Error::unplaced(message),
            None => Error::unplaced(describe(payload, "", self.secret)).or_at(self.place),
        }
    }
}

fn describe(payload: &(dyn Any + Send), place: &str, secret: bool) -> String {
    let text = payload.downcast_ref::<&str>().copied().or_else(|| payload.downcast_ref::<String>().map(|text| &**text));
    match secret {
        true => format!("a callback on a secret value panicked; {WITHHELD}{place}"),
        false => format!("the program panicked: {}{place}", text.unwrap_or("(no message)")),
    }
}

fn describe_placed(info: &PanicHookInfo<'_>, secret: bool) -> String {
    describe(info.payload(), &info.location().map(|place| format!("\n  at {place}")).unwrap_or_default(), secret)
}

fn describe_fully(info: &PanicHookInfo<'_>, secret: bool) -> String {
    let message = describe_placed(info, secret);
    let backtrace = Backtrace::capture();
    if backtrace.status() == BacktraceStatus::Captured { format!("{message}\n{backtrace}") } else { message }
}

/// Tokio and `std::thread` hand a panic to a handle that may be ignored, so only a hook is sure to see it.
pub(crate) fn install_hook() {
    static INSTALL: Once = Once::new();
    if std::thread::panicking() {
        return;
    }
    INSTALL.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| match (GUARDED.get(), Run::current()) {
            (Some(secret), _) if cfg!(panic = "abort") => eprintln!("error: {}", describe_fully(info, secret)),
            (Some(secret), Some(_)) | (Some(secret @ true), None) => PANIC.set(Some(describe_fully(info, secret))),
            (None, Some(run)) if !cfg!(panic = "abort") && !run.is_closed() => {
                // No backtrace: making one takes long enough for the program to finish first.
                run.fail(Error::unplaced(describe_placed(info, false)));
            }
            _ => previous(info),
        }));
    });
}
