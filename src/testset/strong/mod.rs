//! `strong = N`: N files that catch the most within a group's bounds.
//!
//! A *scene* is a dungeon, or a few that must follow each other. `script` lists the scenes, the most
//! telling first. A `Stage` makes each within the sizes allowed, and `cast` deals them to the files
//! for as long as there is room. Nothing here looks at the faults, so they remain a fair check.
//!
//! Plans of version 1 depend on every byte. A better set belongs to a new version.

mod cast;
mod extremes;
mod faces;
mod routes;
mod script;
mod stage;
#[cfg(test)]
mod tests;

pub(crate) use cast::files;
pub(super) use faces::leftover_tests;
pub(crate) use script::scenes;
