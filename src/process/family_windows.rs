//! A solution and all that it starts, on Windows: a job object that ends them when it closes.

use std::cell::Cell;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

use super::sample::Sample;

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// The stack's size is set when a program is linked, so there is nothing to inherit.
pub(super) fn prepare() {}

/// Keeps the console's Ctrl-C away from a process.
pub(super) fn detach(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP)
}

pub(super) struct Family(Cell<Option<Job>>);

impl Family {
    pub(super) fn spawn(command: &mut Command, _stack: u64) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = detach(command).spawn()?;
        // This also fails for a program that has finished already, which is no error.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(error.into());
        }
        Ok((child, Self(Cell::new(Some(job)))))
    }

    /// Time and memory are known only once the solution has ended.
    pub(super) fn sample(&self) -> Option<Sample> {
        None
    }

    pub(super) fn kill(&self) {
        drop(self.0.take());
    }

    pub(super) fn bury(self) {
        self.kill();
    }
}
