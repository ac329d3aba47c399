//! A second, small copy of `dungeon` that runs programs for a [`Launcher`](super::Launcher).
//!
//! It passes their output on as it comes and keeps none: a child's peak memory starts at its
//! parent's, so the parent must stay small. When its stdin closes it ends the program, however
//! `dungeon` itself has died.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use wait4::{ResUse, Wait4};
use walkdir::WalkDir;

use super::process_tree::{self, ProcessTree};
use super::protocol::{Channel, Request, RunError, write_frame};
use super::sandbox::{Enforcer, Sandbox};
use super::usage::{MOST_TASKS, SOLUTION_FILE_BYTES, SandboxLimit, Usage};
use super::usage_tracker::UsageTracker;
use crate::app::io::interrupt;

/// As the only argument, makes `dungeon` a supervisor.
pub(crate) const FLAG: &str = "--internal-supervisor";

const POLL: Duration = Duration::from_millis(10);
/// What a pipe holds on Linux.
const CHUNK: usize = 64 << 10;
/// How long an ended program's pipes may stay open and silent. Only a process that we could not
/// end holds them that long.
const PIPE_CLOSE_TIMEOUT: Duration = Duration::from_secs(10);

enum Event {
    Printed(Channel, Vec<u8>),
    Exited(io::Result<ResUse>),
}

pub(crate) fn serve() -> Result<()> {
    // A signal sent to every `dungeon` must not end us before our program. The launcher gets it
    // too, and closes our stdin.
    interrupt::catch();
    process_tree::prepare();
    let (sender, requests) = mpsc::channel::<String>();
    let listener = thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let mut replies = BufWriter::new(io::stdout().lock());
    // All the requests to one supervisor have the same sandbox.
    let mut enforcer: Option<Enforcer> = None;
    for line in requests {
        let request: Request = serde_json::from_str(&line)?;
        let result = prepare_sandbox(&request, &mut enforcer).and_then(|()| {
            run(&request, enforcer.as_ref(), &mut replies, &|| listener.is_finished())
        });
        write_frame(&mut replies, Channel::Result, &serde_json::to_vec(&result)?)?;
        replies.flush()?;
    }
    Ok(())
}

fn prepare_sandbox(request: &Request, enforcer: &mut Option<Enforcer>) -> Result<(), RunError> {
    if enforcer.is_none() {
        let prepared = request.sandbox.as_ref().map(Enforcer::new).transpose();
        *enforcer = prepared
            .map_err(|error| RunError::Other(format!("cannot set up the sandbox: {error:#}")))?;
    }
    Ok(())
}

