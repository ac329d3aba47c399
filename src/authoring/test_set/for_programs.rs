//! The parts of [`TestSet`] that only the programs use: the default tests, limits and points.

use super::{Bounds, Group, Scoring, Test, TestSet, standard, strong};
use crate::dungeon::Dungeon;
use crate::text::dialect::Dialect;

impl TestSet {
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

    /// Replaces the standard set in a dialect with one dungeon per file. Its tests are frozen.
    pub(crate) fn for_single(seed: u64, dialect: &Dialect) -> Self {
        /// With the two samples this makes 50 runs, which is quick even if a solution is slow to
        /// start.
        const FILES: usize = 48;
        let bounds = Bounds { sizes: dialect.sizes, max_dungeons: Some(1) };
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

    /// The tightest limits that allow every group and every sample.
    pub(crate) fn bounds(&self) -> Bounds {
        let samples = self.samples.iter().filter_map(|test| Bounds::of(test.dungeons()));
        let groups = self.groups.iter().map(|group| group.bounds);
        groups.chain(samples).reduce(Bounds::joined).unwrap_or_default()
    }

    pub(crate) fn scoring(&self) -> Scoring<'_> {
        Scoring { samples: self.samples.len(), groups: &self.groups }
    }
}
