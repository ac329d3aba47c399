//! A set's groups in the form that a judge can score.

use anyhow::{Result, ensure};

use super::problem::{Problem, TestCase};
use crate::authoring::test_set::Group;

/// Tests that earn their points together.
pub(super) struct Subtask<'a> {
    pub(super) group: &'a Group,
    /// Counted from 1.
    pub(super) number: usize,
    pub(super) points: u32,
    /// The numbers of the subtasks that must pass too.
    pub(super) requires: Vec<usize>,
    pub(super) cases: Vec<&'a TestCase>,
}

/// What a judge's subtasks can do. If a subtask cannot require a group, it gets that group's tests.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SubtaskSupport {
    Full,
    /// A subtask cannot require another.
    NoDependencies,
    /// A subtask cannot be worth 0 points, so such a group gets no subtask of its own.
    NoZeroPoints,
}

impl Problem {
    /// One for each group. Without points they only name the groups, and require nothing.
    pub(super) fn subtasks(&self, support: SubtaskSupport) -> Vec<Subtask<'_>> {
        let groups = &self.set.groups;
        let own_cases: Vec<&[TestCase]> = self.set.scoring().by_group(&self.cases).collect();
        let is_kept =
            |&at: &usize| support != SubtaskSupport::NoZeroPoints || groups[at].points != Some(0);
        let kept: Vec<usize> = (0..groups.len()).filter(is_kept).collect();
        let number_of = |at: usize| Some(kept.iter().position(|&other| other == at)? + 1);
        let subtask = |(number, &at): (usize, &usize)| {
            let group = &groups[at];
            let mut requires = Vec::new();
            let mut cases = Vec::new();
            for &other in group.requires.iter().filter(|_| self.has_points()) {
                match number_of(other).filter(|_| support != SubtaskSupport::NoDependencies) {
                    Some(number) => requires.push(number),
                    None => cases.extend(own_cases[other]),
                }
            }
            cases.extend(own_cases[at]);
            Subtask { group, number, points: group.points.unwrap_or(0), requires, cases }
        };
        (1..).zip(&kept).map(subtask).collect()
    }

    /// For a judge without dependencies. Fails if the repeated tests would be too large.
    pub(super) fn subtasks_with_repeats(&self) -> Result<Vec<Subtask<'_>>> {
        /// A little more than the largest plan has without any repeats.
        const MAX_MB: usize = 600;
        let subtasks = self.subtasks(SubtaskSupport::NoDependencies);
        let cases = subtasks.iter().flat_map(|subtask| &subtask.cases);
        let bytes: usize = cases.map(|case| case.input.len() + case.answers.len()).sum();
        ensure!(
            bytes <= MAX_MB * 1_000_000,
            "this format copies the tests of a required group into every group that requires it, \
             which would take over {MAX_MB} MB. Use fewer `requires`, or another format"
        );
        Ok(subtasks)
    }

    /// The subtasks of a problem with points. One without has a single subtask worth 100, of
    /// `cases`.
    pub(super) fn scored<'a>(
        &'a self,
        support: SubtaskSupport,
        cases: &'a [TestCase],
    ) -> Vec<Subtask<'a>> {
        if self.has_points() {
            return self.subtasks(support);
        }
        vec![Subtask {
            group: &self.set.groups[0],
            number: 1,
            points: self.set.scoring().total(),
            requires: Vec::new(),
            cases: cases.iter().collect(),
        }]
    }

    /// For a judge without subtasks of 0 points: a warning for each group that it will never run.
    pub(super) fn dropped_groups(&self, judge: &str) -> Vec<String> {
        let groups = &self.set.groups;
        let counts = |at: usize| {
            let has_points = |group: &&Group| group.points != Some(0);
            has_points(&&groups[at])
                || groups.iter().filter(has_points).any(|group| group.requires.contains(&at))
        };
        let line = |at: usize| {
            format!(
                "{judge} will not run the group \"{}\", because it does not allow subtasks with 0 points. \
                 Give the group points, or list it under `requires` in a group that has points",
                groups[at].name
            )
        };
        (0..groups.len()).filter(|&at| !counts(at)).map(line).collect()
    }
}

/// Such as `1, 2`.
pub(super) fn comma_separated(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<String>>().join(", ")
}
