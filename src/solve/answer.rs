//! An answer, and the judge's wording of it.

use std::fmt;

/// The answer for one dungeon. `Display` writes the judge's line, without a line end.
///
/// ```
/// use dungeon_smith::Answer;
///
/// assert_eq!(Answer::Escaped(11).to_string(), "Escaped in 11 minute(s).");
/// assert_eq!(Answer::Trapped.to_string(), "Trapped!");
/// assert_eq!(Answer::Trapped.minutes(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// The shortest way out takes this many minutes.
    Escaped(u32),
    /// There is no way out.
    Trapped,
}

impl Answer {
    pub(crate) const BEFORE_MINUTES: &str = "Escaped in ";
    pub(crate) const AFTER_MINUTES: &str = " minute(s).";
    pub(crate) const TRAPPED_LINE: &str = "Trapped!";

    /// The length of the shortest way out, if there is one.
    pub fn minutes(self) -> Option<u32> {
        match self {
            Self::Escaped(minutes) => Some(minutes),
            Self::Trapped => None,
        }
    }
}

impl From<Option<u32>> for Answer {
    fn from(minutes: Option<u32>) -> Self {
        minutes.map_or(Self::Trapped, Self::Escaped)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Escaped(minutes) => {
                write!(f, "{}{minutes}{}", Self::BEFORE_MINUTES, Self::AFTER_MINUTES)
            }
            Self::Trapped => f.write_str(Self::TRAPPED_LINE),
        }
    }
}
