//! Sends commands to a supervisor process, and collects what they print.

use std::collections::VecDeque;
use std::io::{BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::protocol::{Channel, Request, RunError, read_frame};
use super::sandbox::Sandbox;
use super::usage::{Limits, Usage};
use super::{process_tree, supervisor};
use crate::app::io::escape;
use crate::app::io::interrupt::{self, Stopped};

/// How much is kept of each end of stderr. A compiler's cause comes first and a traceback last,
/// and Java's 1,024 frames fit.
const STDERR_KEPT: usize = 64 << 10;
/// How soon a request to stop is seen.
const POLL: Duration = Duration::from_millis(10);

/// Runs one command at a time.
#[derive(Default)]
pub(crate) struct Launcher {
    /// Started when first needed, and again for another sandbox or after a run that was given up.
    supervisor: Option<Supervisor>,
}

pub(crate) struct Finished {
    pub(crate) usage: Usage,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: String,
}

impl Launcher {
    /// Fails with [`Stopped`] on Ctrl-C or once `should_stop`, and with a [`RunError`] if the run has
    /// no result. Either way its processes have ended.
    pub(crate) fn run(
        &mut self,
        command: &Command,
        stdin: Option<&Path>,
        limits: Limits,
        sandbox: Option<&Sandbox>,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Finished> {
        interrupt::catch();
        let mut supervisor = match self.supervisor.take() {
            Some(supervisor) if supervisor.sandbox.as_ref() == sandbox => supervisor,
            _ => Supervisor::start(sandbox)?,
        };
        log::debug!("running {}", command_line(command, stdin));
        let request = Request::new(command, stdin, limits, sandbox);
        let result = supervisor.ask(&request, &|| interrupt::requested() || should_stop());
        let program = command.get_program().display();
        match &result {
            Ok(finished) => {
                log::debug!("{program} ended: {}", finished.usage);
                self.supervisor = Some(supervisor);
            }
            Err(error) => log::debug!("{program} has no result: {error:#}"),
        }
        result
    }
}

fn command_line(command: &Command, stdin: Option<&Path>) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let redirection = stdin.map(|file| format!("< {}", escape::shell_path(file)));
    words.map(escape::shell_word).chain(redirection).collect::<Vec<String>>().join(" ")
}

struct Supervisor {
    process: Child,
    /// It cannot leave the sandbox of its first run.
    sandbox: Option<Sandbox>,
    replies: Receiver<Result<Finished, RunError>>,
}

impl Supervisor {
    fn start(sandbox: Option<&Sandbox>) -> Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(supervisor::FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = process_tree::detach(&mut command)
            .spawn()
            .context("cannot start the second dungeon process that runs solutions")?;
        let mut frames = BufReader::new(process.stdout.take().expect("it is a pipe"));
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            std::iter::from_fn(|| collect(&mut frames))
                .try_for_each(|reply| sender.send(reply).ok())
        });
        Ok(Self { process, sandbox: sandbox.cloned(), replies })
    }

    fn ask(&mut self, request: &Request, should_stop: &dyn Fn() -> bool) -> Result<Finished> {
        const SUPERVISOR_GONE: &str =
            "the second dungeon process that runs solutions ended unexpectedly. Try again";
        let line = serde_json::to_string(request)? + "\n";
        let stdin = self.process.stdin.as_mut().expect("it is a pipe");
        // As a closed pipe, this error would be taken for the quiet end of our own output.
        if stdin.write_all(line.as_bytes()).is_err() {
            bail!(SUPERVISOR_GONE);
        }
        while !should_stop() {
            match self.replies.recv_timeout(POLL) {
                // The signal that stops us may have reached the program too.
                Ok(_) if interrupt::requested() => break,
                Ok(reply) => return Ok(reply?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => bail!(SUPERVISOR_GONE),
            }
        }
        Err(Stopped.into())
    }
}

impl Drop for Supervisor {
    /// Waiting closes its stdin, upon which it ends the program and itself.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}

/// Reads the frames of one run, or returns `None` if the supervisor has gone.
fn collect(frames: &mut impl Read) -> Option<Result<Finished, RunError>> {
    let mut stdout = Vec::new();
    let mut stderr = HeadAndTail::default();
    loop {
        match read_frame(frames).ok()? {
            (Channel::Stdout, bytes) => stdout.extend(bytes),
            (Channel::Stderr, bytes) => stderr.add(&bytes),
            (Channel::Result, json) => {
                let result: Result<Usage, RunError> = serde_json::from_slice(&json).ok()?;
                return Some(result.map(|usage| Finished { usage, stdout, stderr: stderr.text() }));
            }
        }
    }
}

/// The beginning and the end of a stream.
#[derive(Default)]
struct HeadAndTail {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    left_out: usize,
}

impl HeadAndTail {
    fn add(&mut self, bytes: &[u8]) {
        let (first, rest) = bytes.split_at(bytes.len().min(STDERR_KEPT - self.head.len()));
        self.head.extend(first);
        self.tail.extend(rest);
        let excess = self.tail.len().saturating_sub(STDERR_KEPT);
        self.tail.drain(..excess);
        self.left_out += excess;
    }

    fn text(mut self) -> String {
        if self.left_out > 0 {
            self.head.extend(format!("\n[{} bytes left out]\n", self.left_out).bytes());
        }
        self.head.extend(self.tail);
        String::from_utf8_lossy(&self.head).into_owned()
    }
}
