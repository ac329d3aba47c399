//! How a dialect words its answers.

use super::Dialect;
use crate::solve::Answer;

/// Where the minutes go in the line for an escape.
const MINUTES: &str = "{}";
/// In characters. Reports cut off any line that is longer.
const LONGEST_LINE: usize = 150;

impl Dialect {
    /// Sets the two lines that a solution may print.
    ///
    /// # Errors
    /// The key that is wrong, `escaped` or `trapped`, and what is wrong with it.
    pub(crate) fn with_wording(
        self,
        escaped: &str,
        trapped: &str,
    ) -> Result<Self, (&'static str, String)> {
        for (key, line) in [("escaped", escaped), ("trapped", trapped)] {
            check_line(line).map_err(|reason| (key, reason))?;
        }
        let halves = escaped.split_once(MINUTES).filter(|(_, after)| !after.contains(MINUTES));
        let Some((before, after)) = halves else {
            return Err(("escaped", "the line needs exactly one {}, where the minutes go".into()));
        };
        let dialect = Self {
            before_minutes: before.into(),
            after_minutes: after.into(),
            trapped: trapped.into(),
            ..self
        };
        if let Some(minutes) = dialect.minutes_in(trapped) {
            let reason =
                format!("this is also what `escaped` prints for {minutes}; change one of them");
            return Err(("trapped", reason));
        }
        Ok(dialect)
    }

    /// The text before the minutes, the text after them, and the line for a trapped dungeon.
    pub(crate) fn wording(&self) -> [&str; 3] {
        [&self.before_minutes, &self.after_minutes, &self.trapped]
    }

    /// The line for an escape, with `minutes` in its place.
    pub(crate) fn escaped(&self, minutes: impl std::fmt::Display) -> String {
        format!("{}{minutes}{}", self.before_minutes, self.after_minutes)
    }

    /// The line that a solution must print for `answer`, without a line end.
    pub(crate) fn line(&self, answer: Answer) -> String {
        answer.minutes().map_or_else(|| self.trapped.clone(), |minutes| self.escaped(minutes))
    }

    /// The inverse of [`Self::line`]. The line must match exactly.
    pub(crate) fn answer_in(&self, line: &str) -> Option<Answer> {
        if line == self.trapped {
            Some(Answer::Trapped)
        } else {
            self.minutes_in(line).map(Answer::Escaped)
        }
    }

    /// No escape takes 0 minutes, so a dialect may use 0 to mean trapped.
    fn minutes_in(&self, line: &str) -> Option<u32> {
        let digits = line.strip_prefix(&self.before_minutes)?.strip_suffix(&self.after_minutes)?;
        digits.parse().ok().filter(|&minutes: &u32| minutes > 0 && minutes.to_string() == digits)
    }
}

fn check_line(line: &str) -> Result<(), String> {
    // U+2028 and U+2029 end a line in some editors. XML does not allow the other two.
    let is_banned = |c: char| c.is_control() || "\u{2028}\u{2029}\u{fffe}\u{ffff}".contains(c);
    if line.contains(is_banned) {
        Err("the text must be one line, without control characters".into())
    } else if let Some(hidden) = line.chars().find(|&c| is_hard_to_see(c)) {
        let code = u32::from(hidden);
        Err(format!("the line has the invisible character U+{code:04X}; type the line again"))
    } else if line.is_empty() || line.trim() != line {
        Err("the line cannot be empty, or begin or end with a space: judges ignore spaces there"
            .into())
    } else if line.chars().count() > LONGEST_LINE {
        Err(format!("the line can have at most {LONGEST_LINE} characters"))
    } else {
        Ok(())
    }
}

/// Unusual spaces and zero-width characters, which come along when text is copied from a web page.
fn is_hard_to_see(character: char) -> bool {
    (character.is_whitespace() && character != ' ')
        || "\u{ad}\u{200b}\u{2060}\u{feff}".contains(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ambiguous_dialect_is_refused_with_the_reason() {
        for (cells, reason) in
            [("#.S", "four"), ("#.SS", "two kinds"), ("# SE", "visible"), ("█.SE", "visible")]
        {
            assert!(Dialect::default().with_cells(cells).unwrap_err().contains(reason), "{cells}");
        }
        for (escaped, trapped, key, reason) in [
            ("yes", "no", "escaped", "one {}"),
            ("{} {}", "no", "escaped", "one {}"),
            ("{}", "7", "trapped", "`escaped` prints for 7"),
            ("{} ", "no", "escaped", "end with a space"),
            ("{}", "", "trapped", "empty"),
            ("in\u{a0}{}", "no", "escaped", "U+00A0"),
            ("{}\n{}", "no", "escaped", "one line"),
        ] {
            let found = Dialect::default().with_wording(escaped, trapped).unwrap_err();
            assert!(found.0 == key && found.1.contains(reason), "{found:?}");
        }
        let zero = Dialect::default().with_wording("{}", "0").unwrap();
        assert_eq!(
            ["0", "10", "010"].map(|line| zero.answer_in(line)),
            [Some(Answer::Trapped), Some(Answer::Escaped(10)), None]
        );
    }
}
