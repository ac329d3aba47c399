//! What a run may use, and what it did use.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Verdict;

pub(crate) const MIB: u64 = 1 << 20;
/// As many judges give. A correct but deep recursion dies on the usual 8 MiB.
pub(crate) const USUAL_STACK: u64 = 256 * MIB;

// The limits that the sandbox adds.
/// Processes and threads together. A JVM has about 20 threads, and NumPy starts up to 64.
pub(super) const MOST_TASKS: u64 = 256;
/// All the files that a solution writes in one run. No solution needs any.
pub(super) const SOLUTION_FILE_BYTES: u64 = 16 * MIB;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Limits {
    /// CPU time.
    pub(crate) time: Duration,
    /// In bytes.
    pub(crate) memory: u64,
    /// In bytes of stdout.
    pub(crate) output: u64,
    /// In bytes, where the system can set it from outside.
    pub(crate) stack: u64,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub(crate) cpu: Duration,
    pub(crate) memory: u64,
    pub(super) output: u64,
    /// It was stopped because it slept or blocked for too long, though it had CPU time left.
    pub(crate) has_hung: bool,
    /// How it ended, unless that was with status 0.
    pub(crate) crash: Option<String>,
    /// It ended by itself with a status, and not by a signal.
    pub(crate) has_exited: bool,
    pub(crate) sandbox_limit: Option<SandboxLimit>,
}

/// A limit of the sandbox that a run has exceeded.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum SandboxLimit {
    Tasks,
    Files,
}

impl fmt::Display for SandboxLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tasks => write!(f, "it started over {MOST_TASKS} processes and threads"),
            Self::Files => write!(f, "it wrote over {} MiB of files", SOLUTION_FILE_BYTES / MIB),
        }
    }
}

impl Usage {
    pub(crate) fn exceeded_limit(&self, limits: Limits) -> Option<Verdict> {
        if let Some(sandbox_limit) = self.sandbox_limit {
            Some(match sandbox_limit {
                SandboxLimit::Tasks => Verdict::RunTimeError,
                SandboxLimit::Files => Verdict::OutputLimit,
            })
        } else if self.output > limits.output {
            Some(Verdict::OutputLimit)
        } else if self.memory > limits.memory {
            Some(Verdict::MemoryLimit)
        } else if self.cpu > limits.time || self.has_hung {
            Some(Verdict::TimeLimit)
        } else {
            None
        }
    }

    pub(crate) fn mebibytes(&self) -> f64 {
        self.memory as f64 / MIB as f64
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = self.crash.as_deref().unwrap_or("exit status: 0");
        let seconds = self.cpu.as_secs_f64();
        let mebibytes = self.mebibytes();
        write!(f, "{ending}, {seconds:.3} s, {mebibytes:.1} MiB, {} bytes printed", self.output)
    }
}
