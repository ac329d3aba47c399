//! Test cases that both the standard set and a plan's `strong` files use.
//!
//! A case is one dungeon, or a few dungeons that must follow each other in a file. Stored seeds
//! depend on every byte of them, so neither their numbers nor the order of random draws may change.

mod buffers;
pub(super) mod builder;
pub(super) mod far_detours;
pub(super) mod long_file;
pub(super) mod near_copies;
pub(super) mod shapes;
mod visit_counters;
pub(super) mod walls;
