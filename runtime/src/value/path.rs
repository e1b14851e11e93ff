//! Property paths, written as the engine reads them.

use std::fmt::Write;

#[derive(Clone, Copy)]
pub(crate) enum Step<'a> {
    Key(&'a str),
    Index(usize),
    /// Every element or key. It also stands in for a key inside a secret.
    Every,
}

impl<'a> Step<'a> {
    /// The step to a key that the user's data supplies, which is as secret as the map around it.
    pub fn data_key(key: &'a str, secret: bool) -> Self {
        if secret { Self::Every } else { Self::Key(key) }
    }

    pub fn append_to(self, path: &mut String) {
        let simple = |key: &str| !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
        let dot = if path.is_empty() { "" } else { "." };
        // Writing to a `String` cannot fail.
        let _ = match self {
            Self::Key(key) if simple(key) => write!(path, "{dot}{key}"),
            Self::Key(key) => write!(path, "[\"{}\"]", key.replace('"', "\\\"")),
            Self::Index(index) => write!(path, "[{index}]"),
            Self::Every if path.is_empty() => write!(path, "*"),
            Self::Every => write!(path, "[*]"),
        };
    }
}

pub(crate) fn joined<'a>(start: &str, steps: impl IntoIterator<Item = Step<'a>>) -> String {
    let mut path = start.to_owned();
    steps.into_iter().for_each(|step| step.append_to(&mut path));
    path
}
