//! The error type of programs and callbacks.

use std::fmt;
use std::panic::Location;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// A place in the user's source.
pub(crate) type Place = &'static Location<'static>;

/// What programs and callbacks return.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A failure, with the source line that it came from.
///
/// `?` and `.into()` make one from any standard error, or from text.
#[derive(Clone)]
pub struct Error(Arc<Report>);

#[derive(Clone)]
struct Report {
    /// Shared by every error that stems from one cause, so that the cause is reported once.
    cause: u64,
    message: String,
    place: Option<Place>,
    note: Option<String>,
}

impl Error {
    /// An error with this message, placed at the caller.
    #[track_caller]
    pub fn new(message: impl fmt::Display) -> Self {
        Self::unplaced(message.to_string()).or_at(Location::caller())
    }

    /// The message, without the source line.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub(crate) fn unplaced(message: String) -> Self {
        static CAUSES: AtomicU64 = AtomicU64::new(0);
        let cause = CAUSES.fetch_add(1, Ordering::Relaxed);
        Self(Arc::new(Report { cause, message, place: None, note: None }))
    }

    pub(crate) fn cause(&self) -> u64 {
        self.0.cause
    }

    /// Whether it already says where in the program it arose.
    pub(crate) fn is_placed(&self) -> bool {
        self.0.place.is_some() || self.0.note.is_some()
    }

    pub(crate) fn or_at(mut self, place: Place) -> Self {
        if self.0.place.is_none() {
            Arc::make_mut(&mut self.0).place = Some(place);
        }
        self
    }

    /// Says what the failure stopped. Only the first such note is kept: the rest follow from it.
    pub(crate) fn noting(mut self, note: impl FnOnce() -> String) -> Self {
        if self.0.note.is_none() {
            Arc::make_mut(&mut self.0).note = Some(note());
        }
        self
    }

    pub(crate) fn reworded(mut self, message: String) -> Self {
        Arc::make_mut(&mut self.0).message = message;
        self
    }
}

impl<'a, E: Into<Box<dyn std::error::Error + 'a>>> From<E> for Error {
    #[track_caller]
    fn from(error: E) -> Self {
        Self::new(with_sources(&*error.into()))
    }
}

fn with_sources(error: &dyn std::error::Error) -> String {
    let chain = std::iter::successors(Some(error), |error| error.source());
    chain.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)?;
        if let Some(place) = self.0.place {
            write!(f, "\n  at {place}")?;
        }
        self.0.note.iter().try_for_each(|note| write!(f, "\n  {note}"))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// "; did you mean `x`?" for the candidate nearest to `given`, or nothing if none is near.
pub(crate) fn suggestion<'a>(given: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    const NEAR: f64 = 0.55;
    const LONGEST_NAME: usize = 256;
    if given.len() > LONGEST_NAME {
        return String::new();
    }
    let fold = |name: &str| name.replace(['_', '-'], "").to_lowercase();
    let given = fold(given);
    let scored = candidates.into_iter().map(|name| (strsim::normalized_damerau_levenshtein(&given, &fold(name)), name));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((score, name)) if score >= NEAR => format!("; did you mean `{name}`?"),
        _ => String::new(),
    }
}
