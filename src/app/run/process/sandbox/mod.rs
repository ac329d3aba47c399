//! The sandbox, which keeps a solution or its compiler away from everything but its own files.
//!
//! A [`Sandbox`] says what a program may use. Each system has a module that enforces it.
//! `docs/sandbox.md` says what users can rely on.

mod paths;
mod policy;

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux/mod.rs"]
mod system;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod system;
#[cfg(not(any(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    target_os = "macos"
)))]
#[path = "unsupported.rs"]
mod system;

pub(crate) use policy::Sandbox;
pub(super) use system::Enforcer;
pub(crate) use system::check_available;
