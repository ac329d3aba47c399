//! One long file, for mistakes that need a particular file and not a particular dungeon.
//!
//! It is long enough for counters to wrap and for input and output buffers to fill. `stamps` and
//! `buffers` say what must stand where, and this module fills the places between.

use super::buffers::{Boundaries, LARGEST_BUFFER};
use super::stage::Stage;
use super::stamps;
use crate::authoring::test_set::shapes::scatter;
use crate::dungeon::Dungeon;
use crate::generate::Outcome;

pub(super) const PURPOSE: &str = "A long file, in which counters wrap and buffers fill";

/// Its dungeons, of which there are at least 1 and at most `most_dungeons`.
pub(super) fn dungeons(stage: &mut Stage, most_dungeons: usize) -> Vec<Dungeon> {
    let mut reserved = stamps::reserved_places(stage, most_dungeons);
    let mut boundaries = Boundaries::new(stage, most_dungeons);
    let mut file: Vec<Dungeon> = Vec::new();
    let mut bytes: usize = 0;
    while file.len() < most_dungeons && (bytes <= LARGEST_BUFFER || !reserved.is_empty()) {
        let next_reserved = reserved.keys().next().copied().unwrap_or(most_dungeons);
        let free_places = next_reserved - file.len();
        let next = match reserved.remove(&file.len()) {
            Some(dungeon) => vec![dungeon],
            None => {
                let ordinary = if reserved.is_empty() {
                    padding(stage, (LARGEST_BUFFER - bytes) / free_places)
                } else {
                    stamps::tiny(stage, file.len())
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
fn padding(stage: &mut Stage, wanted_bytes: usize) -> Dungeon {
    const ROCK_MILLIONTHS: usize = 700_000;
    let middling = stage.between(6, 12);
    let size = if middling.text_bytes() < wanted_bytes { stage.largest() } else { middling };
    scatter(&mut stage.random, size, ROCK_MILLIONTHS, Outcome::Escape)
}
