//! How one judge frames, spells and words the problem. It changes the text, and never a dungeon.

use crate::dungeon::SizeRange;
use crate::solve::Answer;

/// How a file shows where its dungeons end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Framing {
    /// With the line `0 0 0`.
    Zeros,
    /// By ending.
    Eof,
    /// Its first line is their number.
    Count,
    /// It has one.
    Single,
}

/// Which levels have a blank line after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlankLines {
    After,
    /// All but a dungeon's last.
    Between,
    None,
}

impl Framing {
    pub(crate) const ALL: [(Self, &str); 4] = [
        (Self::Zeros, "zeros"),
        (Self::Eof, "eof"),
        (Self::Count, "count"),
        (Self::Single, "single"),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

impl BlankLines {
    pub(crate) const ALL: [(Self, &str); 3] =
        [(Self::After, "after"), (Self::Between, "between"), (Self::None, "none")];

    pub(crate) fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// Whether one follows this level, counted from 0, of so many.
    #[inline]
    pub(crate) fn follow(self, level: usize, levels: usize) -> bool {
        match self {
            Self::After => true,
            Self::Between => level + 1 < levels,
            Self::None => false,
        }
    }
}

/// Rock, open, start and exit.
pub(crate) const STANDARD_CELLS: [u8; 4] = *b"#.SE";
/// Where the minutes go in the line for an escape.
const MINUTES: &str = "{}";
/// In characters. A report shows no more of a line.
const LONGEST_LINE: usize = 150;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dialect {
    /// The sizes that the problem's statement allows.
    pub(crate) sizes: SizeRange,
    pub(crate) framing: Framing,
    pub(crate) blank_lines: BlankLines,
    cells: [u8; 4],
    before_minutes: String,
    after_minutes: String,
    trapped: String,
}

impl Default for Dialect {
    /// The standard one.
    fn default() -> Self {
        Self {
            sizes: SizeRange::default(),
            framing: Framing::Zeros,
            blank_lines: BlankLines::After,
            cells: STANDARD_CELLS,
            before_minutes: Answer::BEFORE_MINUTES.into(),
            after_minutes: Answer::AFTER_MINUTES.into(),
            trapped: Answer::TRAPPED_LINE.into(),
        }
    }
}

impl Dialect {
    pub(crate) const NAMES: [&str; 4] = ["standard", "no-blank-lines", "single", "number"];

    pub(crate) fn named(name: &str) -> Option<Self> {
        let standard = Self::default();
        match name {
            "standard" => Some(standard),
            "no-blank-lines" => Some(Self { blank_lines: BlankLines::None, ..standard }),
            "single" => Some(Self {
                framing: Framing::Single,
                blank_lines: BlankLines::Between,
                ..standard
            }),
            "number" => standard.with_wording(MINUTES, "-1").ok(),
            _ => None,
        }
    }

    pub(crate) fn all_named() -> impl Iterator<Item = (&'static str, Self)> {
        Self::NAMES.into_iter().filter_map(|name| Some((name, Self::named(name)?)))
    }

    /// # Errors
    /// Why a file with these cells could not be read without doubt.
    pub(crate) fn with_cells(self, text: &str) -> Result<Self, String> {
        if let Some(odd) = text.chars().find(|character| !character.is_ascii_graphic()) {
            return Err(format!("a cell must be a visible ASCII character, and {odd:?} is not"));
        }
        let cells: [u8; 4] = (text.as_bytes().try_into())
            .map_err(|_| "expected four characters: for rock, open, start and exit")?;
        match cells.into_iter().find(|&cell| text.matches(char::from(cell)).count() > 1) {
            Some(twice) => {
                Err(format!("{:?} cannot stand for two kinds of cell", char::from(twice)))
            }
            None => Ok(Self { cells, ..self }),
        }
    }

    /// # Errors
    /// The key at fault, and why a solution's line could not be read without doubt.
    pub(crate) fn with_wording(
        self,
        escaped: &str,
        trapped: &str,
    ) -> Result<Self, (&'static str, String)> {
        for (key, line) in [("escaped", escaped), ("trapped", trapped)] {
            check_line(line).map_err(|reason| (key, reason))?;
        }
        let halves = escaped.split_once(MINUTES).filter(|(_, after)| !after.contains(MINUTES));
        let (before, after) =
            halves.ok_or(("escaped", "it needs one {} for the minutes".into()))?;
        let (before_minutes, after_minutes) = (before.into(), after.into());
        let dialect = Self { before_minutes, after_minutes, trapped: trapped.into(), ..self };
        match dialect.minutes_in(trapped) {
            Some(minutes) => {
                Err(("trapped", format!("it is also the line for an escape in {minutes}")))
            }
            None => Ok(dialect),
        }
    }

    /// Rock, open, start and exit.
    pub(crate) fn cells(&self) -> [u8; 4] {
        self.cells
    }

    /// How it writes one of `#.SE`.
    pub(crate) fn spell(&self, symbol: u8) -> u8 {
        let kind = STANDARD_CELLS.iter().position(|&standard| standard == symbol);
        kind.map_or(symbol, |kind| self.cells[kind])
    }

    /// What stands before and after the minutes, and the line for a trap.
    pub(crate) fn wording(&self) -> [&str; 3] {
        [&self.before_minutes, &self.after_minutes, &self.trapped]
    }

    /// The line for an escape, with `minutes` in its place.
    pub(crate) fn escaped(&self, minutes: impl std::fmt::Display) -> String {
        format!("{}{minutes}{}", self.before_minutes, self.after_minutes)
    }

    /// Without a line end.
    pub(crate) fn line(&self, answer: Answer) -> String {
        answer.minutes().map_or_else(|| self.trapped.clone(), |minutes| self.escaped(minutes))
    }

    /// The answer that a line is, if it is exactly one.
    pub(crate) fn answer_in(&self, line: &str) -> Option<Answer> {
        if line == self.trapped {
            Some(Answer::Trapped)
        } else {
            self.minutes_in(line).map(Answer::Escaped)
        }
    }

    /// The most dungeons in a file, if there is a limit.
    pub(crate) fn max_dungeons(&self) -> Option<usize> {
        (self.framing == Framing::Single).then_some(1)
    }

    /// # Errors
    /// Why it has no file with this many dungeons.
    pub(crate) fn check_count(&self, count: u64) -> Result<(), String> {
        let allowed = match self.framing {
            Framing::Single if count != 1 => "one dungeon",
            Framing::Eof if count == 0 => "at least one dungeon",
            _ => return Ok(()),
        };
        Err(format!("a file with the framing `{}` has {allowed}, not {count}", self.framing.name()))
    }

    /// Whether its input files are those of the standard dialect.
    pub(crate) fn has_standard_input(&self) -> bool {
        (self.framing, self.blank_lines, self.cells)
            == (Framing::Zeros, BlankLines::After, STANDARD_CELLS)
    }

    /// No escape takes 0 minutes, so a trap may be written so.
    fn minutes_in(&self, line: &str) -> Option<u32> {
        let digits = line.strip_prefix(&self.before_minutes)?.strip_suffix(&self.after_minutes)?;
        digits.parse().ok().filter(|&minutes: &u32| minutes > 0 && minutes.to_string() == digits)
    }
}

fn check_line(line: &str) -> Result<(), String> {
    // The two separators end a line in some editors, and the rest are not allowed in XML.
    let is_odd = |c: char| c.is_control() || "\u{2028}\u{2029}\u{fffe}\u{ffff}".contains(c);
    if line.contains(is_odd) {
        Err("it must be one line, without control characters".into())
    } else if let Some(unseen) = line.chars().find(|&c| is_unseen(c)) {
        let code = u32::from(unseen);
        Err(format!("it has U+{code:04X}, which a solution's author could not see: retype it"))
    } else if line.is_empty() || line.trim() != line {
        Err("judges ignore blanks, so it cannot be empty, or begin or end with one".into())
    } else if line.chars().count() > LONGEST_LINE {
        Err(format!("it may have {LONGEST_LINE} characters"))
    } else {
        Ok(())
    }
}

/// Blanks other than the space, and what has no width, as web pages and word processors put in.
fn is_unseen(character: char) -> bool {
    (character.is_whitespace() && character != ' ')
        || "\u{ad}\u{200b}\u{2060}\u{feff}".contains(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dialect_that_leaves_doubt_is_refused_with_the_reason() {
        for (cells, reason) in
            [("#.S", "four"), ("#.SS", "two kinds"), ("# SE", "visible"), ("█.SE", "visible")]
        {
            assert!(Dialect::default().with_cells(cells).unwrap_err().contains(reason), "{cells}");
        }
        for (escaped, trapped, key, reason) in [
            ("yes", "no", "escaped", "one {}"),
            ("{} {}", "no", "escaped", "one {}"),
            ("{}", "7", "trapped", "an escape in 7"),
            ("{} ", "no", "escaped", "blanks"),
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
