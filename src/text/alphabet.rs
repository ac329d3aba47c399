//! Which bytes are cells in a dialect.

use super::dialect::STANDARD_CELLS;

/// The bytes for rock, open, start and exit. A cell's symbol is its standard one, of `#.SE`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Alphabet(pub(super) [u8; 4]);

impl Alphabet {
    pub(super) const STANDARD: Self = Self(STANDARD_CELLS);

    /// The symbol that `byte` spells exactly.
    pub(super) const fn exact(self, byte: u8) -> Option<u8> {
        let mut kind = 0;
        while kind < self.0.len() {
            if self.0[kind] == byte {
                return Some(STANDARD_CELLS[kind]);
            }
            kind += 1;
        }
        None
    }

    /// As [`Self::exact`], but if `byte` is not a cell, the other case of that letter is tried too.
    pub(super) const fn symbol(self, byte: u8) -> Option<u8> {
        match self.exact(byte) {
            None if byte.is_ascii_lowercase() => self.exact(byte.to_ascii_uppercase()),
            None => self.exact(byte.to_ascii_lowercase()),
            symbol => symbol,
        }
    }

    pub(super) fn is_cell(self, byte: u8) -> bool {
        self.symbol(byte).is_some()
    }

    /// Whether `byte` is the start or the exit.
    pub(super) fn is_end(self, byte: u8) -> bool {
        matches!(self.symbol(byte), Some(b'S' | b'E'))
    }

    /// Whether a row can look like a header.
    pub(super) fn has_digits(self) -> bool {
        self.0.iter().any(u8::is_ascii_digit)
    }

    /// What a message says was expected instead of an unknown cell.
    pub(super) fn describe(self) -> String {
        let [rock, open, start, exit] = self.0.map(char::from);
        format!("one of {rock} {open} {start} {exit}")
    }
}
