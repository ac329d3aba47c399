//! Reads the cause and the line of a crash from what the language's runtime has printed.

use super::finding::{Finding, Kind};
use crate::Verdict;
use crate::app::io::escape;
use crate::app::run::grade::Judgement;
use crate::app::run::language::Source;

/// The innermost line of the source in the stack trace. Python prints it last, and the others first.
pub(super) fn line(judgement: &Judgement, source: Option<&Source>) -> Option<usize> {
    let lines = source?.lines_named_in(&judgement.stderr);
    let line = if is_python(judgement) { lines.last() } else { lines.first() };
    line.copied().filter(|_| judgement.usage.crash.is_some())
}

fn is_python(judgement: &Judgement) -> bool {
    judgement.stderr.contains("Traceback (most recent call last)")
}

/// The runtime's line that names the error, or else how the process has ended.
pub(super) fn cause(judgement: &Judgement) -> String {
    const ERROR_WORDS: [&str; 6] = ["Error", "Exception", "error", "panic", "what():", "out of"];
    let words = judgement.stderr_excerpt();
    let named = words.iter().rev().find(|line| {
        ERROR_WORDS.iter().any(|word| line.contains(word)) && !line.trim().starts_with("at ")
    });
    let cause = if is_python(judgement) { words.last() } else { named };
    escape::line(cause.or(judgement.usage.crash.as_ref()).map_or("", |line| line.trim()))
}

/// Whether the solution has exited by itself with a status other than 0, and without a message.
pub(super) fn is_silent_exit(judgement: &Judgement) -> bool {
    let has_exited = judgement.usage.crash.is_some() && judgement.usage.has_exited;
    has_exited && judgement.stderr.trim().is_empty()
}

pub(super) fn finding(judgement: &Judgement, source: Option<&Source>) -> Option<Finding> {
    let line = line(judgement, source);
    let cause = cause(judgement);
    let text = match judgement.verdict {
        Verdict::RunTimeError if is_silent_exit(judgement) => {
            format!(
                "The solution ends with \"{cause}\", which a judge treats as a crash. It must exit with status 0."
            )
        }
        // A signal alone says no more than the verdict.
        Verdict::RunTimeError | Verdict::MemoryLimit
            if line.is_some()
                || judgement.usage.crash.is_some() && !judgement.stderr.is_empty() =>
        {
            format!("The solution crashes: {}.", cause.trim_end_matches('.'))
        }
        _ => return None,
    };
    Some(Kind::Memory.finding(text).at_line(line))
}
