//! The fast solver and the plain reference. They share the dungeon and no logic.

mod board;
mod fast;
mod queue;
mod reference;
#[cfg(test)]
mod tests;
mod walk;
mod wave;
mod word;

use std::fmt;

pub use fast::Solver;
pub(crate) use reference::distances;
pub use reference::{shortest_route, solve_reference};

/// The answer for one dungeon. `Display` writes the judge's line, without a line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// The shortest way out takes this many minutes.
    Escaped(u32),
    /// There is no way out.
    Trapped,
}

impl Answer {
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
            Self::Escaped(minutes) => write!(f, "Escaped in {minutes} minute(s)."),
            Self::Trapped => f.write_str("Trapped!"),
        }
    }
}
