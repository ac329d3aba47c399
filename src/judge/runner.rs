//! Judges a solution on one file after another.

use std::fs;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::Judgement;
use crate::language::Solution;
use crate::process::{Launcher, Limits};
use crate::{Answer, Dungeon, Solver, files, to_text};

/// In the runner's folder: the solution's input, and an empty folder for it to run in.
const INPUT: &str = "stdin";
const WORK: &str = "work";

pub(crate) struct Runner<'a> {
    solution: &'a Solution,
    /// Changes the solution's limits.
    pub(crate) adjust: fn(Limits) -> Limits,
    solver: Solver,
    // Dropped before the folder, so that nothing runs in it when it is removed.
    launcher: Launcher,
    folder: TempDir,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(solution: &'a Solution) -> Result<Self> {
        let folder = files::scratch()?;
        fs::create_dir(folder.path().join(WORK)).context("cannot make a temporary folder")?;
        let (solver, launcher) = (Solver::new(), Launcher::default());
        Ok(Self { solution, adjust: std::convert::identity, solver, launcher, folder })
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
        let input = self.folder.path().join(INPUT);
        // Writing over a file would make ext4 flush it to disk.
        let _ = fs::remove_file(&input);
        fs::write(&input, to_text(file))
            .with_context(|| format!("cannot write the solution's input {}", input.display()))?;
        let answers = self.solver.solve_all(file);
        let limits = (self.adjust)(self.solution.limits(most_bytes(&answers)));
        let command = self.solution.command(&self.folder.path().join(WORK));
        let mut finished = self.launcher.run(&command, Some(&input), limits, should_stop)?;
        finished.stderr = self.solution.with_real_name(finished.stderr);
        let judgement = Judgement::new(finished, limits, &answers);
        log::debug!("{} on {} dungeon(s)", judgement.verdict, file.len());
        Ok(judgement)
    }
}

/// No line is longer than that of the greatest answer.
fn most_bytes(answers: &[Answer]) -> u64 {
    let greatest = Answer::from(answers.iter().filter_map(|answer| answer.minutes()).max());
    (answers.len() * format!("{greatest}\n").len()) as u64
}
