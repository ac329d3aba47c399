//! Other people's programs: building them, running them within limits, and finding a failure.

pub(crate) mod cause;
#[cfg_attr(unix, path = "family_unix.rs")]
#[cfg_attr(windows, path = "family_windows.rs")]
mod family;
mod java;
#[cfg(target_os = "linux")]
mod procfs;
pub(crate) mod reduce;
mod runner;
mod solution;
pub(crate) mod stress;
pub(crate) mod supervisor;
mod verdict;

pub(crate) use runner::Runner;
pub(crate) use solution::{Overrides, Solution};
pub(crate) use verdict::{Judgement, Limits, Verdict};
