//! Parsers for option values that several commands take.

use std::num::NonZero;
use std::thread;

use clap::builder::RangedI64ValueParser;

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
