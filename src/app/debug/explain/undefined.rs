//! Undefined behaviour in C and C++, as the sanitizers and the compiler report it.

use anyhow::Result;

use super::finding::{Finding, Kind};
use crate::app::io::escape;
use crate::app::io::interrupt::unless_stopped;
use crate::app::run::grade::{Rules, Runner};
use crate::app::run::language::Solution;
use crate::{Dungeon, Verdict};

pub(crate) enum Sanitizing {
    Clean,
    Reported(Finding),
    /// It was stopped, or a run has ended early without a report.
    Unfinished,
}

impl Sanitizing {
    pub(crate) fn finding(&self) -> Option<&Finding> {
        match self {
            Self::Reported(finding) => Some(finding),
            Self::Clean | Self::Unfinished => None,
        }
    }
}

/// Runs a build with the sanitizers on these files, up to its first report.
pub(crate) fn sanitize<'a>(
    sanitized: &Solution,
    rules: &Rules,
    files: impl IntoIterator<Item = &'a [Dungeon]>,
    should_stop: &dyn Fn() -> bool,
) -> Result<Sanitizing> {
    let mut runner = Runner::new(sanitized, rules)?;
    for file in files {
        let Some(judgement) = unless_stopped(runner.judge_until(file, should_stop))? else {
            return Ok(Sanitizing::Unfinished);
        };
        if let Some((report, text)) = report_in(&judgement.stderr) {
            let lines = sanitized.source().map(|source| source.lines_named_in(report));
            // For a missing `return` the compiler has the better line.
            let warning = warnings(sanitized)
                .find(|it| text.contains("without returning") && it.text.contains("non-void"));
            let own = Kind::Memory.finding(text).at(lines.unwrap_or_default().first().copied());
            return Ok(Sanitizing::Reported(warning.unwrap_or(own)));
        }
        if !matches!(judgement.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
            return Ok(Sanitizing::Unfinished);
        }
    }
    Ok(Sanitizing::Clean)
}

/// After these a program may do anything, so what it does tells nothing more. A cell beside an array,
/// though, is most often just rock.
pub(super) fn explains_anything(finding: &Finding) -> bool {
    ["use-after", "non-void", "without returning"].iter().any(|words| finding.text.contains(words))
}

pub(super) fn warnings(solution: &Solution) -> impl Iterator<Item = Finding> {
    solution.warnings.iter().filter_map(|warning| {
        let line = *solution.source()?.lines_named_in(warning).first()?;
        let (_, message) = warning.split_once("warning: ")?;
        let message = escape::line(message.rsplit_once(" [").map_or(message, |(words, _)| words));
        let text =
            format!("The compiler warns: {message}. What the program does then is undefined.");
        Some(Kind::Memory.finding(text).at(Some(line)))
    })
}

/// The report from its first line on, and what it means.
fn report_in(stderr: &str) -> Option<(&str, String)> {
    const UNDEFINED: &str = ": runtime error: ";
    const ADDRESS: &str = "ERROR: AddressSanitizer: ";
    let (at, mark) = [UNDEFINED, ADDRESS]
        .into_iter()
        .filter_map(|mark| Some((stderr.find(mark)?, mark)))
        .min()?;
    let report = &stderr[stderr[..at].rfind('\n').map_or(0, |end| end + 1)..];
    let message = stderr[at + mark.len()..].lines().next().unwrap_or_default();
    let assertion =
        stderr.lines().find_map(|line| line.split_once("Assertion ")).map(|(_, rest)| rest);
    let access = if report.contains("WRITE of size") { "writes" } else { "reads" };
    let text = match message.split(' ').next().unwrap_or_default() {
        "index" if mark == UNDEFINED => format!("It goes outside an array: {message}. Look at the array's size, and at the check that comes before."),
        _ if mark == UNDEFINED => format!("Its behaviour is undefined: {message}."),
        "ABRT" => match assertion? {
            check if check.contains("empty") => "It takes from a container that is empty.".into(),
            check if check.contains("size") => "It uses an index outside a vector or a string. Look at the check that comes before.".into(),
            check => format!("An assertion fails: {check}"),
        },
        "stack-overflow" => "It overflows its stack. Look for a recursion without end, or a huge local array.".into(),
        "SEGV" => "It uses an address that is not its own. Look at the indexes and pointers here.".into(),
        name if name.ends_with("-buffer-overflow") || name.ends_with("-buffer-underflow") => {
            format!("It {access} outside an array ({name}). Look at the array's size, and at the check that comes before.")
        }
        name if name.contains("use-after") => format!("It {access} memory that is gone ({name}). Look for a reference or pointer that outlives its cell."),
        // The sanitizer itself may fail to start, which says nothing of the solution.
        name if name.ends_with("free") || name.ends_with("mismatch") || name.ends_with("overlap") => format!("It misuses memory ({name})."),
        _ => return None,
    };
    Some((report, escape::line(&text)))
}
