//! Messages, and how a command's result becomes an exit status.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use console::style;

use crate::interrupt;
use crate::output::Output;

/// The exit statuses, in order of gravity.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Clean = 0,
    /// The thing examined is at fault.
    AtFault = 1,
    NotDone = 2,
    Interrupted = interrupt::STATUS as isize,
}

impl Status {
    pub(super) fn clean_if(clean: bool) -> Self {
        if clean { Self::Clean } else { Self::AtFault }
    }
}

/// An error that blames the thing examined, not the job.
#[derive(Debug)]
pub(super) struct AtFault(pub(super) String);

impl Display for AtFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for AtFault {}

pub(super) fn code(result: Result<Status>) -> ExitCode {
    ExitCode::from(result.unwrap_or_else(|error| complain(&error)) as u8)
}

/// Prints an error, unless it is only that the reader of our output has gone.
pub(super) fn complain(error: &anyhow::Error) -> Status {
    if error.downcast_ref().is_some_and(is_closed_pipe) {
        return Status::Clean;
    }
    note(format_args!("{} {error:#}", style("error:").for_stderr().red().bold()));
    match () {
        () if interrupt::requested() => Status::Interrupted,
        () if error.is::<AtFault>() => Status::AtFault,
        () => Status::NotDone,
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

pub(super) fn warn(message: impl Display) {
    note(format_args!("{} {message}", style("warning:").for_stderr().yellow().bold()));
}

/// A line on stderr. If that fails there is nowhere left to say so.
pub(super) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Prints a report on stdout. A closed pipe must not hide the status that goes with it.
pub(super) fn report(text: &str) -> Result<()> {
    match Output::stdout().write_all(text.as_bytes()) {
        Err(error) if !is_closed_pipe(&error) => Err(error.into()),
        _ => Ok(()),
    }
}
