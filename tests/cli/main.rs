//! The two programs, run as a user runs them.

mod generating;
mod reading;
mod support;
