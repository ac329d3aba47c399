//! Compares a solution's output with the answers.

use serde::Serialize;

use crate::Answer;
use crate::text::dialect::Dialect;

/// How many characters of a solution's line are kept for a report.
pub(super) const LONGEST_LINE: usize = 200;

/// How a judge writes its input, and what it accepts as correct output.
#[derive(Clone, Default)]
pub(crate) struct Rules {
    pub(crate) dialect: Dialect,
    /// Whether it compares bytes. Most judges ignore trailing whitespace and final blank lines.
    pub(crate) is_strict: bool,
}

/// The first line that is wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Difference {
    /// Counted from 1. It is also the number of the dungeon, if there is one.
    pub(crate) line: usize,
    pub(crate) expected: Option<String>,
    /// The same as `expected` if it only lacks its line end.
    pub(crate) actual: Option<String>,
    /// Every answer has the correct meaning, and only its wording or spacing is wrong.
    pub(crate) only_wording: bool,
}

/// The lines as most judges compare them.
pub(crate) fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

impl Rules {
    pub(crate) fn first_difference(&self, output: &str, answers: &[Answer]) -> Option<Difference> {
        let (printed, ending): (Vec<&str>, &str) = if self.is_strict {
            (output.split_inclusive('\n').take(answers.len() + 1).collect(), "\n")
        } else {
            (lines(output).take(answers.len() + 1).collect(), "")
        };
        let expected = |at: usize| answers.get(at).map(|&answer| self.dialect.line(answer));
        // One line past the last answer, where the output must have ended.
        let at = (0..=answers.len()).find(|&at| {
            expected(at).map(|line| line + ending).as_deref() != printed.get(at).copied()
        })?;
        let meanings = lines(output).filter(|line| !line.is_empty()).map(|line| self.meaning(line));
        let shown = |line: &&str| line.trim_end_matches('\n').chars().take(LONGEST_LINE).collect();
        Some(Difference {
            line: at + 1,
            expected: expected(at),
            actual: printed.get(at).map(shown),
            only_wording: meanings.eq(answers.iter().copied().map(Some)),
        })
    }

    /// The answer that a line in any wording stands for.
    fn meaning(&self, line: &str) -> Option<Answer> {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        let own = letters(line);
        let trapped = letters(&self.dialect.line(Answer::Trapped));
        let says_trapped =
            line == "-1" || own.contains("trap") || !own.is_empty() && own == trapped;
        let last_number = || {
            let mut runs = line.rsplit(|c: char| !c.is_ascii_digit() && c != '-');
            runs.find(|run| !run.is_empty())?.parse().ok().map(Answer::Escaped)
        };
        self.dialect
            .answer_in(line)
            .or(says_trapped.then_some(Answer::Trapped))
            .or_else(last_number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn compared(rules: &Rules, output: &str) -> Option<(usize, bool)> {
        let found = rules.first_difference(output, &[Answer::Escaped(1), Answer::Trapped])?;
        Some((found.line, found.only_wording))
    }

    #[test]
    fn output_is_compared_as_a_judge_does() {
        let compared = |output| compared(&Rules::default(), output);
        assert_eq!(compared("Escaped in 1 minute(s). \t\r\nTrapped!\n\n\n"), None);
        assert_eq!(compared("Escaped in 1 minute(s).\nTrapped!"), None);
        assert_eq!(compared("Escaped in 1 minute.\nTrapped!\n"), Some((1, true)));
        assert_eq!(compared("Escaped in 1 minute(s).\n\ntrapped\n"), Some((2, true)));
        assert_eq!(compared(" Escaped in 1 minute(s).\nTrapped!\n"), Some((1, true)));
        assert_eq!(compared("Escaped in -1 minute(s).\nTrapped!\n"), Some((1, false)));
        assert_eq!(compared("Escaped in 1 minute(s).\n"), Some((2, false)));
        assert_eq!(compared("Escaped in 1 minute(s).\nTrapped!\nTrapped!\n"), Some((3, false)));
    }

    #[test]
    fn a_strict_judge_takes_only_the_bytes_of_its_dialect() {
        let dialect = Dialect::default().with_wording("{} min", "Preso!").unwrap();
        let rules = Rules { dialect, is_strict: true };
        assert_eq!(compared(&rules, "1 min\nPreso!\n"), None);
        for (output, line) in [
            ("1 min \nPreso!\n", 1),
            ("1 min\r\n", 1),
            ("1 min\nPreso!", 2),
            ("1 min\npreso\n", 2),
            ("1 min\nPreso!\n\n", 3),
        ] {
            assert_eq!(compared(&rules, output), Some((line, output != "1 min\r\n")), "{output:?}");
        }
    }
}
