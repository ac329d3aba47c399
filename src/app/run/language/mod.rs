//! How a solution in each language is built and run, and the limits that are fair to it.
//!
//! `table` lists the languages. Each has a function that builds a source in a `Workshop` and
//! returns the command that runs it.

mod c_family;
mod compiled;
mod draft;
mod executor;
mod forgive;
mod helpers;
mod interpreted;
mod interpreter;
mod jvm;
mod machine;
mod sanitized;
mod solution;
mod source;
mod table;
mod workshop;

pub(crate) use draft::{Drafts, Quality, SWITCH, Switch};
pub(crate) use executor::Executor;
pub(crate) use sanitized::Sanitized;
pub(crate) use solution::{Planned, Settings, Solution};
pub(crate) use source::Source;
pub(crate) use workshop::DoesNotBuild;
