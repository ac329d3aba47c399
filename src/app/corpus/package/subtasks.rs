//! A set's groups in the form that a judge can score.

use anyhow::{Result, ensure};

use super::problem::{Case, Problem};
use crate::authoring::test_set::Group;

/// Tests that earn their points together.
pub(super) struct Subtask<'a> {
    pub(super) group: &'a Group,
    /// Counted from 1.
    pub(super) number: usize,
    pub(super) points: u32,
    /// The numbers of the subtasks that must pass too.
    pub(super) requires: Vec<usize>,
    pub(super) cases: Vec<&'a Case>,
}

/// What a judge lacks. Where a subtask cannot require a group, it gets that group's tests as well.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lacks {
    Nothing,
    Dependencies,
    /// A subtask that is worth nothing. Such a group is left out.
    FreeSubtasks,
}

impl Problem {
    /// One for each group. Without points they only name the groups, and require nothing.
    pub(super) fn subtasks(&self, lacks: Lacks) -> Vec<Subtask<'_>> {
        let groups = &self.set.groups;
        let own_cases: Vec<&[Case]> = self.set.scoring().by_group(&self.cases).collect();
        let is_kept = |&at: &usize| lacks != Lacks::FreeSubtasks || groups[at].points != Some(0);
        let kept: Vec<usize> = (0..groups.len()).filter(is_kept).collect();
        let number_of = |at: usize| Some(kept.iter().position(|&other| other == at)? + 1);
        let subtask = |(number, &at): (usize, &usize)| {
            let (group, mut requires, mut cases) = (&groups[at], Vec::new(), Vec::new());
            for &other in group.requires.iter().filter(|_| self.has_points()) {
                match number_of(other).filter(|_| lacks != Lacks::Dependencies) {
                    Some(number) => requires.push(number),
                    None => cases.extend(own_cases[other]),
                }
            }
            cases.extend(own_cases[at]);
            Subtask { group, number, points: group.points.unwrap_or(0), requires, cases }
        };
        (1..).zip(&kept).map(subtask).collect()
    }

    /// For a judge that lacks dependencies. It fails if repeating the tests would take too much room.
    pub(super) fn subtasks_with_repeats(&self) -> Result<Vec<Subtask<'_>>> {
        /// A little more than the largest plan has without any repeats.
        const MOST_MB: usize = 600;
        let subtasks = self.subtasks(Lacks::Dependencies);
        let cases = subtasks.iter().flat_map(|subtask| &subtask.cases);
        let bytes: usize = cases.map(|case| case.input.len() + case.answers.len()).sum();
        ensure!(
            bytes <= MOST_MB * 1_000_000,
            "this format repeats the tests of each group that another requires, which would take over \
             {MOST_MB} MB. Use fewer `requires`, or another format"
        );
        Ok(subtasks)
    }

    /// The subtasks of a problem with points. One without has a single subtask worth 100, of `cases`.
    pub(super) fn scored<'a>(&'a self, lacks: Lacks, cases: &'a [Case]) -> Vec<Subtask<'a>> {
        if self.has_points() {
            return self.subtasks(lacks);
        }
        let (group, points) = (&self.set.groups[0], self.set.scoring().total());
        vec![Subtask {
            group,
            number: 1,
            points,
            requires: Vec::new(),
            cases: cases.iter().collect(),
        }]
    }

    /// For a judge that lacks free subtasks: a line for each group that then has no effect.
    pub(super) fn dropped_groups(&self, judge: &str) -> Vec<String> {
        let groups = &self.set.groups;
        let counts = |at: usize| {
            let is_paid = |group: &&Group| group.points != Some(0);
            is_paid(&&groups[at])
                || groups.iter().filter(is_paid).any(|group| group.requires.contains(&at))
        };
        let line = |at: usize| {
            format!(
                "{judge} has no subtask without points, so it will not run the group \"{}\"",
                groups[at].name
            )
        };
        (0..groups.len()).filter(|&at| !counts(at)).map(line).collect()
    }
}

/// Such as `1, 2`.
pub(super) fn listed(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<String>>().join(", ")
}
