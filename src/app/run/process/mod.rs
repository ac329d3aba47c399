//! Runs other people's programs within limits, and leaves none of their processes behind.
//!
//! A [`Launcher`] sends each command to a `supervisor`, which is a second copy of `dungeon`.
//! `docs/architecture.md` says why.

#[cfg_attr(unix, path = "family_unix.rs")]
#[cfg_attr(windows, path = "family_windows.rs")]
mod family;
mod launcher;
mod meter;
#[cfg(target_os = "linux")]
mod procfs;
mod protocol;
mod sample;
pub(crate) mod sandbox;
pub(crate) mod supervisor;
mod usage;
#[cfg(windows)]
mod win32;

pub(crate) use launcher::{Finished, Launcher};
pub(crate) use sandbox::Sandbox;
pub(crate) use usage::{Limits, MIB, USUAL_STACK, Usage};
