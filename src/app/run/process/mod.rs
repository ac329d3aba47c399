//! Runs other people's programs within limits, and leaves none of their processes behind.
//!
//! A [`Launcher`] sends each command to a `supervisor`, which is a second copy of `dungeon`.
//! `docs/architecture.md` says why.

mod launcher;
#[cfg_attr(unix, path = "process_tree_unix.rs")]
#[cfg_attr(windows, path = "process_tree_windows.rs")]
mod process_tree;
#[cfg(target_os = "linux")]
mod procfs;
mod protocol;
mod sample;
pub(crate) mod sandbox;
pub(crate) mod supervisor;
mod usage;
mod usage_tracker;
#[cfg(windows)]
mod win32;

pub(crate) use launcher::{Finished, Launcher};
pub(crate) use sandbox::Sandbox;
pub(crate) use usage::{Limits, MIB, USUAL_STACK, Usage};
