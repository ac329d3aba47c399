//! The points that a solution earns.

use super::Group;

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
        let earned =
            self.groups.iter().zip(self.groups_earning_points(passed)).filter(|&(_, clean)| clean);
        earned.filter_map(|(group, _)| group.points).sum()
    }

    /// For each group, whether its own tests have passed and those of the groups that it requires.
    pub(crate) fn groups_earning_points(&self, passed: &[bool]) -> Vec<bool> {
        let own: Vec<bool> = self.by_group(passed).map(|own| !own.contains(&false)).collect();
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
