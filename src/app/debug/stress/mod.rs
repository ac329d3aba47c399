//! Looks for an input that a solution fails, and makes it small.

mod reduce;
pub(crate) mod search;

pub(crate) use reduce::{FEW_CELLS, REPEATS, Reduced, Shrinking, reduce};

use crate::Dungeon;
use crate::app::run::grade::Judgement;

/// A file that a solution has failed.
pub(crate) struct Failure {
    /// Where the file came from.
    pub(crate) origin: String,
    pub(crate) file: Vec<Dungeon>,
    pub(crate) judgement: Judgement,
    /// Whether the solution has also been seen to pass this file.
    pub(crate) has_passed: bool,
}
