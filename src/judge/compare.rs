//! Compares a solution's output with the answers.

use serde::Serialize;

use crate::Answer;

/// How many characters of a solution's line are kept for a report.
pub(super) const LONGEST_LINE: usize = 200;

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

/// The lines as a judge compares them: without trailing whitespace or final blank lines.
pub(crate) fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

pub(crate) fn first_difference(output: &str, answers: &[Answer]) -> Option<Difference> {
    // One line past the last answer, where the output must have ended.
    let expected_lines = answers.iter().map(|answer| Some(answer.to_string())).chain([None]);
    let actual_lines = lines(output).map(Some).chain(std::iter::repeat(None));
    let (line, (expected, actual)) = (1..)
        .zip(expected_lines.zip(actual_lines))
        .find(|(_, (expected, actual))| expected.as_deref() != *actual)?;
    let meanings = lines(output).filter(|line| !line.is_empty()).map(meaning);
    let only_wording = meanings.eq(answers.iter().copied().map(Some));
    Some(Difference {
        line,
        expected,
        actual: actual.map(|line| line.chars().take(LONGEST_LINE).collect()),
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
            first_difference(output, &[Answer::Escaped(1), Answer::Trapped])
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
