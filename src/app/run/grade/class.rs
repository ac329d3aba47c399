//! Grades many solutions in parallel.

use std::sync::Mutex;

use anyhow::Result;
use rayon::prelude::*;

use super::grader::{Grader, TestResults, judge_test};
use super::judgement::Judgement;
use super::runner::Runner;
use crate::TestSet;
use crate::app::io::interrupt;
use crate::app::run::language::{CompileError, Solution};

pub(crate) enum Grade {
    Judged(TestResults),
    /// `summary` is the one line of `message` that best says what is wrong.
    CompileError {
        message: String,
        summary: String,
    },
    /// The solution is not at fault. The text gives the reason.
    NotJudged(String),
}

impl Grade {
    /// Only a compile error costs points. Any other error is a failure of this machine.
    pub(crate) fn from_error(error: &anyhow::Error) -> Self {
        let message = format!("{error:#}");
        match error.downcast_ref::<CompileError>() {
            Some(error) => Self::CompileError { message, summary: error.summary().into() },
            None => Self::NotJudged(message),
        }
    }

    /// `None` for a solution that has not been judged, which is not the same as 0.
    pub(crate) fn score(&self, set: &TestSet) -> Option<u32> {
        match self {
            Self::Judged(results) => Some(results.score(set)),
            Self::CompileError { .. } => Some(0),
            Self::NotJudged(_) => None,
        }
    }
}

/// Builds and judges each submission, `jobs` at a time. `on_done` is called after each one.
pub(crate) fn grade_all<T: Sync>(
    submissions: &[T],
    build: impl Fn(&T) -> Result<Solution> + Sync,
    grader: &Grader,
    jobs: usize,
    on_done: impl FnMut() + Send,
) -> Result<Vec<Grade>> {
    let threads = jobs.min(submissions.len());
    let on_done = Mutex::new(on_done);
    let judge = |submission: &T| {
        interrupt::check()?;
        let solution = build(submission)?;
        let results = grader.run_tests(&solution, |_| {})?;
        let needs_timing_again =
            threads > 1 && results.judgements.iter().any(Judgement::is_too_slow);
        anyhow::Ok((results, needs_timing_again.then_some(solution)))
    };
    let first_runs: Vec<_> =
        rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(|| {
            // One at a time, so that no submission waits behind a slow one while a thread is idle.
            let runs = submissions.par_iter().with_max_len(1).map(judge);
            runs.inspect(|_| on_done.lock().expect("no thread panics")()).collect()
        });

    let finish = |first_run: Result<(TestResults, Option<Solution>)>| {
        let (mut results, slow_solution) = first_run?;
        if let Some(solution) = slow_solution {
            time_again(&solution, grader, &mut results.judgements)?;
        }
        Ok(Grade::Judged(results))
    };
    let grades = first_runs.into_iter().map(finish);
    let grades =
        grades.map(|grade| grade.unwrap_or_else(|error| Grade::from_error(&error))).collect();
    interrupt::check()?;
    Ok(grades)
}

/// CPU time grows when cores share caches, so a test that was too slow is run again with nothing
/// else running. Once a group has failed for certain, its other tests are not run again.
fn time_again(solution: &Solution, grader: &Grader, judgements: &mut [Judgement]) -> Result<()> {
    let set = &grader.set;
    let mut runner = Runner::new(solution, &grader.rules)?;
    let mut tests = set.tests();
    let mut rest = judgements;
    let group_sizes = set.groups.iter().map(|group| group.tests.len());
    for size in [set.samples().len()].into_iter().chain(group_sizes) {
        let group = rest.split_off_mut(..size).expect("each test has a judgement");
        let mut has_failed =
            group.iter().any(|judgement| !judgement.is_accepted() && !judgement.is_too_slow());
        for (judgement, test) in group.iter_mut().zip(&mut tests) {
            if judgement.is_too_slow() && !has_failed {
                *judgement = judge_test(&mut runner, &grader.test_files.open(test)?)?;
                has_failed = !judgement.is_accepted();
            }
        }
    }
    Ok(())
}
