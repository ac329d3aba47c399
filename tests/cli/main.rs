//! The two programs, run as a user runs them.

mod corpus;
mod generating;
mod keeping;
mod languages;
mod manual;
mod packages;
mod promises;
mod reading;
#[cfg(unix)]
mod running;
mod showing;
mod stressing;
mod support;
