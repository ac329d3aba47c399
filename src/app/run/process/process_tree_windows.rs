//! A solution and all that it starts, on Windows: a job object that ends them when it closes.
//!
//! The whole job is measured, as the first process may only launch the one that does the work.
//! A virtual environment's `python.exe` is one such.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use win32job::utils::{ProcessMemoryCounters, get_process_memory_info};
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::sample::Sample;
use super::win32;

/// Sets what solutions inherit. The stack's size is not among it: that is in the program.
pub(super) fn prepare() {
    win32::suppress_error_dialogs();
}

/// Keeps the console's Ctrl-C away from a process.
pub(super) fn detach(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP)
}

/// Windows does not tell a process that was ended from one that ended by itself.
pub(super) fn was_killed(_: ExitStatus) -> bool {
    false
}

pub(super) struct ProcessTree(Job);

impl ProcessTree {
    pub(super) fn spawn(command: &mut Command, _stack: u64) -> io::Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        // Suspended, it can start nothing before it is in the job.
        let mut child =
            command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED).spawn()?;
        let assigned = job.assign_process(child.as_raw_handle() as isize).map_err(io::Error::from);
        if let Err(error) = assigned.and_then(|()| win32::resume(&child)) {
            child.kill()?;
            return Err(error);
        }
        Ok((child, Self(job)))
    }

    /// The job's own figure for memory is of no use: it counts pages that were never touched, so
    /// a large array that a judge lets pass would break the limit.
    pub(super) fn sample(&self, _most_tasks: u64) -> Option<Sample> {
        let ids = self.0.query_process_id_list().ok()?;
        let mut together = 0;
        let mut highest_peak = 0;
        for counters in ids.into_iter().filter_map(memory_of) {
            together += counters.working_set_size as u64;
            highest_peak = highest_peak.max(counters.peak_working_set_size as u64);
        }
        // Only the first process reports its peak at the end.
        let memory = together.max(highest_peak);
        Some(Sample { cpu: self.total_cpu()?, memory, ..Sample::default() })
    }

    /// Of every process that is or was in the job. Wine does not tell, and the first process's report
    /// cannot replace it there, as it holds our own time.
    pub(super) fn total_cpu(&self) -> Option<Duration> {
        let accounts = self.0.query_basic_and_io_accounting_info();
        Some(accounts.map_or(Duration::ZERO, |job| job.total_user_time + job.total_kernel_time))
    }

    pub(super) fn kill(&self) {
        win32::terminate(&self.0);
    }

    pub(super) fn kill_remaining(self) {
        self.kill();
    }
}

fn memory_of(id: usize) -> Option<ProcessMemoryCounters> {
    let process = win32::open_to_measure(id.try_into().ok()?)?;
    get_process_memory_info(process.as_raw_handle() as isize).ok()
}
