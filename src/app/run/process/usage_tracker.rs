//! Adds up the samples of one run, and tells a program that waits from one that gets no CPU time
//! because the machine is busy.
//!
//! The clock alone cannot tell them apart: on a busy machine both take long and use little CPU time. So only the
//! time in which no thread wants a processor counts as waiting.

use std::time::Duration;

use super::protocol::RunError;
use super::sample::Sample;
use super::usage::{Limits, Usage};

/// The most waiting that one sample stands for. After a longer gap this process was not running
/// either, so we do not know what the program did.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// On a busy machine, a run is given up after this many times the longest wait that is allowed.
const GIVE_UP_FACTOR: u32 = 10;
/// Where threads cannot be seen, a program has surely waited if it used under one part in this many
/// of the time.
const IDLE_RATIO: u32 = 50;

pub(super) struct UsageTracker {
    limits: Limits,
    pub(super) usage: Usage,
    elapsed: Duration,
    /// `None` on a system that does not tell what threads are doing.
    waited: Option<Duration>,
    last_memory: u64,
}

impl UsageTracker {
    pub(super) fn new(limits: Limits) -> Self {
        let usage = Usage::default();
        Self { limits, usage, elapsed: Duration::ZERO, waited: None, last_memory: 0 }
    }

    /// `gap` is the time since the last call.
    pub(super) fn record(&mut self, gap: Duration, sample: Option<Sample>) {
        self.elapsed += gap;
        let Some(Sample { cpu, memory, is_working, .. }) = sample else { return };
        if let Some(is_working) = is_working {
            let waited = self.waited.get_or_insert_default();
            if !is_working {
                *waited += gap.min(LONGEST_GAP);
            }
        }
        self.usage.cpu = self.usage.cpu.max(cpu);
        // Processes are not read at one instant, so one sample can count the same pages twice.
        // A brief peak is not lost: the system reports each process's own at the end.
        self.usage.memory = self.usage.memory.max(memory.min(self.last_memory));
        self.last_memory = memory;
    }

    pub(super) fn must_stop(&self) -> bool {
        self.usage.exceeded_limit(self.limits).is_some() || self.is_overdue()
    }

    /// `cpu` and `memory` are what the system reports of the ended program.
    pub(super) fn finish(mut self, cpu: Duration, memory: u64) -> Result<Usage, RunError> {
        self.usage.cpu = self.usage.cpu.max(cpu);
        self.usage.memory = self.usage.memory.max(memory);
        if self.is_overdue() && self.usage.exceeded_limit(self.limits).is_none() {
            self.usage.has_hung = match self.waited {
                Some(waited) => waited > self.longest_wait(),
                None => self.usage.cpu * IDLE_RATIO < self.elapsed,
            };
            if !self.usage.has_hung {
                return Err(RunError::MachineTooBusy {
                    cpu: self.usage.cpu,
                    elapsed: self.elapsed,
                });
            }
        }
        Ok(self.usage)
    }

    fn is_overdue(&self) -> bool {
        match self.waited {
            Some(waited) => {
                waited > self.longest_wait() || self.elapsed > GIVE_UP_FACTOR * self.longest_wait()
            }
            None => self.elapsed > self.longest_wait(),
        }
    }

    /// How long a program may wait. The extra second is for its start-up.
    fn longest_wait(&self) -> Duration {
        2 * self.limits.time + Duration::from_secs(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Verdict;

    const LIMITS: Limits =
        Limits { time: Duration::from_secs(1), memory: 100, output: 0, stack: 0 };
    const TICK: Duration = Duration::from_millis(10);

    /// Plays a program that gets this percentage of a processor and never finishes.
    fn ending(percent: u32, is_working: Option<bool>) -> (u64, Option<(Verdict, bool)>) {
        let mut tracker = UsageTracker::new(LIMITS);
        let mut ticks = 0;
        let cpu = |ticks| TICK * ticks * percent / 100;
        while !tracker.must_stop() {
            ticks += 1;
            let sample = Sample { cpu: cpu(ticks), memory: 1, is_working, ..Sample::default() };
            tracker.record(TICK, is_working.and(Some(sample)));
        }
        let usage = tracker.finish(cpu(ticks), 1).ok();
        let verdict = usage.map(|usage| (usage.exceeded_limit(LIMITS).unwrap(), usage.has_hung));
        ((TICK * ticks).as_secs(), verdict)
    }

    #[test]
    fn a_program_on_a_busy_machine_is_never_said_to_wait() {
        assert_eq!(ending(0, Some(false)), (3, Some((Verdict::TimeLimit, true))));
        assert_eq!(ending(10, Some(true)), (10, Some((Verdict::TimeLimit, false))));
        assert_eq!(ending(1, Some(true)), (30, None));
    }

    #[test]
    fn without_samples_only_a_clear_case_gets_a_verdict() {
        assert_eq!(ending(0, None), (3, Some((Verdict::TimeLimit, true))));
        assert_eq!(ending(100, None), (3, Some((Verdict::TimeLimit, false))));
        assert_eq!(ending(10, None), (3, None));
    }

    #[test]
    fn a_busy_child_of_an_idle_launcher_breaks_the_time_limit() {
        let mut tracker = UsageTracker::new(LIMITS);
        let cpu = LIMITS.time + TICK;
        tracker.record(cpu, Some(Sample { cpu, memory: 1, ..Sample::default() }));
        assert!(tracker.must_stop());
        let usage = tracker.finish(Duration::ZERO, 1).unwrap();
        assert_eq!(
            (usage.exceeded_limit(LIMITS), usage.has_hung),
            (Some(Verdict::TimeLimit), false)
        );
    }

    #[test]
    fn a_gap_between_samples_and_one_odd_sample_break_no_limit() {
        let mut tracker = UsageTracker::new(LIMITS);
        for memory in [60, 120, 60] {
            let sample = Sample { cpu: TICK, memory, is_working: Some(false), ..Sample::default() };
            tracker.record(Duration::from_secs(5), Some(sample));
        }
        assert!(!tracker.must_stop());
    }
}
