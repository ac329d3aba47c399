//! Builds solutions, runs them in a sandbox, and gives them verdicts and scores.

pub(crate) mod grade;
pub(crate) mod language;
pub(crate) mod process;
