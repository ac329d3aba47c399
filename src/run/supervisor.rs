//! A second, small copy of `dungeon` that runs the solution for a [`Runner`](super::Runner).
//!
//! It exists for two reasons. A child's peak memory starts at its parent's, so the parent must be
//! small. And when its stdin closes it ends the solution, however `dungeon` itself has died.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use wait4::{ResUse, Wait4};

use super::family::{self, Family};
use super::verdict::{Limits, Usage};
use crate::interrupt;

/// As the only argument, makes `dungeon` a supervisor.
pub(crate) const FLAG: &str = "--internal-supervisor";

pub(super) const INPUT: &str = "stdin";
pub(super) const OUTPUT: &str = "stdout";
pub(super) const ERRORS: &str = "stderr";
/// How much of the solution's stderr is kept.
pub(super) const ERRORS_KEPT: u64 = 64 << 10;
const POLL: Duration = Duration::from_millis(10);

/// One line of JSON on stdin. The reply is one line with a `Result<Usage, String>`.
#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub(super) command: Vec<OsString>,
    pub(super) working_folder: OsString,
    /// Holds the three streams. They are files, so that no side can block the other.
    pub(super) streams: OsString,
    pub(super) limits: Limits,
}

enum Event {
    Request(String),
    Closed,
    Exited(io::Result<ResUse>),
}

pub(crate) fn serve() -> Result<()> {
    interrupt::catch();
    family::prepare();
    let (sender, events) = mpsc::channel();
    let from_stdin = sender.clone();
    thread::spawn(move || {
        let requests = io::stdin().lines().map_while(Result::ok).map(Event::Request);
        requests.chain([Event::Closed]).try_for_each(|event| from_stdin.send(event))
    });
    while let Event::Request(line) = events.recv()? {
        let reply = run(&serde_json::from_str(&line)?, &sender, &events).transpose();
        let Some(reply) = reply else { break };
        let reply: Result<Usage, String> = reply.map_err(|error| format!("{error:#}"));
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(())
}

/// Returns `None` if nobody wants the result any more.
fn run(
    request: &Request,
    sender: &Sender<Event>,
    events: &Receiver<Event>,
) -> Result<Option<Usage>> {
    let streams = PathBuf::from(&request.streams);
    let (output, errors) = (fresh(&streams.join(OUTPUT))?, fresh(&streams.join(ERRORS))?);
    let [program, args @ ..] = &request.command[..] else { bail!("the command is empty") };
    let mut command = Command::new(program);
    command.args(args).current_dir(&request.working_folder).stdin(File::open(streams.join(INPUT))?);
    command.stdout(output.try_clone()?).stderr(Stdio::from(errors.try_clone()?));
    // Judges do not mind leaks.
    command.env("ASAN_OPTIONS", "detect_leaks=0");
    let (mut child, family) = Family::spawn(&mut command)
        .with_context(|| format!("cannot start {}", program.display()))?;
    let sender = sender.clone();
    thread::spawn(move || sender.send(Event::Exited(child.wait4())));

    let deadline = Instant::now() + 2 * request.limits.time + Duration::from_secs(1);
    let (mut usage, mut is_wanted) = (Usage::default(), true);
    let ResUse { status, rusage } = loop {
        match events.recv_timeout(POLL) {
            Ok(Event::Exited(result)) => break result?,
            Ok(_) => is_wanted = false,
            Err(_) => is_wanted &= !interrupt::requested(),
        }
        let (cpu, memory) = family.usage();
        (usage.cpu, usage.memory) = (usage.cpu.max(cpu), usage.memory.max(memory));
        usage.output = output.metadata().map_or(0, |file| file.len());
        usage.hung =
            usage.limit_broken(request.limits).is_none() && Instant::now() > deadline || usage.hung;
        if errors.metadata().is_ok_and(|file| file.len() > ERRORS_KEPT) {
            let _ = File::options()
                .write(true)
                .open(streams.join(ERRORS))
                .and_then(|file| file.set_len(ERRORS_KEPT));
        }
        if !is_wanted || usage.limit_broken(request.limits).is_some() {
            family.kill();
        }
    };
    family.bury();
    usage.cpu = usage.cpu.max(rusage.utime + rusage.stime);
    usage.memory = usage.memory.max(rusage.maxrss);
    usage.hung &= usage.cpu <= request.limits.time;
    usage.output = output.metadata()?.len();
    usage.crash = (!status.success()).then(|| status.to_string());
    Ok(is_wanted.then_some(usage))
}

/// A new, empty file that is only appended to, so that cutting it short leaves no hole.
fn fresh(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path);
    File::options().append(true).create_new(true).open(path)
}
