//! The sizes and densities that a recipe draws from, and how people write them.

use std::str::FromStr;

use super::Random;
use crate::dungeon::{Error, MAX_SIDE, Size};

pub(super) const MILLION: usize = 1_000_000;

/// The sizes to draw from. It parses from `30`, `3x4x5`, `1-30` or `1x10-30x30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SizeRange {
    pub(crate) smallest: Size,
    pub(crate) largest: Size,
}

impl SizeRange {
    /// Each side is drawn by itself, from its length in `smallest` to its length in `largest`.
    ///
    /// # Errors
    /// If a side of `smallest` is the longer one.
    pub fn new(smallest: Size, largest: Size) -> Result<Self, Error> {
        if !largest.contains(smallest.last()) {
            return Err(Error::new("a range goes from low to high"));
        }
        Ok(Self { smallest, largest })
    }

    pub(crate) fn draw(self, random: &mut Random) -> Size {
        self.each_side(|low, high| random.between(low, high))
    }

    pub(super) fn each_side(self, mut choose: impl FnMut(usize, usize) -> usize) -> Size {
        Size::of(
            [0, 1, 2].map(|axis| choose(self.smallest.sides()[axis], self.largest.sides()[axis])),
        )
    }
}

/// `1-30`.
impl Default for SizeRange {
    fn default() -> Self {
        // Not `MAX_SIDE`: stored seeds depend on this.
        const _: () = assert!(30 <= MAX_SIDE);
        Self { smallest: Size::of([1; 3]), largest: Size::of([30; 3]) }
    }
}

impl From<Size> for SizeRange {
    fn from(size: Size) -> Self {
        Self { smallest: size, largest: size }
    }
}

impl FromStr for SizeRange {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let malformed = || Error::new("a size looks like 30, 3x4x5, 1-30 or 1x10-30x30");
        let side = |text: &str| text.trim().parse::<usize>().map_err(|_| malformed());
        let range = |text: &str| {
            let (low, high) = text.split_once('-').unwrap_or((text, text));
            Ok([side(low)?, side(high)?])
        };
        let [levels, rows, columns] = match text.split(['x', 'X', '×']).collect::<Vec<&str>>()[..]
        {
            [all] => [range(all)?; 3],
            [levels, rows, columns] => [range(levels)?, range(rows)?, range(columns)?],
            _ => return Err(malformed()),
        };
        let size = |end: usize| Size::new(levels[end], rows[end], columns[end]);
        Self::new(size(0)?, size(1)?)
    }
}

/// The chance that a cell is rock, to a millionth. It parses from `0.3`, `30%` or `0.1-0.6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Density {
    pub(super) low: usize,
    pub(super) high: usize,
}

impl Density {
    /// A chance that is drawn for each dungeon from `low` to `high` millionths.
    ///
    /// # Errors
    /// Unless `low <= high <= 1_000_000`.
    pub fn millionths(low: usize, high: usize) -> Result<Self, Error> {
        if low.max(high) > MILLION {
            Err(Error::new("a density is from 0 to 1, or from 0% to 100%"))
        } else if low > high {
            Err(Error::new("a range goes from low to high"))
        } else {
            Ok(Self { low, high })
        }
    }

    pub(super) fn draw(self, random: &mut Random) -> usize {
        random.between(self.low, self.high)
    }
}

/// `0.3`.
impl Default for Density {
    fn default() -> Self {
        Self { low: 300_000, high: 300_000 }
    }
}

impl FromStr for Density {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (low, high) = text.split_once('-').unwrap_or((text, text));
        let [low, high] = [low.trim(), high.trim()];
        // In `10-60%` the sign is for both.
        let parse = |number: &str| match number.strip_suffix('%') {
            Some(percent) => fixed_point(percent.trim_end(), 4),
            None => fixed_point(number, if high.ends_with('%') { 4 } else { 6 }),
        };
        match (parse(low), parse(high)) {
            (Some(low), Some(high)) => Self::millionths(low, high),
            _ => Err(Error::new("a density looks like 0.3, 30% or 0.1-0.6")),
        }
    }
}

/// A decimal times 10^`places`, rounded half up. No float is involved, so it cannot drift.
fn fixed_point(text: &str, places: usize) -> Option<usize> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let mut digits = whole.bytes().chain(fraction.bytes()).peekable();
    if digits.peek().is_none() || !digits.clone().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let padded = digits.chain(std::iter::repeat(b'0')).take(whole.len() + places + 1);
    let tenths = padded.fold(0, |value: usize, digit| {
        value.saturating_mul(10).saturating_add((digit - b'0').into())
    });
    Some(tenths.saturating_add(5) / 10)
}
