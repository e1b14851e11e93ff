//! Problems, each with the place where it was found.

use std::fmt;
use std::path::Path;

/// One problem in a schema, a source file or an output folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagnostic {
    /// Where it is: a JSON path such as `#/types/acme:index:Rule/properties/port`, or a file.
    pub path: String,
    /// What is wrong.
    pub message: String,
}

impl Diagnostic {
    pub(crate) fn new(path: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self { path: printable(path), message: printable(message) }
    }
}

/// Escapes what a terminal would act on, since messages quote the schema.
fn printable(text: impl fmt::Display) -> String {
    let mut safe = String::new();
    for character in text.to_string().chars() {
        if character.is_control() { safe.extend(character.escape_default()) } else { safe.push(character) }
    }
    safe
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.message)
    }
}

/// Every problem that stopped the work.
pub struct Error(Vec<Diagnostic>);

impl Error {
    const MOST_SHOWN: usize = 50;

    pub(crate) fn new(path: impl fmt::Display, message: impl fmt::Display) -> Self {
        Self(vec![Diagnostic::new(path, message)])
    }

    pub(crate) fn file(path: &Path, message: impl fmt::Display) -> Self {
        Self::new(path.display(), message)
    }

    /// Fails if there is any problem.
    pub(crate) fn unless_empty(problems: Vec<Diagnostic>) -> Result<(), Self> {
        if problems.is_empty() { Ok(()) } else { Err(Self(problems)) }
    }

    /// The problems, of which there is at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<String> = self.0.iter().take(Self::MOST_SHOWN).map(ToString::to_string).collect();
        f.write_str(&shown.join("\n"))?;
        match self.0.len() - shown.len() {
            0 => Ok(()),
            more => write!(f, "\n… and {more} more"),
        }
    }
}

// A test that unwraps the error should show readable lines.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Error {}

/// A JSON path, kept as a chain on the stack so that it costs nothing until it is printed.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    parent: Option<&'a Place<'a>>,
    segment: &'a str,
}

impl<'a> Place<'a> {
    pub(crate) fn root(document: &'a str) -> Self {
        Self { parent: None, segment: document }
    }

    pub(crate) fn at(&'a self, segment: &'a str) -> Place<'a> {
        Place { parent: Some(self), segment }
    }
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parent {
            Some(parent) => write!(f, "{parent}/{}", self.segment.replace('/', "%2F")),
            None => write!(f, "{}#", self.segment),
        }
    }
}

/// The end of a message that offers the candidate nearest to a mistaken name, if one is near.
pub(crate) fn suggestion<'a>(mistaken: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let mistaken = mistaken.to_lowercase();
    let likeness = |candidate: &str| strsim::normalized_damerau_levenshtein(&mistaken, &candidate.to_lowercase());
    let scored = candidates.into_iter().map(|candidate| (likeness(candidate), candidate));
    let nearest = scored.filter(|(score, _)| *score >= 0.6).max_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map(|(_, name)| format!("; did you mean `{name}`?")).unwrap_or_default()
}
