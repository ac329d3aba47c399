//! Prints reports on stdout, and notes, warnings and errors on stderr.
//!
//! Messages hold file names and compiler output, so every line on stderr is escaped here. A report
//! has colours of its own, so whoever builds it must escape its text.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use console::{Color, style};

use crate::app::io::escape;
use crate::app::io::files::Output;

pub(super) fn error(message: impl Display) {
    labelled("error:", Color::Red, message);
}

pub(super) fn warn(message: impl Display) {
    labelled("warning:", Color::Yellow, message);
}

/// If stderr fails there is nowhere left to say so.
pub(super) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", escape::lines(&message.to_string()));
}

fn labelled(label: &str, colour: Color, message: impl Display) {
    let label = style(label).for_stderr().fg(colour).bold();
    let _ = writeln!(io::stderr(), "{label} {}", escape::lines(&message.to_string()));
}

/// Prints a report on stdout. A closed pipe must not hide the status that goes with it.
pub(super) fn report(text: &str) -> Result<()> {
    match Output::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Sends what the other modules log to stderr.
pub(super) fn be_verbose() {
    struct Logger;
    impl log::Log for Logger {
        fn enabled(&self, about: &log::Metadata<'_>) -> bool {
            about.target().starts_with(env!("CARGO_CRATE_NAME"))
        }

        fn log(&self, record: &log::Record<'_>) {
            if self.enabled(record.metadata()) {
                labelled("log:", Color::Cyan, record.args());
            }
        }

        fn flush(&self) {}
    }
    if log::set_logger(&Logger).is_ok() {
        log::set_max_level(log::LevelFilter::Debug);
    }
}
