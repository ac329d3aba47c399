//! The error for a value that cannot be built.

use std::fmt;

/// Why a size, a dungeon, a recipe or an ID was refused.
///
/// ```
/// let error = dungeon_smith::Size::new(0, 1, 1).unwrap_err();
/// assert!(error.to_string().starts_with("each side must be from 1"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
