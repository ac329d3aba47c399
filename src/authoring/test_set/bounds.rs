//! The limits on a group's files.

use crate::dungeon::{Dungeon, Error, Size};
use crate::generate::{Generator, Kind, Recipe, SizeRange};

/// The sizes and the number of dungeons that every file of a group must stay within.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bounds {
    pub(crate) sizes: SizeRange,
    pub(crate) max_dungeons: Option<usize>,
}

impl Bounds {
    /// # Errors
    /// If no dungeon fits these limits.
    pub(crate) fn check(self) -> Result<(), Error> {
        Generator::new(Recipe::new(Kind::Uniform).size(self.sizes), 0).map(drop)
    }

    /// The tightest limits that allow this file. `None` if it is empty.
    pub(crate) fn of(file: &[Dungeon]) -> Option<Self> {
        let alone = |dungeon: &Dungeon| Self {
            sizes: dungeon.size().into(),
            max_dungeons: Some(file.len()),
        };
        file.iter().map(alone).reduce(Self::joined)
    }

    pub(crate) fn allow_size(self, size: Size) -> bool {
        self.sizes.largest.contains(size.last()) && size.contains(self.sizes.smallest.last())
    }

    pub(crate) fn allow_file(self, file: &[Dungeon]) -> bool {
        file.len() <= self.dungeon_limit()
            && file.iter().all(|dungeon| self.allow_size(dungeon.size()))
    }

    pub(crate) fn dungeon_limit(self) -> usize {
        self.max_dungeons.unwrap_or(usize::MAX)
    }

    /// The tightest limits that allow every file that either of the two allows.
    pub(crate) fn joined(self, other: Self) -> Self {
        let each_side = |one: Size, other: Size, pick: fn(usize, usize) -> usize| {
            Size::of([0, 1, 2].map(|axis| pick(one.sides()[axis], other.sides()[axis])))
        };
        let smallest = each_side(self.sizes.smallest, other.sizes.smallest, usize::min);
        let largest = each_side(self.sizes.largest, other.sizes.largest, usize::max);
        let max_dungeons = self.max_dungeons.zip(other.max_dungeons).map(|(a, b)| a.max(b));
        Self { sizes: SizeRange { smallest, largest }, max_dungeons }
    }
}
