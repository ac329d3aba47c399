//! The programs in a package: validators, and solutions that are right, wrong or too slow.
//!
//! Each is a working program in `templates`, whose constants are set for the problem.

mod constants;
mod simulate;
pub(super) mod solutions;
pub(super) mod validators;

pub(super) const CHECKER: &str = include_str!("templates/check.cpp");
