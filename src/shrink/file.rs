//! Passes that drop or replace whole dungeons.

use super::{Best, MOST_REFINED, Stop, halvings};
use crate::dungeon::{every_dungeon, sizes_with, sketch};

/// In a file of up to this many dungeons, each is tried with every tiny one in its place.
const FEW_DUNGEONS: usize = 3;
/// The most cells of those tiny ones, which makes 42 runs for each place.
const TINY_CELLS: usize = 3;

/// Drops runs of dungeons, halving their length until the file has over `most_runs` of them.
pub(super) fn drop_dungeons(best: &mut Best<'_>, most_runs: usize) -> Result<(), Stop> {
    for run in halvings(best.file().len()) {
        let mut end = best.file().len();
        if end / run > most_runs {
            break;
        }
        // From the back, so that a drop does not move the runs still to be tried.
        while end > 0 {
            let start = end.saturating_sub(run);
            // To drop this run is then the same as to drop the next, which has been tried.
            if !best.file()[end..].starts_with(&best.file()[start..end]) {
                best.offer([&best.file()[..start], &best.file()[end..]].concat())?;
            }
            end = start;
        }
    }
    Ok(())
}

/// Bisects for the shortest beginning of the file that fails.
pub(super) fn cut_the_end(best: &mut Best<'_>) -> Result<(), Stop> {
    let mut passing: usize = 0;
    while best.file().len() - passing > 1 {
        let length = passing.midpoint(best.file().len());
        if !best.offer(best.file()[..length].to_vec())? {
            passing = length;
        }
    }
    Ok(())
}

/// Puts tiny dungeons in the place of those that only set the scene.
pub(super) fn replace_dungeons(best: &mut Best<'_>) -> Result<(), Stop> {
    let count = best.file().len();
    for run in halvings(count).take_while(|run| count / run <= MOST_REFINED) {
        for start in (0..count).step_by(run) {
            let mut candidate = best.file().to_vec();
            candidate[start..count.min(start + run)].fill(sketch("SE"));
            best.offer(candidate)?;
        }
    }
    // `exhaust` does this and more for a lone dungeon.
    if (2..=FEW_DUNGEONS).contains(&count) {
        for at in 0..count {
            for tiny in (2..=TINY_CELLS).flat_map(sizes_with).flat_map(every_dungeon) {
                best.offer_at(at, tiny)?;
            }
        }
    }
    Ok(())
}
