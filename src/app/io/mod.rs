//! Reads and writes files safely, escapes other people's text, parses times, and handles Ctrl-C.

pub(crate) mod escape;
pub(crate) mod files;
pub(crate) mod interrupt;
pub(crate) mod seconds;
pub(crate) mod words;
