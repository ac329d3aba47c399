//! Finds the runtime's error report in whatever a solution has printed on stderr.

use super::compare::LONGEST_LINE;

const LINES_SHOWN: usize = 8;

/// How runtimes begin a report that has its cause first.
const REPORT_STARTS: [&str; 10] = [
    "Exception in thread",
    "Unhandled Exception",
    "Sanitizer:",
    ": runtime error: ",
    "panicked at",
    "panic: ",
    "fatal error: ",
    "Runtime error ",
    "FATAL ERROR: ",
    "Error: ",
];

/// How runtimes say that they were refused memory. Some are told our limit, and so fail before we
/// would see the excess.
const OUT_OF_MEMORY: [&str; 7] = [
    "java.lang.OutOfMemoryError",
    "System.OutOfMemoryException",
    "JavaScript heap out of memory",
    "runtime: out of memory",
    "std::bad_alloc",
    "memory allocation of ",
    "\nMemoryError",
];

pub(super) fn is_out_of_memory(stderr: &str) -> bool {
    OUT_OF_MEMORY.iter().any(|phrase| stderr.contains(phrase))
}

/// The most useful few lines: the start of an error report, or else the last lines, as for Python.
pub(super) fn excerpt(stderr: &str) -> Vec<String> {
    let has_words = |line: &&str| !line.trim_matches(['=', ' ']).is_empty();
    let lines: Vec<&str> = stderr.lines().filter(has_words).collect();
    let start = REPORT_STARTS
        .iter()
        .find_map(|phrase| lines.iter().position(|line| line.contains(phrase)))
        .filter(|_| !stderr.contains("Traceback (most recent call last)"));
    let last_lines = lines.len().saturating_sub(LINES_SHOWN);
    let shown = lines.iter().skip(start.unwrap_or(last_lines).min(last_lines)).take(LINES_SHOWN);
    shown.map(|line| line.chars().take(LONGEST_LINE).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cause_is_shown_wherever_the_runtime_puts_it() {
        let noise = "debug\n".repeat(100);
        let frames = "\tat f\n".repeat(100);
        for (report, cause) in [
            (format!("Exception in thread \"main\" Boom\n{frames}"), "Boom"),
            (format!("Traceback (most recent call last):\n{frames}IndexError: no\n"), "IndexError"),
            (format!("RangeError: deep\n{frames}"), "RangeError"),
            ("the last line\n".into(), "the last line"),
        ] {
            assert!(excerpt(&(noise.clone() + &report)).concat().contains(cause), "{cause}");
        }
    }
}
