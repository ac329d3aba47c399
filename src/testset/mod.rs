//! Sets of tests. Whatever makes tests makes a [`TestSet`], and whatever exports, audits or runs
//! them takes one.

mod group;
mod shapes;
pub(crate) mod standard;
pub(crate) mod strong;
mod test;

pub(crate) use group::{Bounds, Group, Scoring};
pub use test::Test;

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
    /// The set `standard-1`, which `dungeon corpus build` writes. A seed gives the same tests in
    /// every release, and 0 gives the public ones.
    pub fn standard(seed: u64) -> Self {
        standard::set(seed)
    }

    /// The public standard set, and after it what that lacks. Later releases may add more.
    pub(crate) fn thorough() -> Self {
        let mut set = Self::standard(standard::DEFAULT_SEED);
        let extras = strong::leftover_tests(set.tests().count() + 1);
        set.groups[0].tests.extend(extras);
        set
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
