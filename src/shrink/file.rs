//! Passes that drop or replace whole dungeons.

use super::{Best, MOST_REFINED, Stop, halvings};
use crate::dungeon::{every_dungeon, sizes_with, sketch};

/// Drops runs of dungeons, halving their length until the file has over `most_runs` of them.
pub(super) fn drop_dungeons(best: &mut Best<'_>, most_runs: usize) -> Result<(), Stop> {
    for run in halvings(best.file().len()) {
        let mut end = best.file().len();
        if end / run > most_runs {
            break;
        }
        while end > 0 {
            let start = end.saturating_sub(run);
            best.offer([&best.file()[..start], &best.file()[end..]].concat())?;
            end = start;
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
    for at in (0..count).filter(|_| (2..=3).contains(&count)) {
        for tiny in (2..=3).flat_map(sizes_with).flat_map(every_dungeon) {
            best.offer_at(at, tiny)?;
        }
    }
    Ok(())
}
