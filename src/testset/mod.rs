//! Sets of tests. Whatever makes tests makes a [`TestSet`], and whatever exports, audits or runs
//! them takes one.

pub(crate) mod standard;
mod test;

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

/// Tests that a solution passes or fails together.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub(crate) tests: Vec<Test>,
}

impl Group {
    pub(crate) fn of(tests: Vec<Test>) -> Self {
        Self { tests }
    }
}

impl TestSet {
    /// The set `standard-1`, which `dungeon corpus build` writes. A seed gives the same tests in
    /// every release, and 0 gives the public ones.
    pub fn standard(seed: u64) -> Self {
        standard::set(seed)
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
