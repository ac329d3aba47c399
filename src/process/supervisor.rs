//! A second, small copy of `dungeon` that runs programs for a [`Launcher`](super::Launcher).
//!
//! It passes their output on as it comes and keeps none: a child's peak memory starts at its
//! parent's, so the parent must stay small. When its stdin closes it ends the program, however
//! `dungeon` itself has died.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use wait4::{ResUse, Wait4};

use super::Usage;
use super::family::{self, Family};
use super::meter::Meter;
use super::protocol::{Channel, Failure, Request, write_frame};
use crate::interrupt;

/// As the only argument, makes `dungeon` a supervisor.
pub(crate) const FLAG: &str = "--internal-supervisor";

const POLL: Duration = Duration::from_millis(10);
/// What a pipe holds on Linux.
const CHUNK: usize = 64 << 10;
/// How long an ended program's pipes may stay open and silent. Only a process that we could not
/// end holds them that long.
const LAST_WORDS: Duration = Duration::from_secs(10);

enum Event {
    Printed(Channel, Vec<u8>),
    Exited(io::Result<ResUse>),
}

pub(crate) fn serve() -> Result<()> {
    // A signal sent to every `dungeon` must not end us before our program. The launcher gets it
    // too, and closes our stdin.
    interrupt::catch();
    family::prepare();
    let (sender, requests) = mpsc::channel::<String>();
    let listener = thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let mut replies = BufWriter::new(io::stdout().lock());
    for line in requests {
        let result = run(&serde_json::from_str(&line)?, &mut replies, &|| listener.is_finished());
        write_frame(&mut replies, Channel::Result, &serde_json::to_vec(&result)?)?;
        replies.flush()?;
    }
    Ok(())
}

fn run(
    request: &Request,
    replies: &mut impl Write,
    is_abandoned: &dyn Fn() -> bool,
) -> Result<Usage, Failure> {
    let (child, family) = start(request)?;
    let events = watch(child);
    let mut meter = Meter::new(request.limits);
    let mut pass_on = |meter: &mut Meter, channel: Channel, bytes: &[u8]| {
        if channel == Channel::Stdout {
            meter.usage.output += bytes.len() as u64;
        }
        if meter.usage.output <= request.limits.output + CHUNK as u64 {
            // This fails only if the launcher has gone, which `is_abandoned` is about to tell.
            let _ = write_frame(replies, channel, bytes);
        }
    };

    let mut last_look = Instant::now();
    let exit = loop {
        match events.recv_timeout(POLL.saturating_sub(last_look.elapsed())) {
            Ok(Event::Exited(exit)) => break exit,
            Ok(Event::Printed(channel, bytes)) => pass_on(&mut meter, channel, &bytes),
            Err(_) => {}
        }
        if last_look.elapsed() >= POLL {
            let gap = std::mem::replace(&mut last_look, Instant::now()).elapsed();
            meter.record(gap, family.sample());
            if meter.must_end() || is_abandoned() {
                family.kill();
            }
        }
    };
    let total_cpu = family.total_cpu();
    family.bury();
    loop {
        match events.recv_timeout(LAST_WORDS) {
            Ok(Event::Printed(channel, bytes)) => pass_on(&mut meter, channel, &bytes),
            Err(RecvTimeoutError::Timeout) => {
                return Err(Failure::Other("it left a process that holds its output open".into()));
            }
            _ => break,
        }
    }

    let ResUse { status, rusage } = exit?;
    meter.usage.crash = (!status.success()).then(|| status.to_string());
    meter.finish(total_cpu.unwrap_or(rusage.utime + rusage.stime), rusage.maxrss)
}

/// Its output goes to pipes, so that a full disk cannot cut it short.
fn start(request: &Request) -> Result<(Child, Family), Failure> {
    let stdin = request.stdin.as_ref().map(File::open).transpose()?;
    let mut command = request.command();
    command.stdin(stdin.map_or_else(Stdio::null, Stdio::from));
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    Family::spawn(&mut command, request.limits.stack).map_err(|error| {
        let program = command.get_program().display().to_string();
        match error.kind() {
            io::ErrorKind::NotFound => Failure::NotFound { program },
            _ => Failure::Other(format!("cannot start {program}: {error}")),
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
