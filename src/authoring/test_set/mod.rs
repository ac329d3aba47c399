//! Sets of tests. Whatever makes tests makes a [`TestSet`], and whatever exports, audits or runs
//! them takes one.

mod group;
mod shapes;
pub(crate) mod standard;
pub(crate) mod strong;
mod test;

pub(crate) use group::{Bounds, Group, Scoring};
pub use test::Test;

use crate::dungeon::Dungeon;
use crate::text::dialect::Dialect;

/// The tests of a problem: its samples, and then the others.
///
/// ```
/// # use dungeon_smith::*;
/// let set = TestSet::standard(0);
/// let sample = &set.samples()[0];
/// assert_eq!(sample.name(), "01-sample");
/// assert!(to_text(sample.dungeons()).starts_with("3 4 5\n"));
/// assert_eq!(set.tests().count(), 26);
/// ```
#[derive(Clone, Debug)]
pub struct TestSet {
    pub(crate) samples: Vec<Test>,
    pub(crate) groups: Vec<Group>,
}

impl TestSet {
    /// The set `standard-1`, of 26 tests. A seed gives the same tests in every release, and 0 gives
    /// the public ones.
    pub fn standard(seed: u64) -> Self {
        standard::first_version(seed)
    }

    /// The set `standard-2`, which `dungeon corpus build` writes: the tests of
    /// [`standard`](Self::standard), and four more.
    pub fn standard_2(seed: u64) -> Self {
        standard::second_version(seed)
    }

    /// The tests that a build without a plan gives in this dialect.
    pub(crate) fn default_for(seed: u64, dialect: &Dialect) -> Self {
        match dialect.max_dungeons() {
            Some(_) => Self::for_single(seed, dialect),
            None => Self::standard_2(seed),
        }
    }

    /// What `test` and `stress` run unless they are given other tests.
    pub(crate) fn public(dialect: &Dialect) -> Self {
        Self::default_for(standard::PUBLIC_SEED, dialect)
    }

    /// What stands in for the standard set where a file has one dungeon. It is frozen with the
    /// packages that hold it.
    pub(crate) fn for_single(seed: u64, dialect: &Dialect) -> Self {
        /// With the two samples that is 50 runs, which even a runtime that starts slowly soon ends.
        const FILES: usize = 48;
        let bounds = Bounds { max_dungeons: Some(1), ..Bounds::default() };
        let samples = Self::published_samples(dialect);
        let test = |(number, (purpose, dungeons)): (usize, (String, _))| {
            Test::lazy(format!("{number:02}-strong"), &purpose, || dungeons)
        };
        let tests = (samples.len() + 1..)
            .zip(strong::files(strong::Version::One, seed, bounds, FILES))
            .map(test)
            .collect();
        Self { samples, groups: vec![Group { bounds, ..Group::of(tests) }] }
    }

    /// The published sample, in as many files as the dialect needs.
    pub(crate) fn published_samples(dialect: &Dialect) -> Vec<Test> {
        let whole = Self::standard(standard::PUBLIC_SEED).samples.remove(0);
        let parts = whole.dungeons().chunks(dialect.max_dungeons().unwrap_or(usize::MAX));
        let part = |(number, dungeons): (usize, &[Dungeon])| {
            let dungeons = dungeons.to_vec();
            Test::lazy(format!("{number:02}-sample"), whole.purpose(), || dungeons)
        };
        (1..).zip(parts).map(part).collect()
    }

    /// The tightest that hold every group and every sample.
    pub(crate) fn bounds(&self) -> Bounds {
        let samples = self.samples.iter().filter_map(|test| Bounds::of(test.dungeons()));
        let groups = self.groups.iter().map(|group| group.bounds);
        groups.chain(samples).reduce(Bounds::joined).unwrap_or_default()
    }

    pub(crate) fn scoring(&self) -> Scoring<'_> {
        Scoring { samples: self.samples.len(), groups: &self.groups }
    }

    /// The tests that a statement shows.
    pub fn samples(&self) -> &[Test] {
        &self.samples
    }

    /// Every test in the order of judging, the samples first.
    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.samples.iter().chain(self.groups.iter().flat_map(|group| &group.tests))
    }
}

impl FromIterator<Test> for TestSet {
    /// A set without samples.
    fn from_iter<I: IntoIterator<Item = Test>>(tests: I) -> Self {
        Self { samples: Vec::new(), groups: vec![Group::of(tests.into_iter().collect())] }
    }
}
