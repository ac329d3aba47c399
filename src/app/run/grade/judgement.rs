//! What one run comes to.

use super::compare::{Difference, Rules};
use super::crash;
use crate::app::run::process::{Finished, Limits, Usage};
use crate::{Answer, Verdict};

#[derive(Clone)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    pub(crate) usage: Usage,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: String,
    /// For a wrong answer.
    pub(crate) difference: Option<Difference>,
}

impl Judgement {
    pub(super) fn new(
        finished: Finished,
        limits: Limits,
        rules: &Rules,
        answers: &[Answer],
    ) -> Self {
        let Finished { usage, stdout, stderr } = finished;
        let mut difference = None;
        let verdict = match usage.limit_broken(limits) {
            Some(verdict) => verdict,
            None if usage.crash.is_some() && crash::is_out_of_memory(&stderr) => {
                Verdict::MemoryLimit
            }
            None if usage.crash.is_some() => Verdict::RunTimeError,
            None => {
                difference = rules.first_difference(&String::from_utf8_lossy(&stdout), answers);
                if difference.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted }
            }
        };
        Self { verdict, usage, stdout, stderr, difference }
    }

    /// Without the bulk of what was printed, for a report that holds many.
    pub(super) fn in_brief(self) -> Self {
        /// Enough to show how an output that is too long begins.
        const KEPT: usize = 1024;
        let stdout = self.stdout[..self.stdout.len().min(KEPT)].to_vec();
        Self { stdout, stderr: self.last_words().join("\n"), ..self }
    }

    pub(crate) fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether both are the same kind of failure, or both a pass.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.is_only_wording() == other.is_only_wording()
    }

    /// What there is to say beyond the verdict's name.
    pub(crate) fn detail(&self) -> Option<String> {
        if let Some(excess) = self.usage.excess {
            return Some(excess.to_string());
        }
        let detail = match self.verdict {
            Verdict::RunTimeError => self.usage.crash.as_deref(),
            Verdict::TimeLimit if self.usage.has_hung => {
                Some("it waited without using the processor")
            }
            _ => self.is_only_wording().then_some("only the wording is off"),
        };
        detail.map(String::from)
    }

    /// The lines of stderr that tell most.
    pub(crate) fn last_words(&self) -> Vec<String> {
        crash::excerpt(&self.stderr)
    }

    fn is_only_wording(&self) -> bool {
        self.difference.as_ref().is_some_and(|difference| difference.only_wording)
    }
}
