//! Tests that a solution passes or fails together, their limits, and their points.

use super::Test;
use crate::dungeon::{Dungeon, Error, Size};
use crate::generate::{Generator, Kind, Recipe, SizeRange};

#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub(crate) name: String,
    /// `None` in every group of a problem that is pass or fail.
    pub(crate) points: Option<u32>,
    /// The places of all the groups that must pass too, be it through another. They come earlier.
    pub(crate) requires: Vec<usize>,
    pub(crate) bounds: Bounds,
    pub(crate) tests: Vec<Test>,
}

impl Group {
    /// The one group of a set that has no others.
    pub(crate) fn of(tests: Vec<Test>) -> Self {
        let (name, bounds) = ("all".into(), Bounds::default());
        Self { name, points: None, requires: Vec::new(), bounds, tests }
    }
}

/// What every file of a group keeps to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bounds {
    pub(crate) sizes: SizeRange,
    pub(crate) max_dungeons: Option<usize>,
}

impl Bounds {
    /// # Errors
    /// If no dungeon keeps to them.
    pub(crate) fn check(self) -> Result<(), Error> {
        Generator::new(Recipe::new(Kind::Uniform).size(self.sizes), 0).map(drop)
    }

    /// The tightest that hold a file. `None` if it is empty.
    pub(crate) fn of(file: &[Dungeon]) -> Option<Self> {
        let alone = |dungeon: &Dungeon| Self {
            sizes: dungeon.size().into(),
            max_dungeons: Some(file.len()),
        };
        file.iter().map(alone).reduce(Self::joined)
    }

    pub(crate) fn has_room_for(self, size: Size) -> bool {
        self.sizes.largest.contains(size.last()) && size.contains(self.sizes.smallest.last())
    }

    pub(crate) fn hold(self, file: &[Dungeon]) -> bool {
        file.len() <= self.cap() && file.iter().all(|dungeon| self.has_room_for(dungeon.size()))
    }

    pub(crate) fn cap(self) -> usize {
        self.max_dungeons.unwrap_or(usize::MAX)
    }

    /// The tightest that hold whatever either holds.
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

/// What a set's tests are worth.
pub(crate) struct Scoring<'a> {
    pub(super) samples: usize,
    pub(super) groups: &'a [Group],
}

/// What a problem that is pass or fail is worth.
const ALL_OR_NOTHING: u32 = 100;

impl Scoring<'_> {
    pub(crate) fn has_points(&self) -> bool {
        self.groups.iter().any(|group| group.points.is_some())
    }

    pub(crate) fn total(&self) -> u32 {
        let points = self.groups.iter().filter_map(|group| group.points);
        if self.has_points() { points.sum() } else { ALL_OR_NOTHING }
    }

    /// `passed` has an entry for each test of the set, in order.
    pub(crate) fn score(&self, passed: &[bool]) -> u32 {
        if !self.has_points() {
            return if passed.contains(&false) { 0 } else { ALL_OR_NOTHING };
        }
        let earned = self.groups.iter().zip(self.clean_groups(passed)).filter(|&(_, clean)| clean);
        earned.filter_map(|(group, _)| group.points).sum()
    }

    /// For each group, whether its own tests have passed.
    fn passed_groups(&self, passed: &[bool]) -> Vec<bool> {
        self.by_group(passed).map(|own| !own.contains(&false)).collect()
    }

    /// For each group, whether its own tests have passed and those of the groups that it requires.
    pub(crate) fn clean_groups(&self, passed: &[bool]) -> Vec<bool> {
        let own = self.passed_groups(passed);
        let is_clean = |(group, &is_passed): (&Group, &bool)| {
            is_passed && group.requires.iter().all(|&other| own[other])
        };
        self.groups.iter().zip(&own).map(is_clean).collect()
    }

    /// Cuts a list with an entry for each test into one for each group, without the samples.
    pub(crate) fn by_group<'l, T>(&self, list: &'l [T]) -> impl Iterator<Item = &'l [T]> {
        let mut rest = &list[self.samples..];
        self.groups.iter().map_while(move |group| rest.split_off(..group.tests.len()))
    }
}
