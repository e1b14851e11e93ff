//! A secret that is known now.

use std::fmt;

/// A known value that is always sent and stored as a secret, and that `Debug` hides.
///
/// It is the type of secret fields that are not an [`Output`](crate::Output).
#[derive(Clone, PartialEq, Eq)]
pub struct Secret<T>(T);

impl<T> Secret<T> {
    /// Marks `value` as secret.
    pub fn new(value: T) -> Self {
        Self(value)
    }

    /// The value itself. Whatever is made from it outside a callback is no longer protected.
    pub fn expose(&self) -> &T {
        &self.0
    }
}

impl<T> fmt::Debug for Secret<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("[secret]")
    }
}
