//! Parsers for option values that several commands take.

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use clap::builder::RangedI64ValueParser;

/// A positive time, to the millisecond.
pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if (0.001..=1e9).contains(&seconds) => {
            Ok(Duration::from_millis((seconds * 1000.0).round() as u64))
        }
        _ => Err("expected a number of seconds above 0, such as 2 or 0.5"),
    }
}

pub(super) fn mebibytes(text: &str) -> Result<u64, &'static str> {
    text.parse()
        .ok()
        .filter(|size| (1..=1 << 20).contains(size))
        .ok_or("expected a number of MiB from 1 to 1048576")
}

/// Each job holds a few processes and files open.
pub(super) fn jobs() -> RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=256)
}

/// The number of jobs that the user asked for, or else one for each core.
pub(super) fn job_count(asked: Option<u16>) -> usize {
    asked.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from)
}
