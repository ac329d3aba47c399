//! Times as people write them: in seconds, to the nearest millisecond.

use std::time::Duration;

/// Reads a positive number of seconds, from a flag or from a plan.
pub(crate) fn parse(text: &str) -> Result<Duration, &'static str> {
    match text.trim().parse::<f64>() {
        Ok(seconds) if (0.001..=1e9).contains(&seconds) => {
            Ok(Duration::from_millis((seconds * 1000.0).round() as u64))
        }
        _ => Err("expected a number of seconds above 0, such as 2 or 0.5"),
    }
}

/// Writes milliseconds as seconds, such as `1` or `0.25`.
pub(crate) fn from_milliseconds(milliseconds: u64) -> String {
    (milliseconds as f64 / 1000.0).to_string()
}
