//! One long file, for mistakes that need a particular file and not a particular dungeon.
//!
//! The file is long enough for counters to overflow, and for input and output buffers to fill.
//! `visit_counters` and `buffers` say which dungeons must be at which places, and this module fills
//! the places between them.

use super::buffers::{Boundaries, LARGEST_BUFFER};
use super::builder::CaseBuilder;
use super::shapes::scatter;
use super::visit_counters;
use crate::dungeon::Dungeon;
use crate::generate::Outcome;

pub(crate) const PURPOSE: &str = "A long file, in which counters wrap and buffers fill";

/// At least 1 dungeon, and at most `most_dungeons`.
pub(crate) fn dungeons(builder: &mut CaseBuilder, most_dungeons: usize) -> Vec<Dungeon> {
    let mut reserved = visit_counters::reserved_places(builder, most_dungeons);
    let mut boundaries = Boundaries::new(builder, most_dungeons);
    let mut file: Vec<Dungeon> = Vec::new();
    let mut bytes: usize = 0;
    while file.len() < most_dungeons && (bytes <= LARGEST_BUFFER || !reserved.is_empty()) {
        let next_reserved = reserved.keys().next().copied().unwrap_or(most_dungeons);
        let free_places = next_reserved - file.len();
        let next = match reserved.remove(&file.len()) {
            Some(dungeon) => vec![dungeon],
            None => {
                let ordinary = if reserved.is_empty() {
                    padding(builder, (LARGEST_BUFFER - bytes) / free_places)
                } else {
                    visit_counters::tiny(builder, file.len())
                };
                let aligned = boundaries.align(bytes, ordinary.size(), free_places);
                aligned.unwrap_or_else(|| vec![ordinary])
            }
        };
        bytes += next.iter().map(|dungeon| dungeon.size().text_bytes()).sum::<usize>();
        file.extend(next);
    }
    file
}

/// A dungeon that makes the file longer. It is mostly rock, so that it costs a search little time.
fn padding(builder: &mut CaseBuilder, wanted_bytes: usize) -> Dungeon {
    const ROCK_MILLIONTHS: usize = 700_000;
    let medium = builder.between(6, 12);
    let size = if medium.text_bytes() < wanted_bytes { builder.largest() } else { medium };
    scatter(&mut builder.random, size, ROCK_MILLIONTHS, Outcome::Escape)
}