fn run(
    request: &Request,
    enforcer: Option<&Enforcer>,
    replies: &mut impl Write,
    is_launcher_gone: &dyn Fn() -> bool,
) -> Result<Usage, RunError> {
    let (child, tree) = start(request, enforcer)?;
    let most_tasks = if enforcer.is_some() { MOST_TASKS } else { u64::MAX };
    let scratch = request.sandbox.as_ref().and_then(Sandbox::limited_folder);
    let events = watch(child);
    let mut tracker = UsageTracker::new(request.limits);
    let mut forward = |tracker: &mut UsageTracker, channel: Channel, bytes: &[u8]| {
        if channel == Channel::Stdout {
            tracker.usage.output += bytes.len() as u64;
        }
        if tracker.usage.output <= request.limits.output + CHUNK as u64 {
            // This fails only if the launcher has gone, which `is_launcher_gone` is about to tell.
            let _ = write_frame(replies, channel, bytes);
        }
    };

    let mut last_sample = Instant::now();
    let exit = loop {
        match events.recv_timeout(POLL.saturating_sub(last_sample.elapsed())) {
            Ok(Event::Exited(exit)) => break exit,
            Ok(Event::Printed(channel, bytes)) => forward(&mut tracker, channel, &bytes),
            Err(_) => {}
        }
        if last_sample.elapsed() >= POLL {
            let gap = std::mem::replace(&mut last_sample, Instant::now()).elapsed();
            let sample = tree.sample(most_tasks);
            tracker.record(gap, sample);
            if sample.is_some_and(|sample| sample.tasks > most_tasks) {
                tracker.usage.sandbox_limit = Some(SandboxLimit::Tasks);
            } else if let Some(scratch) = scratch {
                let deleted_bytes = sample.map_or(0, |sample| sample.deleted_file_bytes);
                check_files(scratch, deleted_bytes, &mut tracker.usage);
            }
            if tracker.must_stop() || is_launcher_gone() {
                tree.kill();
            }
        }
    };
    let total_cpu = tree.total_cpu();
    tree.kill_remaining();
    loop {
        match events.recv_timeout(PIPE_CLOSE_TIMEOUT) {
            Ok(Event::Printed(channel, bytes)) => forward(&mut tracker, channel, &bytes),
            Err(RecvTimeoutError::Timeout) => {
                return Err(RunError::Other(
                    "the program ended, but left a process running that keeps its output open"
                        .into(),
                ));
            }
            _ => break,
        }
    }

    if let Some(scratch) = scratch {
        check_files(scratch, 0, &mut tracker.usage);
    }
    let ResUse { status, rusage } = exit?;
    tracker.usage.has_exited = status.code().is_some();
    tracker.usage.crash = (!status.success()).then(|| status.to_string());
    let usage = tracker.finish(total_cpu.unwrap_or(rusage.utime + rusage.stime), rusage.maxrss)?;
    let is_within_limits = usage.exceeded_limit(request.limits).is_none();
    if enforcer.is_some() && is_within_limits && process_tree::was_killed(status) {
        return Err(RunError::Killed);
    }
    Ok(usage)
}

/// Records an exceeded limit if a solution's files are too large together, or cannot all be measured.
fn check_files(scratch: &Path, deleted_bytes: u64, usage: &mut Usage) {
    /// What a disk spends on even an empty file. So the number of files is limited too.
    const BLOCK: u64 = 4096;
    let mut total = deleted_bytes;
    for entry in WalkDir::new(scratch).min_depth(1) {
        total += match entry.and_then(|entry| entry.metadata()) {
            Ok(file) => file.len().max(BLOCK),
            Err(error) if error.io_error().map(io::Error::kind) == Some(ErrorKind::NotFound) => 0,
            Err(_) => SOLUTION_FILE_BYTES + 1,
        };
        if total > SOLUTION_FILE_BYTES {
            break;
        }
    }
    if total > SOLUTION_FILE_BYTES {
        usage.sandbox_limit.get_or_insert(SandboxLimit::Files);
    }
}

/// Its output goes to pipes, so that a full disk cannot cut it short.
fn start(request: &Request, enforcer: Option<&Enforcer>) -> Result<(Child, ProcessTree), RunError> {
    let stdin = request.stdin.as_ref().map(File::open).transpose()?;
    let mut command = request.command(enforcer)?;
    command.stdin(stdin.map_or_else(Stdio::null, Stdio::from));
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    ProcessTree::spawn(&mut command, request.limits.stack).map_err(|error| {
        let program = command.get_program().display().to_string();
        match error.kind() {
            ErrorKind::NotFound => RunError::NotFound { program },
            _ => RunError::Other(format!("cannot start {program}: {error}")),
        }
    })
}

/// The events end when the program has exited and both its pipes are empty and closed.
fn watch(mut child: Child) -> Receiver<Event> {
    // Bounded, so that a flood waits in the program's pipe and not in our memory.
    let (sender, events) = mpsc::sync_channel(1);
    drain(child.stdout.take(), Channel::Stdout, sender.clone());
    drain(child.stderr.take(), Channel::Stderr, sender.clone());
    thread::spawn(move || sender.send(Event::Exited(child.wait4())));
    events
}

fn drain(pipe: Option<impl Read + Send + 'static>, channel: Channel, events: SyncSender<Event>) {
    let mut pipe = pipe.expect("`start` asked for a pipe");
    thread::spawn(move || {
        let mut buffer = vec![0; CHUNK];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && events.send(Event::Printed(channel, buffer[..count].to_vec())).is_ok()
        {}
    });
}
