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
    Success = 0,
    /// The solution or file that was checked has a problem.
    CheckFailed = 1,
    /// The command could not do its job.
    Error = 2,
    Interrupted = interrupt::STATUS as isize,
}

impl Status {
    pub(super) fn success_if(clean: bool) -> Self {
        if clean { Self::Success } else { Self::CheckFailed }
    }
}

/// An error in the solution or file that was checked, which gives exit status 1.
#[derive(Debug)]
pub(super) struct CheckFailed(pub(super) String);

impl Display for CheckFailed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for CheckFailed {}

pub(super) fn code(result: Result<Status>) -> ExitCode {
    ExitCode::from(result.unwrap_or_else(|error| report_error(&error)) as u8)
}

/// Prints an error and returns its status. A closed output pipe is not reported.
pub(super) fn report_error(error: &anyhow::Error) -> Status {
    if is_closed_pipe(error) {
        return Status::Success;
    }
    messages::error(format_args!("{error:#}"));
    if interrupt::requested() {
        Status::Interrupted
    } else if error.is::<CheckFailed>() {
        Status::CheckFailed
    } else {
        Status::Error
    }
}

pub(super) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}
