//! One solution on many tests.

use anyhow::Result;

use super::layouts::{Trial, try_layouts};
use super::{Judgement, Rules, Runner, other_dialect};
use crate::dungeon::cells_in;
use crate::language::Solution;
use crate::{Dungeon, Test, TestSet, interrupt};

/// `--layouts` rewrites this many of the tests that have passed, each of at most this many cells.
const LAYOUT_TESTS: usize = 8;
const LAYOUT_CELLS: usize = 100_000;

/// What every solution is put through.
pub(crate) struct Exam {
    pub(crate) set: TestSet,
    pub(crate) rules: Rules,
    pub(crate) tries_layouts: bool,
}

pub(crate) struct Marks {
    /// One for each test, without the output.
    pub(crate) judgements: Vec<Judgement>,
    /// A dialect that it seems to be written for.
    pub(crate) other_dialect: Option<&'static str>,
    pub(crate) layouts: Option<Vec<Trial>>,
}

impl Exam {
    /// `on_test` is called before each test.
    pub(crate) fn mark(
        &self,
        solution: &Solution,
        mut on_test: impl FnMut(&Test),
    ) -> Result<Marks> {
        let mut runner = Runner::new(solution, &self.rules)?;
        let mut judgements: Vec<Judgement> = Vec::new();
        for test in self.set.tests() {
            on_test(test);
            judgements.push(judge_test(&mut runner, test)?);
        }
        let passed =
            self.set.tests().zip(&judgements).filter(|(_, judgement)| judgement.is_accepted());
        let passed: Vec<&[Dungeon]> = passed.map(|(test, _)| test.dungeons()).collect();
        // A solution for another dialect fails most tests, so the others are spared the trials.
        let fails_most = 2 * passed.len() < judgements.len();
        let other_dialect = if fails_most { other_dialect(&mut runner, None)? } else { None };
        let is_small = |file: &&[Dungeon]| cells_in(file) <= LAYOUT_CELLS;
        let small: Vec<&[Dungeon]> =
            passed.into_iter().filter(is_small).take(LAYOUT_TESTS).collect();
        let layouts = self.tries_layouts.then(|| try_layouts(&mut runner, &small)).transpose()?;
        interrupt::check()?;
        Ok(Marks { judgements, other_dialect, layouts })
    }
}

pub(super) fn judge_test(runner: &mut Runner<'_>, test: &Test) -> Result<Judgement> {
    let judgement = match &test.as_saved {
        Some(bytes) => runner.judge_text(bytes, test.dungeons(), &|| false),
        None => runner.judge(test.dungeons()),
    };
    judgement.map(Judgement::in_brief)
}
