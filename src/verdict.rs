//! What a judge says of one run.

use std::fmt;

/// What a judge says of one run. `Display` writes it in words.
///
/// ```
/// # use dungeon_smith::Verdict;
/// assert_eq!(Verdict::RunTimeError.to_string(), "run-time error");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Every line is right.
    Accepted,
    /// A line is wrong, missing or extra.
    WrongAnswer,
    /// It crashed, or ended with a status other than 0.
    RunTimeError,
    /// It took too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::RunTimeError => "run-time error",
            Self::TimeLimit => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::OutputLimit => "output limit",
        })
    }
}
