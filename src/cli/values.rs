//! Parsers for option values that several commands take.

use std::time::Duration;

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
