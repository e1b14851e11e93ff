//! What could not be converted, and where.

use std::collections::BTreeMap;
use std::fmt;

/// Something in the source that has no Rust form. It never quotes a value, which may be a secret.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    /// What is wrong, and in which declaration.
    pub message: String,
    /// The name of the PCL file.
    pub file: String,
    /// Where it starts.
    pub start: Position,
    /// Where it ends.
    pub end: Position,
}

/// A place in a file.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// From 0.
    pub byte: usize,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}: {}", self.file, self.start.line, self.start.column, self.message)
    }
}

/// A range of bytes in one of the [`Sources`].
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub file: usize,
    pub start: usize,
    pub end: usize,
}

pub(crate) enum Problem {
    At(Span, String),
    /// Something that this depends on has a problem, which is reported there.
    Elsewhere,
}

pub(crate) type Result<T> = std::result::Result<T, Problem>;

impl Span {
    pub fn problem(self, message: impl Into<String>) -> Problem {
        Problem::At(self, message.into())
    }

    pub fn refuse<T>(self, message: impl Into<String>) -> Result<T> {
        Err(self.problem(message))
    }

    pub fn unsupported<T>(self, what: impl fmt::Display) -> Result<T> {
        self.refuse(format!("{what} cannot be converted to Rust yet"))
    }
}

pub(crate) struct Source<'a> {
    pub name: &'a str,
    pub text: String,
    line_starts: Vec<usize>,
}

pub(crate) struct Sources<'a>(pub Vec<Source<'a>>);

impl<'a> Sources<'a> {
    pub fn new(files: &'a BTreeMap<String, String>) -> Self {
        let source = |(name, text): (&'a String, &String)| {
            let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
            let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
            Source { name, text, line_starts }
        };
        Self(files.iter().map(source).collect())
    }

    pub fn diagnostic(&self, span: Span, message: String) -> Diagnostic {
        let source = &self.0[span.file];
        let position = |byte: usize| {
            let byte = source.text.floor_char_boundary(byte);
            let line = source.line_starts.partition_point(|&start| start <= byte);
            Position { line, column: source.text[source.line_starts[line - 1]..byte].chars().count() + 1, byte }
        };
        Diagnostic { message, file: source.name.to_owned(), start: position(span.start), end: position(span.end) }
    }
}
