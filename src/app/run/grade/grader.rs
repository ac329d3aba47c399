//! One solution on many tests.

use anyhow::Result;

use super::layouts::{Trial, try_layouts};
use super::{Judgement, Rules, Runner, TestFiles, other_dialect};
use crate::app::io::interrupt;
use crate::app::run::language::Solution;
use crate::dungeon::cells_in;
use crate::{Dungeon, Test, TestSet};

/// `--layouts` rewrites this many of the tests that have passed, each of at most this many cells.
const LAYOUT_TESTS: usize = 8;
const LAYOUT_CELLS: usize = 100_000;

/// What every solution is put through.
pub(crate) struct Grader {
    /// A test has its dungeons only once `test_files` has opened it.
    pub(crate) set: TestSet,
    pub(crate) test_files: TestFiles,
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

impl Grader {
    /// `on_test` is called before each test.
    pub(crate) fn mark(
        &self,
        solution: &Solution,
        mut on_test: impl FnMut(&Test),
    ) -> Result<Marks> {
        let mut runner = Runner::new(solution, &self.rules)?;
        let mut judgements: Vec<Judgement> = Vec::new();
        let mut small: Vec<Test> = Vec::new();
        for test in self.set.tests() {
            on_test(test);
            let test = self.test_files.open(test)?;
            let judgement = judge_test(&mut runner, &test)?;
            if judgement.is_accepted()
                && small.len() < LAYOUT_TESTS
                && cells_in(test.dungeons()) <= LAYOUT_CELLS
            {
                small.push(test);
            }
            judgements.push(judgement);
        }
        // A solution for another dialect fails most tests, so the others are spared the trials.
        let passed = judgements.iter().filter(|judgement| judgement.is_accepted()).count();
        let fails_most = 2 * passed < judgements.len();
        let other_dialect = if fails_most { other_dialect(&mut runner, None)? } else { None };
        let small: Vec<&[Dungeon]> = small.iter().map(Test::dungeons).collect();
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
