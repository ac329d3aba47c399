//! Reads and writes files safely, escapes other people's text, and handles Ctrl-C.

pub(crate) mod escape;
pub(crate) mod files;
pub(crate) mod interrupt;
