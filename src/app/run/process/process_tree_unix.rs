//! A solution and all that it starts, on Unix: a process group. On Linux it also includes processes
//! that have left the group.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;

#[cfg(target_os = "linux")]
use super::procfs::{descendants, sample};
use super::sample::Sample;

/// About how long a killed process takes to end.
const TIME_TO_EXIT: Duration = Duration::from_micros(200);

/// Sets what solutions inherit. Where the system refuses, they run without it.
pub(super) fn prepare() {
    let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
    // A process that leaves the group and its parent still ends up as our child.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
    // With random addresses, a program that reads outside an array passes on some runs only.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::personality::set(nix::sys::personality::Persona::ADDR_NO_RANDOMIZE);
}

/// Keeps the terminal's Ctrl-C away from a process.
pub(super) fn detach(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

pub(super) fn was_killed(status: ExitStatus) -> bool {
    status.signal() == Some(Signal::SIGKILL as i32)
}

pub(super) struct ProcessTree(Pid);

impl ProcessTree {
    pub(super) fn spawn(command: &mut Command, stack: u64) -> io::Result<(Child, Self)> {
        // The child inherits it. Our own stack is far smaller than any that can be asked for.
        let (_, hard) = getrlimit(Resource::RLIMIT_STACK)?;
        setrlimit(Resource::RLIMIT_STACK, stack.min(hard), hard)?;
        let child = detach(command).spawn()?;
        let leader = Pid::from_raw(child.id() as i32);
        Ok((child, Self(leader)))
    }

    /// `None` where the system does not tell. It stops looking once it has seen over `most_tasks`.
    pub(super) fn sample(&self, most_tasks: u64) -> Option<Sample> {
        sample(most_tasks)
    }

    pub(super) fn kill(&self) {
        let _ = killpg(self.0, Signal::SIGKILL);
        // The first process may have changed its group.
        let _ = kill(self.0, Signal::SIGKILL);
    }

    /// Nothing beyond the first process's own report, which counts the children it waited for.
    pub(super) fn total_cpu(&self) -> Option<Duration> {
        None
    }

    /// Once the first process has been waited for, ends all the others and waits for them.
    pub(super) fn kill_remaining(self) {
        let _ = killpg(self.0, Signal::SIGKILL);
        while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            if status == WaitStatus::StillAlive {
                for id in descendants() {
                    let _ = kill(Pid::from_raw(id), Signal::SIGKILL);
                }
                std::thread::sleep(TIME_TO_EXIT);
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn descendants() -> Vec<i32> {
    Vec::new()
}

#[cfg(not(target_os = "linux"))]
fn sample(_most_tasks: u64) -> Option<Sample> {
    None
}
