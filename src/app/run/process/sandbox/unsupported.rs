//! Systems on which we cannot confine a program.

use std::ffi::OsStr;
use std::io;
use std::process::Command;

use anyhow::{Result, bail};

use super::policy::Sandbox;

const REASON: &str = "the sandbox works only on Linux (x86-64 and ARM64) and macOS";

/// It has no values, so nothing can run in the belief that it is confined.
pub(crate) enum Enforcer {}

impl Enforcer {
    pub(crate) fn new(_: &Sandbox) -> Result<Self> {
        bail!(REASON)
    }

    pub(crate) fn command(&self, _: &OsStr) -> io::Result<Command> {
        match *self {}
    }
}

pub(crate) fn check_available() -> Result<()> {
    bail!(REASON)
}
