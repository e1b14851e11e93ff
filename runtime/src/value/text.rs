//! Text that is cheap to clone, and free to make from a declaration's tables.

use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum Text {
    Static(&'static str),
    Shared(Arc<str>),
}

impl Text {
    pub(crate) fn as_str(&self) -> &str {
        match self {
            Self::Static(text) => text,
            Self::Shared(text) => text,
        }
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Static("")
    }
}

impl std::ops::Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::Shared(text.into())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::Shared(text.into())
    }
}

impl std::fmt::Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self)
    }
}

/// Sorts `texts` and drops repeats.
pub(crate) fn sort_unique(texts: &mut Vec<Text>) {
    if texts.len() > 1 {
        texts.sort_by(|a, b| a.as_str().cmp(b));
        texts.dedup_by(|a, b| a.as_str() == b.as_str());
    }
}
