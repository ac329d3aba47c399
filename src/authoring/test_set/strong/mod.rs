//! `strong = N`: N files that catch the most within a group's bounds.
//!
//! A *scene* is a dungeon, or a few that must follow each other. `script` lists the scenes, the most
//! telling first. A `Stage` makes each within the sizes allowed, and `cast` deals them to the files
//! for as long as there is room. Nothing here looks at the faults, so they remain a fair check.
//!
//! Stored plans and `standard-2` depend on every byte. A better set belongs to a new [`Version`].

mod buffers;
mod cast;
mod extremes;
mod faces;
mod far_detours;
mod long_file;
mod near_copies;
mod routes;
mod script;
mod stage;
mod stamps;
mod standard_files;
#[cfg(test)]
mod tests;

pub(crate) use cast::files;
pub(crate) use script::{Version, scenes};
pub(super) use standard_files::{standard_file, standard_file_names};
