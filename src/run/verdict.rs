//! What one run comes to.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Answer;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Limits {
    /// CPU time.
    pub(crate) time: Duration,
    /// In bytes.
    pub(crate) memory: u64,
    pub(crate) output: u64,
}

/// What the supervisor saw.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub(crate) cpu: Duration,
    pub(crate) memory: u64,
    pub(super) output: u64,
    /// It was ended by the clock, with CPU time to spare.
    pub(super) hung: bool,
    /// How it ended, unless that was with status 0.
    pub(super) crash: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    RunTimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::RunTimeError => "run-time error",
            Self::TimeLimit => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::OutputLimit => "output limit",
        }
    }
}

impl Usage {
    pub(super) fn limit_broken(&self, limits: Limits) -> Option<Verdict> {
        let broken = [
            (self.output > limits.output, Verdict::OutputLimit),
            (self.memory > limits.memory, Verdict::MemoryLimit),
            (self.cpu > limits.time || self.hung, Verdict::TimeLimit),
        ];
        broken.into_iter().find_map(|(is_broken, verdict)| is_broken.then_some(verdict))
    }
}

#[derive(Clone)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    pub(crate) usage: Usage,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: String,
    /// For a wrong answer.
    pub(crate) difference: Option<Difference>,
}

/// The first line that is wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Difference {
    /// Counted from 1. It is also the number of the dungeon, if there is one.
    pub(crate) line: usize,
    pub(crate) expected: Option<String>,
    pub(crate) actual: Option<String>,
    /// Every number is right, and so is every trap.
    pub(crate) only_wording: bool,
}

impl Judgement {
    pub(super) fn new(
        usage: Usage,
        limits: Limits,
        stdout: Vec<u8>,
        stderr: String,
        answers: &[Answer],
    ) -> Self {
        let mut difference = None;
        let verdict = match usage.limit_broken(limits) {
            Some(verdict) => verdict,
            // Java's heap is capped at the limit, so it fails before we would see the excess.
            None if usage.crash.is_some() && stderr.contains("java.lang.OutOfMemoryError") => {
                Verdict::MemoryLimit
            }
            None if usage.crash.is_some() => Verdict::RunTimeError,
            None => {
                difference = compare(&String::from_utf8_lossy(&stdout), answers);
                if difference.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted }
            }
        };
        Self { verdict, usage, stdout, stderr, difference }
    }

    /// Whether both are the same kind of failure, or both a pass.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let only_wording =
            |of: &Self| of.difference.as_ref().map(|difference| difference.only_wording);
        self.verdict == other.verdict && only_wording(self) == only_wording(other)
    }

    /// What there is to say beyond the verdict's name.
    pub(crate) fn detail(&self) -> Option<&str> {
        match self.verdict {
            Verdict::RunTimeError => self.usage.crash.as_deref(),
            Verdict::TimeLimit if self.usage.hung => Some("it waited without using the processor"),
            _ => self
                .difference
                .as_ref()
                .filter(|difference| difference.only_wording)
                .map(|_| "only the wording is off"),
        }
    }
}

/// The lines as a judge compares them: without trailing whitespace or final blank lines.
pub(super) fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

fn compare(output: &str, answers: &[Answer]) -> Option<Difference> {
    let mut actual_lines = lines(output);
    let (line, expected, actual) = (1..=answers.len() + 1)
        .map(|line| (line, answers.get(line - 1).map(Answer::to_string), actual_lines.next()))
        .find(|(_, expected, actual)| expected.as_deref() != *actual)?;
    let only_wording = lines(output)
        .filter(|line| !line.is_empty())
        .map(meaning)
        .eq(answers.iter().copied().map(Some));
    Some(Difference {
        line,
        expected,
        actual: actual.map(|line| line.chars().take(200).collect()),
        only_wording,
    })
}

/// The answer that a line in any wording stands for.
fn meaning(line: &str) -> Option<Answer> {
    if line.to_lowercase().contains("trap") {
        return Some(Answer::Trapped);
    }
    let number =
        line.rsplit(|c: char| !c.is_ascii_digit() && c != '-').find(|run| !run.is_empty())?;
    number.parse().ok().map(Answer::Escaped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn output_is_compared_as_a_judge_does() {
        let compared = |output| {
            compare(output, &[Answer::Escaped(1), Answer::Trapped])
                .map(|found| (found.line, found.only_wording))
        };
        assert_eq!(compared("Escaped in 1 minute(s). \t\r\nTrapped!\n\n\n"), None);
        assert_eq!(compared("Escaped in 1 minute(s).\nTrapped!"), None);
        assert_eq!(compared("Escaped in 1 minute.\nTrapped!\n"), Some((1, true)));
        assert_eq!(compared("Escaped in 1 minute(s).\n\ntrapped\n"), Some((2, true)));
        assert_eq!(compared(" Escaped in 1 minute(s).\nTrapped!\n"), Some((1, true)));
        assert_eq!(compared("Escaped in -1 minute(s).\nTrapped!\n"), Some((1, false)));
        assert_eq!(compared("Escaped in 1 minute(s).\n"), Some((2, false)));
        assert_eq!(compared("Escaped in 1 minute(s).\nTrapped!\nTrapped!\n"), Some((3, false)));
    }
}
