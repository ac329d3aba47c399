//! Passes that try every tiny dungeon, smallest first.
//!
//! The other passes change a file a little at a time, and can get stuck on one that is not the
//! smallest. These start from nothing, and so find the smallest failure if it is tiny. The limits
//! only trade runs against thoroughness, and their exact values are arbitrary.

use super::best::{Best, Stop};
use crate::dungeon::{Dungeon, Size, every_dungeon, sizes_with};

/// `shrink` promises to try every dungeon of up to this many cells.
const MOST_CELLS: usize = 8;
/// Up to this many cells there are few enough dungeons, 42, to try each alone.
pub(super) const FEW_CELLS: usize = 3;
/// Where dungeons cannot share a file, the 330 of up to this many cells are all that is worth it.
pub(super) const AFFORDABLE_CELLS: usize = 4;
/// The dungeons in one file of a batch.
const BATCH: usize = 512;
/// How many failing batches of one size are halved. There is a limit, as maybe no dungeon fails
/// alone.
const MAX_BISECTIONS: usize = 40;
/// The most cells in each of a pair. There are 330 such dungeons.
const PAIR_CELLS: usize = 4;
/// Any step that shares no factor with that number visits each of them once.
const PAIR_STRIDE: usize = 97;

fn smaller_sizes(best: &Best<'_>) -> impl Iterator<Item = Size> + use<> {
    // One dungeon beats several with as many cells.
    let most = if best.file().len() == 1 { best.cells() - 1 } else { best.cells() };
    (2..=most.min(MOST_CELLS)).flat_map(sizes_with)
}

/// There are 45,002 such dungeons, so they go many to a file, with one size in each.
pub(super) fn in_batches(best: &mut Best<'_>) -> Result<(), Stop> {
    for size in smaller_sizes(best) {
        let dungeons: Vec<Dungeon> = every_dungeon(size).collect();
        let mut bisections = MAX_BISECTIONS;
        let batch_length = if size.cells() <= FEW_CELLS { 1 } else { BATCH };
        for batch in dungeons.chunks(batch_length) {
            if bisect(best, batch, &mut bisections)? {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Looks for a dungeon of `batch` that fails alone, and says whether one was kept.
fn bisect(best: &mut Best<'_>, batch: &[Dungeon], bisections: &mut usize) -> Result<bool, Stop> {
    if batch.len() == 1 {
        return best.try_file(batch.to_vec());
    } else if *bisections == 0 || !best.fails(batch)? {
        return Ok(false);
    }
    *bisections -= 1;
    let (front, back) = batch.split_at(batch.len() / 2);
    Ok(bisect(best, front, bisections)? || bisect(best, back, bisections)?)
}

/// For a fault that needs two dungeons: looks for a pair among all those of up to four cells.
pub(super) fn in_pairs(best: &mut Best<'_>) -> Result<(), Stop> {
    if best.file().len() != 2 || best.cells() <= 2 * PAIR_CELLS {
        return Ok(());
    }
    let sorted: Vec<Dungeon> =
        (2..=PAIR_CELLS).flat_map(sizes_with).flat_map(every_dungeon).collect();
    // The stride mixes the sizes, so that each runs after dungeons of the other sizes.
    let all: Vec<Dungeon> =
        (0..sorted.len()).map(|at| sorted[at * PAIR_STRIDE % sorted.len()].clone()).collect();
    if !best.fails(&all)? {
        return Ok(());
    }
    // The shortest beginning of the list that fails ends on the second dungeon of a pair.
    let mut passing = 0;
    let mut failing = all.len();
    while failing - passing > 1 {
        let middle = passing.midpoint(failing);
        if best.fails(&all[..middle])? {
            failing = middle;
        } else {
            passing = middle;
        }
    }
    let second = &all[passing];
    for earlier in all[..passing].iter().rev() {
        if best.try_file(vec![earlier.clone(), second.clone()])? {
            break;
        }
    }
    Ok(())
}

/// If another dungeon can hide the fault, the batches proved nothing, and each runs alone.
pub(super) fn one_by_one(best: &mut Best<'_>) -> Result<(), Stop> {
    if can_be_hidden(best)? { each_alone(best, MOST_CELLS) } else { Ok(()) }
}

/// A run for each dungeon of up to this many cells.
pub(super) fn each_alone(best: &mut Best<'_>, cells: usize) -> Result<(), Stop> {
    for dungeon in smaller_sizes(best).filter(|size| size.cells() <= cells).flat_map(every_dungeon)
    {
        if best.try_file(vec![dungeon])? {
            break;
        }
    }
    Ok(())
}

/// Whether the best dungeon passes between two others of its size, all open or all rock.
fn can_be_hidden(best: &mut Best<'_>) -> Result<bool, Stop> {
    let [failing] = best.file() else { return Ok(false) };
    let failing = failing.clone();
    let size = failing.size();
    for other in [true, false].map(|open| Dungeon::from_fn(size, size.last(), [0; 3], |_| open)) {
        if !best.fails(&[other.clone(), failing.clone(), other])? {
            return Ok(true);
        }
    }
    Ok(false)
}
