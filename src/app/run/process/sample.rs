//! One measurement of a running program.

use std::time::Duration;

/// All of a program's processes together.
#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    /// The CPU time so far.
    pub(super) cpu: Duration,
    /// Resident now, in bytes.
    pub(super) memory: u64,
    /// A thread is running, or would be if it had a processor or the disk had answered.
    /// `None` where the system does not tell.
    pub(super) is_working: Option<bool>,
    /// Its processes and threads together. 0 where the system does not tell.
    pub(super) tasks: u64,
    /// The size of the files that it has deleted but keeps open. They still take up the disk.
    pub(super) deleted_file_bytes: u64,
}
