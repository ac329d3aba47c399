//! `strong = N` in a plan: N files that catch as many mistakes as a group's limits allow.
//!
//! `case_list` is a fixed list of test cases, in which those that catch the most mistakes come
//! first. `packing` puts them into files for as long as there is room. Nothing here looks at the
//! known mistakes, so an audit is still a fair check of the result.
//!
//! Stored plans depend on every byte. A better set of files needs a new [`Version`].

mod case_list;
mod extremes;
mod packing;
mod routes;
#[cfg(test)]
mod tests;
mod wall_sequences;

pub(crate) use case_list::{Version, all_cases};
pub(crate) use packing::files;
