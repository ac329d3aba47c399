//! What a launcher and its supervisor say to each other.
//!
//! A request is one line of JSON on the supervisor's stdin. The reply is a series of frames on its
//! stdout: the program's output as it comes, and last a `Result<Usage, RunError>` as JSON.

use std::ffi::OsString;
use std::fmt;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::sandbox::{Enforcer, Sandbox};
use super::usage::Limits;

#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    program: OsString,
    args: Vec<OsString>,
    variables: Vec<(OsString, OsString)>,
    folder: Option<OsString>,
    /// A file, so that a program may map it, seek in it or leave it unread.
    pub(super) stdin: Option<OsString>,
    pub(super) limits: Limits,
    pub(super) sandbox: Option<Sandbox>,
}

impl Request {
    pub(super) fn new(
        command: &Command,
        stdin: Option<&Path>,
        limits: Limits,
        sandbox: Option<&Sandbox>,
    ) -> Self {
        let variables = command.get_envs();
        Self {
            program: command.get_program().into(),
            args: command.get_args().map(OsString::from).collect(),
            variables: variables
                .filter_map(|(name, value)| Some((name.into(), value?.into())))
                .collect(),
            folder: command.get_current_dir().map(OsString::from),
            stdin: stdin.map(OsString::from),
            limits,
            sandbox: sandbox.cloned(),
        }
    }

    pub(super) fn command(&self, enforcer: Option<&Enforcer>) -> io::Result<Command> {
        let mut command = Command::new(&self.program);
        if let Some(sandbox) = &self.sandbox {
            command = enforcer.expect("the sandbox has been prepared").command(&self.program)?;
            sandbox.set_environment(&mut command);
        }
        command.args(&self.args).envs(self.variables.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        Ok(command)
    }
}

/// Why a run has no result. None of these is the program's fault.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum RunError {
    NotFound {
        program: String,
    },
    MachineTooBusy {
        cpu: Duration,
        elapsed: Duration,
    },
    /// A confined program was ended, and neither by itself nor by us.
    Killed,
    Other(String),
}

impl fmt::Display for RunError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFound { program } => {
                write!(f, "cannot start {program}: it is not installed, or not on the PATH")
            }
            Self::MachineTooBusy { cpu, elapsed } => write!(
                f,
                "the machine is too busy to measure time fairly: the program got only {:.2} s of \
                 CPU time in {:.0} s. Try again when the machine is less busy",
                cpu.as_secs_f64(),
                elapsed.as_secs_f64()
            ),
            Self::Killed => f.write_str(
                "something else on this machine killed the program, perhaps because memory ran out. Try again",
            ),
            Self::Other(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for RunError {}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::Other(error.to_string())
    }
}

/// What a frame holds. On the wire it is one byte, before the length and the bytes themselves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Channel {
    Stdout,
    Stderr,
    Result,
}

pub(super) fn write_frame(pipe: &mut impl Write, channel: Channel, bytes: &[u8]) -> io::Result<()> {
    pipe.write_all(&[channel as u8])?;
    pipe.write_all(&(bytes.len() as u32).to_le_bytes())?;
    pipe.write_all(bytes)
}

pub(super) fn read_frame(pipe: &mut impl Read) -> io::Result<(Channel, Vec<u8>)> {
    let mut header = [0; 5];
    pipe.read_exact(&mut header)?;
    let [channel, length @ ..] = header;
    let channels = [Channel::Stdout, Channel::Stderr, Channel::Result];
    let channel = *channels.get(usize::from(channel)).ok_or(io::ErrorKind::InvalidData)?;
    let mut bytes = vec![0; u32::from_le_bytes(length) as usize];
    pipe.read_exact(&mut bytes)?;
    Ok((channel, bytes))
}
