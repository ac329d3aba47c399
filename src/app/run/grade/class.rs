//! Many solutions on many tests, on all cores.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use super::grader::judge_test;
use super::{Grader, Judgement, Marks, Runner};
use crate::Verdict;
use crate::app::io::interrupt;
use crate::app::run::language::{DoesNotBuild, Solution};

pub(crate) enum Grade {
    Judged(Marks),
    /// With the compiler's words.
    DoesNotBuild(String),
    /// Through no fault of the solution's, for this reason.
    NotJudged(String),
}

impl Grade {
    /// Only a compile error costs points. Any other error is a failure of this machine.
    pub(crate) fn from_error(error: &anyhow::Error) -> Self {
        let message = format!("{error:#}");
        if error.is::<DoesNotBuild>() {
            Self::DoesNotBuild(message)
        } else {
            Self::NotJudged(message)
        }
    }
}

/// Builds and judges `count` solutions, `jobs` at a time. `on_done` is told how many have been.
pub(crate) fn grade(
    count: usize,
    build: &(dyn Fn(usize) -> Result<Solution> + Sync),
    grader: &Grader,
    jobs: usize,
    mut on_done: impl FnMut(usize),
) -> Result<Vec<Grade>> {
    let next = &AtomicUsize::new(0);
    let mut results: Vec<(usize, Result<Marked>)> = Vec::new();
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for sender in vec![sender; jobs.min(count)] {
            scope.spawn(move || {
                let places = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                for place in places.take_while(|&place| place < count && !interrupt::requested()) {
                    let _ =
                        sender.send((place, build(place).and_then(|built| mark(built, grader))));
                }
            });
        }
        for result in finished {
            results.push(result);
            on_done(results.len());
        }
    });
    results.sort_by_key(|&(place, _)| place);

    let was_crowded = jobs.min(count) > 1;
    let settle = |(_, result): (usize, Result<Marked>)| {
        let marks = result.and_then(|Marked { mut marks, slow }| {
            if let Some(solution) = slow.filter(|_| was_crowded) {
                time_again(&solution, grader, &mut marks.judgements)?;
            }
            Ok(marks)
        });
        marks.map_or_else(|error| Grade::from_error(&error), Grade::Judged)
    };
    let grades = results.into_iter().map(settle).collect();
    interrupt::check()?;
    Ok(grades)
}

struct Marked {
    marks: Marks,
    /// The solution, which is kept if it may have to be timed again.
    slow: Option<Solution>,
}

fn mark(solution: Solution, grader: &Grader) -> Result<Marked> {
    let marks = grader.mark(&solution, |_| {})?;
    Ok(Marked { slow: marks.judgements.iter().any(is_slow).then_some(solution), marks })
}

fn is_slow(judgement: &Judgement) -> bool {
    judgement.verdict == Verdict::TimeLimit && !judgement.usage.has_hung
}

/// CPU time grows when cores share caches, so no score is lost to a time limit before that has been
/// broken with nothing else running. One test that is still too slow settles its group.
fn time_again(solution: &Solution, grader: &Grader, judgements: &mut [Judgement]) -> Result<()> {
    let (set, mut runner) = (&grader.set, Runner::new(solution, &grader.rules)?);
    let (mut tests, mut rest) = (set.tests(), judgements);
    let group_sizes = set.groups.iter().map(|group| group.tests.len());
    for size in [set.samples().len()].into_iter().chain(group_sizes) {
        let group = rest.split_off_mut(..size).expect("each test has a judgement");
        let mut is_lost =
            group.iter().any(|judgement| !judgement.is_accepted() && !is_slow(judgement));
        for (judgement, test) in group.iter_mut().zip(&mut tests) {
            if is_slow(judgement) && !is_lost {
                *judgement = judge_test(&mut runner, &grader.test_files.open(test)?)?;
                is_lost = !judgement.is_accepted();
            }
        }
    }
    Ok(())
}
