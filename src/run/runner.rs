//! Judges a solution on one file after another, through a supervisor.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use tempfile::TempDir;

use super::supervisor::{self, ERRORS, ERRORS_KEPT, INPUT, OUTPUT, Request};
use super::verdict::Usage;
use super::{Judgement, Limits, Solution, family};
use crate::{Dungeon, Solver, interrupt, to_text};

pub(crate) struct Runner<'a> {
    solution: &'a Solution,
    pub(crate) limits: Limits,
    solver: Solver,
    supervisor: Child,
    replies: Receiver<String>,
    folder: TempDir,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(solution: &'a Solution) -> Result<Self> {
        let folder = super::solution::scratch()?;
        fs::create_dir(folder.path().join("work"))?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(supervisor::FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut supervisor =
            family::detach(&mut command).spawn().context("cannot start a supervisor")?;
        let stdout =
            BufReader::new(supervisor.stdout.take().context("the supervisor has no stdout")?);
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self {
            solution,
            limits: solution.limits,
            solver: Solver::new(),
            supervisor,
            replies,
            folder,
        })
    }

    pub(crate) fn judge(&mut self, file: &[Dungeon]) -> Result<Judgement> {
        self.judge_unless(file, &|| false)
    }

    /// Fails at once on Ctrl-C or when `is_cancelled`. The runner is of no more use after that.
    pub(crate) fn judge_unless(
        &mut self,
        file: &[Dungeon],
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Judgement> {
        interrupt::check()?;
        self.send(file).map_err(|error| anyhow!("cannot run the solution: {error:#}"))?;
        let answers = self.solver.solve_all(file);
        let reply = loop {
            match self.replies.recv_timeout(Duration::from_millis(10)) {
                Ok(reply) => break reply,
                Err(_) if interrupt::requested() || is_cancelled() => bail!("interrupted"),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => bail!("the solution's supervisor has died"),
            }
        };
        let usage =
            serde_json::from_str::<Result<Usage, String>>(&reply)?.map_err(anyhow::Error::msg)?;
        let stdout = self.read(OUTPUT, self.limits.output)?;
        let stderr = String::from_utf8_lossy(&self.read(ERRORS, ERRORS_KEPT)?).into_owned();
        Ok(Judgement::new(usage, self.limits, stdout, stderr, &answers))
    }

    fn send(&mut self, file: &[Dungeon]) -> Result<()> {
        // Writing over a file would make ext4 flush it to disk.
        let input = self.folder.path().join(INPUT);
        let _ = fs::remove_file(&input);
        fs::write(input, to_text(file))?;
        let request = Request {
            command: self.solution.command.clone(),
            working_folder: if self.solution.runs_here {
                ".".into()
            } else {
                self.folder.path().join("work").into()
            },
            streams: self.folder.path().into(),
            limits: self.limits,
        };
        let stdin = self.supervisor.stdin.as_mut().context("the supervisor has no stdin")?;
        Ok(stdin.write_all((serde_json::to_string(&request)? + "\n").as_bytes())?)
    }

    fn read(&self, stream: &str, most: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(self.folder.path().join(stream))?.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

impl Drop for Runner<'_> {
    /// Waiting closes the supervisor's stdin, upon which it ends the solution and itself.
    fn drop(&mut self) {
        let _ = self.supervisor.wait();
    }
}
