//! Judges a solution on one file after another.

use std::fs;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::{Judgement, Rules};
use crate::language::Solution;
use crate::process::{Launcher, Limits};
use crate::text::dialect::Dialect;
use crate::{Answer, Dungeon, Solver, files};

/// In the runner's folder: the solution's input, and an empty folder for it to run in.
const INPUT: &str = "stdin";
const WORK: &str = "work";

pub(crate) struct Runner<'a> {
    pub(crate) solution: &'a Solution,
    /// Added to the solution's environment.
    pub(crate) variable: Option<(&'static str, String)>,
    pub(crate) rules: Rules,
    /// The solution's own, unless they have been changed. The output's is set for each file.
    pub(crate) limits: Limits,
    solver: Solver,
    // Dropped before the folder, so that nothing runs in it when it is removed.
    launcher: Launcher,
    folder: TempDir,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(solution: &'a Solution, rules: &Rules) -> Result<Self> {
        let folder = files::scratch()?;
        fs::create_dir(folder.path().join(WORK)).context("cannot make a temporary folder")?;
        let (solver, launcher) = (Solver::new(), Launcher::default());
        Ok(Self {
            solution,
            variable: None,
            rules: rules.clone(),
            limits: solution.limits(0),
            solver,
            launcher,
            folder,
        })
    }

    pub(crate) fn judge(&mut self, file: &[Dungeon]) -> Result<Judgement> {
        self.judge_until(file, &|| false)
    }

    /// Fails with [`Stopped`](crate::interrupt::Stopped) on Ctrl-C, or once `should_stop`.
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
        let input = self.folder.path().join(INPUT);
        // Writing over a file would make ext4 flush it to disk.
        let _ = fs::remove_file(&input);
        fs::write(&input, text)
            .with_context(|| format!("cannot write the solution's input {}", input.display()))?;
        let answers = self.solver.solve_all(file);
        let output = self.solution.limits(most_bytes(&self.rules.dialect, &answers)).output;
        let limits = Limits { output, ..self.limits };
        let mut command = self.solution.command(&self.folder.path().join(WORK));
        command.envs(self.variable.clone());
        let mut finished = self.launcher.run(&command, Some(&input), limits, should_stop)?;
        finished.stderr = self.solution.with_real_name(finished.stderr);
        let judgement = Judgement::new(finished, limits, &self.rules, &answers);
        log::debug!("{} on {} dungeon(s)", judgement.verdict, file.len());
        Ok(judgement)
    }

    /// Does some work with other rules or limits, and then puts the old ones back.
    pub(crate) fn for_a_while<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.rules.clone(), self.limits);
        let result = work(self);
        (self.rules, self.limits) = before;
        result
    }
}

/// No line is longer than that of a trap or of the greatest answer.
fn most_bytes(dialect: &Dialect, answers: &[Answer]) -> u64 {
    let greatest = Answer::from(answers.iter().filter_map(|answer| answer.minutes()).max());
    let longest = dialect.line(greatest).len().max(dialect.line(Answer::Trapped).len());
    (answers.len() * (longest + "\n".len())) as u64
}
