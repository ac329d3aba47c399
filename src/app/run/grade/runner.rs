//! Judges a solution on one file after another.

use anyhow::Result;

use super::compare::Rules;
use super::judgement::Judgement;
use crate::app::run::language::{Executor, Solution, machine_check};
use crate::app::run::process::Limits;
use crate::text::dialect::Dialect;
use crate::{Answer, Dungeon, Solver, Verdict};

/// The default time limits were chosen for files of up to this many dungeons.
const USUAL_DUNGEONS: usize = 2500;

pub(crate) struct Runner<'a> {
    pub(crate) solution: &'a Solution,
    /// Added to the solution's environment.
    pub(crate) variable: Option<(&'static str, String)>,
    pub(crate) rules: Rules,
    /// The solution's own, unless they have been changed. The output's is set for each file.
    pub(crate) limits: Limits,
    solver: Solver,
    executor: Executor<'a>,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(solution: &'a Solution, rules: &Rules) -> Result<Self> {
        Ok(Self {
            solution,
            variable: None,
            rules: rules.clone(),
            limits: solution.limits(0),
            solver: Solver::new(),
            executor: Executor::new(solution)?,
        })
    }

    pub(crate) fn judge(&mut self, file: &[Dungeon]) -> Result<Judgement> {
        self.judge_until(file, &|| false)
    }

    /// Fails with [`Stopped`](crate::app::io::interrupt::Stopped) on Ctrl-C, or once `should_stop`.
    pub(crate) fn judge_until(
        &mut self,
        file: &[Dungeon],
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Judgement> {
        self.judge_text(self.rules.dialect.file(file).as_bytes(), file, should_stop)
    }

    /// The same, where the solution is given `text` for these dungeons.
    pub(crate) fn judge_text(
        &mut self,
        text: &[u8],
        file: &[Dungeon],
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Judgement> {
        let judgement = self.run(text, file, should_stop)?;
        let has_default_limit = self.solution.has_default_time_limit()
            && self.limits.time >= self.solution.limits(0).time;
        if !judgement.is_too_slow() || !has_default_limit || file.len() <= USUAL_DUNGEONS {
            return Ok(judgement);
        }
        // A correct solution may clear large arrays for each dungeon, and no judge's file has so many.
        // If it is quick enough on the first ones, it gets twice the time that this pace calls for.
        let start = &file[..USUAL_DUNGEONS];
        let trial = self.run(self.rules.dialect.file(start).as_bytes(), start, should_stop)?;
        let allowed = 2 * trial.usage.cpu * file.len().div_ceil(USUAL_DUNGEONS) as u32;
        if trial.verdict == Verdict::TimeLimit || allowed <= self.limits.time {
            return Ok(judgement);
        }
        self.with_temporary_settings(|runner| {
            runner.limits.time = allowed;
            runner.run(text, file, should_stop)
        })
    }

    fn run(
        &mut self,
        text: &[u8],
        file: &[Dungeon],
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Judgement> {
        let answers = self.solver.solve_all(file);
        let output = self.solution.limits(most_output_bytes(&self.rules.dialect, &answers)).output;
        let limits = Limits { output, ..self.limits };
        let finished = self.executor.run(text, limits, self.variable.clone(), should_stop)?;
        if finished.usage.crash.is_some() && finished.usage.exceeded_limit(limits).is_none() {
            machine_check::after_crash(self.solution)?;
        }
        let judgement = Judgement::new(finished, limits, &self.rules, &answers);
        log::debug!("verdict: {}, dungeons in the file: {}", judgement.verdict, file.len());
        Ok(judgement)
    }

    /// Does some work with other rules or limits, and then puts the old ones back.
    pub(crate) fn with_temporary_settings<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.rules.clone(), self.limits);
        let result = work(self);
        (self.rules, self.limits) = before;
        result
    }
}

/// An upper bound on the expected output. The longest line is "Trapped!" or the greatest answer.
fn most_output_bytes(dialect: &Dialect, answers: &[Answer]) -> u64 {
    let greatest = Answer::from(answers.iter().filter_map(|answer| answer.minutes()).max());
    let longest = dialect.line(greatest).len().max(dialect.line(Answer::Trapped).len());
    (answers.len() * (longest + "\n".len())) as u64
}
