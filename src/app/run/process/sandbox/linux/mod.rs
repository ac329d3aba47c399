//! The sandbox on Linux. Landlock limits the files, and seccomp limits everything else. Neither
//! needs root.

#![allow(unsafe_code)]

mod files;
mod system_calls;

use std::ffi::OsStr;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

use anyhow::Result;
use landlock::{RulesetCreated, RulesetStatus};
use nix::libc;
use rustix::thread::{
    CapabilitiesSecureBits, CapabilitySet, CapabilitySets, set_capabilities,
    set_capabilities_secure_bits,
};

use super::policy::Sandbox;
pub(crate) use files::check_available;
use system_calls::SignalFilter;

/// Confines the programs that this thread starts.
pub(crate) struct Enforcer {
    ruleset: RulesetCreated,
    signal_filter: SignalFilter,
}

impl Enforcer {
    /// The restrictions that do not hinder the supervisor are applied to the calling thread for good,
    /// and its children inherit them. Applying them for each run would take as long as a short run.
    pub(crate) fn new(sandbox: &Sandbox) -> Result<Self> {
        let enforcer =
            Self { ruleset: files::ruleset(sandbox)?, signal_filter: SignalFilter::new()? };
        sandbox.limit_file_size()?;
        close_inherited_files_on_exec()?;
        drop_privileges()?;
        system_calls::restrict_this_thread()?;
        Ok(enforcer)
    }

    /// A command that starts `program` in the sandbox, or else does not start it at all.
    pub(crate) fn command(&self, program: &OsStr) -> io::Result<Command> {
        let mut ruleset = Some(self.ruleset.try_clone()?);
        let mut filter = self.signal_filter.clone();
        let confine = move || match ruleset.take().map(RulesetCreated::restrict_self) {
            Some(Ok(status)) if status.ruleset != RulesetStatus::NotEnforced => filter.apply(),
            _ => Err(io::Error::from_raw_os_error(libc::ENOTSUP)),
        };
        let mut command = Command::new(program);
        // SAFETY: between fork and exec the closure only makes system calls on values that it
        // owns. It takes no lock and allocates nothing.
        unsafe { command.pre_exec(confine) };
        Ok(command)
    }
}

/// Landlock does not check files that are open already, such as those that a shell passed to us.
fn close_inherited_files_on_exec() -> io::Result<()> {
    const FIRST_AFTER_STDERR: libc::c_uint = 3;
    // SAFETY: the call takes only numbers, and closes nothing before the exec.
    let result = unsafe {
        libc::syscall(
            libc::SYS_close_range,
            FIRST_AFTER_STDERR,
            libc::c_uint::MAX,
            libc::CLOSE_RANGE_CLOEXEC,
        )
    };
    if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Root could raise its limits again. seccomp sets `no_new_privs`, so an exec gives nothing back.
fn drop_privileges() -> io::Result<()> {
    // Without this, root's exec counts as an attempt to gain rights, which switches random addresses
    // back on. It fails for other users, who do not need it.
    let _ = set_capabilities_secure_bits(CapabilitiesSecureBits::NO_ROOT);
    let none = CapabilitySet::empty();
    let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
    Ok(set_capabilities(None, sets)?)
}
