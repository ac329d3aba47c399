//! Passes that try every tiny dungeon, smallest first.

use super::{Best, Stop};
use crate::dungeon::{Dungeon, Size, every_dungeon, sizes_with};

const MOST_CELLS: usize = 8;
/// Up to this many cells there are few enough dungeons to try each alone.
const FEW_CELLS: usize = 3;
const BATCH: usize = 512;
/// The runs spent on a batch that fails, for it may be that none of its dungeons does alone.
const PROBES: usize = 40;

fn smaller_sizes(best: &Best<'_>) -> impl Iterator<Item = Size> + use<> {
    // One dungeon beats several with as many cells.
    let most = best.cells() - usize::from(best.file().len() == 1);
    (2..=most.min(MOST_CELLS)).flat_map(sizes_with)
}

/// There are 45,002 such dungeons, so they go many to a file, with one size in each.
pub(super) fn in_batches(best: &mut Best<'_>) -> Result<(), Stop> {
    for size in smaller_sizes(best) {
        let dungeons: Vec<Dungeon> = every_dungeon(size).collect();
        let mut probes = PROBES;
        for batch in dungeons.chunks(if size.cells() <= FEW_CELLS { 1 } else { BATCH }) {
            if bisect(best, batch, &mut probes)? {
                return Ok(());
            }
        }
    }
    Ok(())
}

fn bisect(best: &mut Best<'_>, batch: &[Dungeon], probes: &mut usize) -> Result<bool, Stop> {
    if batch.len() == 1 {
        return best.offer(batch.to_vec());
    } else if *probes == 0 || !best.probe(batch)? {
        return Ok(false);
    }
    *probes -= 1;
    let (front, back) = batch.split_at(batch.len() / 2);
    Ok(bisect(best, front, probes)? || bisect(best, back, probes)?)
}

/// For a fault that needs two dungeons: looks for a pair among all those of up to four cells.
pub(super) fn in_pairs(best: &mut Best<'_>) -> Result<(), Stop> {
    if best.file().len() != 2 || best.cells() <= 8 {
        return Ok(());
    }
    let sorted: Vec<Dungeon> = (2..=4).flat_map(sizes_with).flat_map(every_dungeon).collect();
    // A stride coprime to their number mixes the sizes, so that each meets the others' leftovers.
    let all: Vec<Dungeon> =
        (0..sorted.len()).map(|at| sorted[at * 97 % sorted.len()].clone()).collect();
    if !best.probe(&all)? {
        return Ok(());
    }
    let (mut passing, mut failing) = (0, all.len());
    while failing - passing > 1 {
        let middle = passing.midpoint(failing);
        *if best.probe(&all[..middle])? { &mut failing } else { &mut passing } = middle;
    }
    for earlier in all[..passing].iter().rev() {
        if best.offer(vec![earlier.clone(), all[passing].clone()])? {
            break;
        }
    }
    Ok(())
}

/// If another dungeon can hide the fault, the batches proved nothing, and each runs alone.
pub(super) fn one_by_one(best: &mut Best<'_>) -> Result<(), Stop> {
    if can_be_hidden(best)? {
        for dungeon in smaller_sizes(best).flat_map(every_dungeon) {
            if best.offer(vec![dungeon])? {
                break;
            }
        }
    }
    Ok(())
}

fn can_be_hidden(best: &mut Best<'_>) -> Result<bool, Stop> {
    let [failing] = best.file() else { return Ok(false) };
    let (failing, size) = (failing.clone(), failing.size());
    for other in [true, false].map(|open| Dungeon::from_fn(size, size.last(), [0; 3], |_| open)) {
        if !best.probe(&[other.clone(), failing.clone(), other])? {
            return Ok(true);
        }
    }
    Ok(false)
}
