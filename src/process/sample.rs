//! One look at a running program.

use std::time::Duration;

/// All of a program's processes together.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(super) struct Sample {
    /// So far.
    pub(super) cpu: Duration,
    /// Resident now, in bytes.
    pub(super) memory: u64,
    /// A thread is running, or would be if it had a processor or the disk had answered.
    pub(super) is_working: bool,
}
