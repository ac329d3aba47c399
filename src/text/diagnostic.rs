//! Errors and warnings that point at a place in the input.

use std::{fmt, io};

use super::excerpt::Excerpt;

/// Why reading stopped.
///
/// ```
/// # use dungeon_smith::{ReadError, Reader};
/// match Reader::new("1 1 3\nSE\n".as_bytes()).next_dungeon() {
///     Err(ReadError::Syntax(diagnostic)) => assert_eq!(diagnostic.line(), 2),
///     other => panic!("expected a syntax error, got {other:?}"),
/// }
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError {
    /// The bytes could not be read.
    Io(io::Error),
    /// The text is not a valid file of dungeons.
    Syntax(Box<Diagnostic>),
}

/// A message about one place in the input. Its wording may change between releases.
///
/// ```
/// # use dungeon_smith::Reader;
/// let mut reader = Reader::new("1 1 2\nSE\n0 0 0\n  Sample Output\n".as_bytes());
/// while reader.next_dungeon()?.is_some() {}
/// let warning = reader.trailing_text()?.unwrap();
/// assert_eq!((warning.line(), warning.column()), (4, 3));
/// eprintln!("warning: {}", warning.render("sample.in"));
/// # Ok::<(), dungeon_smith::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub(super) message: String,
    pub(super) line: u64,
    pub(super) column: u64,
    pub(super) dungeon: u64,
    pub(super) excerpt: Excerpt,
}

impl Diagnostic {
    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> u64 {
        self.column
    }

    /// The number of the dungeon, counted from 1.
    pub fn dungeon(&self) -> u64 {
        self.dungeon
    }

    /// The message, the place and the line itself with a caret, as a compiler prints them.
    pub fn render(&self, file: &str) -> String {
        let Self { message, line, column, dungeon, excerpt } = self;
        excerpt.render(message, &format!("{file}:{line}:{column} (dungeon {dungeon})"), *line)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { message, line, column, dungeon, .. } = self;
        write!(f, "line {line}, column {column} (dungeon {dungeon}): {message}")
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Syntax(diagnostic) => diagnostic.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
