//! A *dialect* is one judge's version of the problem: its size limits, the layout of its input and
//! the wording of its answers. A seed or an ID names the same dungeon in every dialect.

#[cfg(feature = "cli")]
mod named;
#[cfg(feature = "cli")]
mod wording;

use crate::dungeon::SizeRange;
use crate::solve::Answer;

/// How a file shows where its dungeons end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Framing {
    /// The line `0 0 0` follows the last dungeon.
    Zeros,
    /// The file ends after the last dungeon.
    Eof,
    /// The first line is the number of dungeons.
    Count,
    /// A file has exactly one dungeon.
    Single,
}

/// Which levels have a blank line after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlankLines {
    /// Every level.
    After,
    /// Every level but the last of a dungeon.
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
    #[cfg(any(test, feature = "cli", feature = "internal-oracles"))]
    pub(crate) const ALL: [(Self, &str); 3] =
        [(Self::After, "after"), (Self::Between, "between"), (Self::None, "none")];

    #[cfg(feature = "cli")]
    pub(crate) fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// Whether a blank line follows `level`, counted from 0, in a dungeon of `levels` levels.
    #[inline]
    pub(crate) fn follow(self, level: usize, levels: usize) -> bool {
        self == Self::After || (self == Self::Between && level + 1 < levels)
    }
}

/// Rock, open, start and exit.
pub(crate) const STANDARD_CELLS: [u8; 4] = *b"#.SE";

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
    /// The problem as POJ and UVa state it.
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
    /// Sets the characters for rock, open, start and exit.
    ///
    /// # Errors
    /// Unless they are four different visible ASCII characters.
    #[cfg(any(test, feature = "cli", feature = "internal-oracles"))]
    pub(crate) fn with_cells(self, text: &str) -> Result<Self, String> {
        if let Some(bad) = text.chars().find(|character| !character.is_ascii_graphic()) {
            return Err(format!("a cell must be a visible ASCII character, and {bad:?} is not"));
        }
        let cells: [u8; 4] = (text.as_bytes().try_into())
            .map_err(|_| "expected four characters: for rock, open, start and exit")?;
        match text.chars().find(|&cell| text.matches(cell).count() > 1) {
            Some(repeated) => Err(format!("{repeated:?} cannot stand for two kinds of cell")),
            None => Ok(Self { cells, ..self }),
        }
    }

    /// Rock, open, start and exit.
    pub(crate) fn cells(&self) -> [u8; 4] {
        self.cells
    }

    /// This dialect's character for one of `#.SE`.
    pub(crate) fn spell(&self, symbol: u8) -> u8 {
        let kind = STANDARD_CELLS.iter().position(|&standard| standard == symbol);
        kind.map_or(symbol, |kind| self.cells[kind])
    }

    /// The most dungeons in a file, if there is a limit.
    pub(crate) fn max_dungeons(&self) -> Option<usize> {
        (self.framing == Framing::Single).then_some(1)
    }

    /// # Errors
    /// If a file in this dialect cannot hold `count` dungeons.
    #[cfg(feature = "cli")]
    pub(crate) fn check_count(&self, count: u64) -> Result<(), String> {
        let allowed = match self.framing {
            Framing::Single if count != 1 => "one dungeon",
            Framing::Eof if count == 0 => "at least one dungeon",
            _ => return Ok(()),
        };
        let framing = self.framing.name();
        Err(format!("in this dialect (framing `{framing}`) a file has {allowed}, not {count}"))
    }

    /// Whether its input files are those of the standard dialect.
    pub(crate) fn has_standard_input(&self) -> bool {
        (self.framing, self.blank_lines, self.cells)
            == (Framing::Zeros, BlankLines::After, STANDARD_CELLS)
    }
}
