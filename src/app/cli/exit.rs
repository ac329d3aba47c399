//! How a command's result becomes an exit status.

use std::fmt::{self, Display};
use std::io;
use std::process::ExitCode;

use anyhow::Result;

use super::messages;
use crate::app::io::interrupt;

/// The exit statuses, from the least serious to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Clean = 0,
    /// The solution or file that was checked has a problem.
    AtFault = 1,
    /// The command could not do its job.
    NotDone = 2,
    Interrupted = interrupt::STATUS as isize,
}

impl Status {
    pub(super) fn clean_if(clean: bool) -> Self {
        if clean { Self::Clean } else { Self::AtFault }
    }
}

/// An error in the solution or file that was checked, which gives exit status 1.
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

/// Prints an error and returns its status. A closed output pipe is not reported.
pub(super) fn complain(error: &anyhow::Error) -> Status {
    if is_closed_pipe(error) {
        return Status::Clean;
    }
    messages::error(format_args!("{error:#}"));
    if interrupt::requested() {
        Status::Interrupted
    } else if error.is::<AtFault>() {
        Status::AtFault
    } else {
        Status::NotDone
    }
}

pub(super) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}
