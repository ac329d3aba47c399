//! The answers that a solution means, whatever else is wrong with its output.

use std::fmt;

use crate::text::dialect::Dialect;
use crate::{Answer, Dungeon, Solver};

/// How many letters of the wording make a line look like an answer.
const STEM: usize = 4;

/// Unlike an [`Answer`], its number may be anything.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Said {
    Minutes(i64),
    Trapped,
}

impl Said {
    pub(super) fn right_for(file: &[Dungeon]) -> Vec<Self> {
        let said =
            |answer: Answer| answer.minutes().map_or(Self::Trapped, |it| Self::Minutes(it.into()));
        Solver::new().solve_all(file).into_iter().map(said).collect()
    }

    pub(super) fn minutes(self) -> Option<i64> {
        match self {
            Self::Minutes(minutes) => Some(minutes),
            Self::Trapped => None,
        }
    }
}

impl fmt::Display for Said {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Minutes(minutes) => write!(f, "{minutes}"),
            Self::Trapped => f.write_str("trapped"),
        }
    }
}

/// Takes the strictest view of the output that gives `count` answers: lines in the right wording,
/// lines that resemble it, or all lines.
pub(super) fn answers_in(output: &str, dialect: &Dialect, count: usize) -> Vec<Said> {
    let [before, after, trapped] = dialect.wording();
    let mut parted = output.to_owned();
    // An answer may share its line with a prompt, or with the answer before it.
    for opening in [before, trapped].into_iter().filter(|text| stem(text).is_some()) {
        parted = parted.replace(opening, &format!("\n{opening}"));
    }
    let lines = || parted.lines().map(str::trim).filter(|line| !line.is_empty());
    let exactly = |line: &str| match line.strip_prefix(before).and_then(|it| it.strip_suffix(after))
    {
        _ if line == trapped => Some(Said::Trapped),
        number => number?.parse().ok().map(Said::Minutes),
    };
    let stems = [before, after, trapped].map(stem);
    let resembles =
        |line: &&str| stems.iter().flatten().any(|stem| line.to_lowercase().contains(stem));
    let meant = |line: &str| exactly(line).unwrap_or_else(|| loosely(line));
    let views: [Vec<Said>; 3] = [
        lines().filter_map(exactly).collect(),
        lines().filter(|line| exactly(line).is_some() || resembles(line)).map(meant).collect(),
        output.lines().map(str::trim).filter(|line| !line.is_empty()).map(meant).collect(),
    ];
    // A line in the right wording is an answer, so where there is one the other lines are not.
    let last = if views[1].len() > count { 1 } else { 2 };
    let fitting = views[..=last].iter().position(|view| view.len() == count);
    views[fitting.unwrap_or(if views[1].is_empty() { 2 } else { 1 })].clone()
}

fn stem(wording: &str) -> Option<String> {
    let stem: String = wording.trim().chars().take(STEM).collect();
    stem.starts_with(char::is_alphabetic).then(|| stem.to_lowercase())
}

/// The line's last number. A lone -1, like a line without a number, is how people write a trap.
fn loosely(line: &str) -> Said {
    let runs = line.rsplit(|c: char| !c.is_ascii_digit() && c != '-');
    let is_trap = line == "-1" || line.to_lowercase().contains("trap");
    let number = runs.filter_map(|run| run.parse().ok()).next().filter(|_| !is_trap);
    number.map_or(Said::Trapped, Said::Minutes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_found_among_other_text() {
        let read = |output| answers_in(output, &Dialect::default(), 2);
        for output in [
            "Escaped in 3 minute(s).Trapped!",
            "1 2 3\nSize? Escaped in 3 minute(s).\n\n7\nTrapped!\n",
            "queue 5\nescaped in 3 minutes\ntrapped\n",
            "Case 1: 3\nCase 2: Trapped!\n",
            "3\n-1\n",
        ] {
            assert_eq!(read(output), [Said::Minutes(3), Said::Trapped], "{output:?}");
        }
        assert_eq!(read("Escaped in -1 minute(s).\n"), [Said::Minutes(-1)]);
    }
}
