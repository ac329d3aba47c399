//! Which faults can show within some bounds, and a few small tests that catch them.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::parallel;
use super::showing::can_show;
use crate::authoring::test_set::{Bounds, Group, strong};
use crate::dungeon::{cells_in, sketch};
use crate::text::dialect::Dialect;
use crate::{Dungeon, Fault, Test};

/// No file here is much larger than one of the standard set, unless its dungeons must be large.
const USUAL_CELLS: usize = 600_000;
const MOST_CELLS: usize = 1_500_000;

/// Files within the bounds, the smallest first: every scene of `strong`, and each fault's example.
/// A fault that none of them catches is taken to be one that cannot show.
pub(crate) struct Pool {
    bounds: Bounds,
    files: Vec<Vec<Dungeon>>,
}

impl Pool {
    pub(crate) fn within(bounds: Bounds) -> Self {
        let scenes = strong::scenes(0, bounds.sizes).map(|scene| {
            let mut total = 0;
            let fits = |dungeon: &Dungeon| {
                total += dungeon.size().cells();
                total <= MOST_CELLS
            };
            scene.dungeons.into_iter().take(bounds.cap()).take_while(fits).collect()
        });
        let mut files: Vec<Vec<Dungeon>> = Fault::all().filter_map(example).chain(scenes).collect();
        files.retain(|file| bounds.hold(file));
        files.sort_by_cached_key(|file| cells_in(file));
        Self { bounds, files }
    }

    /// The smallest file that catches the fault, up to the dungeon that does.
    pub(crate) fn witness(&self, fault: Fault) -> Option<&[Dungeon]> {
        self.files.iter().find_map(|file| Some(&file[..=fault.first_failure(file)?]))
    }

    /// Files that catch every one of `faults` that can show, and the faults that cannot.
    pub(crate) fn top_up(&self, faults: &[Fault]) -> (Vec<Vec<Dungeon>>, Vec<Fault>) {
        let (mut witnessed, mut out_of_reach) = (Vec::new(), Vec::new());
        for &fault in faults {
            match self.witness(fault) {
                Some(witness) => witnessed.push((fault, witness)),
                None => out_of_reach.push(fault),
            }
        }
        // The large ones first, as they catch much else on the way.
        witnessed.sort_by_key(|(_, witness)| Reverse(cells_in(witness)));
        let mut files: Vec<Vec<Dungeon>> = Vec::new();
        for (fault, witness) in witnessed {
            let catches = |file: &[Dungeon]| fault.first_failure(file).is_some();
            if files.iter().any(|file| catches(file)) {
                continue;
            }
            // What a file catches, it still catches with more dungeons at its end.
            let has_use_for_it = |file: &&mut Vec<Dungeon>| {
                let longer = [file, witness].concat();
                self.bounds.hold(&longer) && cells_in(&longer) <= USUAL_CELLS && catches(&longer)
            };
            match files.iter_mut().find(has_use_for_it) {
                Some(file) => file.extend_from_slice(witness),
                None => files.push(witness.to_vec()),
            }
        }
        (files, out_of_reach)
    }
}

/// How a group does against the faults that can show within its bounds.
pub(crate) struct Strength {
    pub(crate) caught: usize,
    pub(crate) missed: Vec<Fault>,
}

impl Strength {
    pub(crate) fn of(group: &Group, dialect: &Dialect, jobs: usize) -> Self {
        let mut files: Vec<&[Dungeon]> = group.tests.iter().map(Test::dungeons).collect();
        files.sort_by_key(|file| cells_in(file));
        let is_caught = |fault: Fault| {
            let catches = |file: &&[Dungeon]| fault.first_failure(file).is_some();
            // Most faults fall to a small file. A slow one would take long to survive each of those.
            if fault.is_slow() {
                files.iter().rev().any(catches)
            } else {
                files.iter().any(catches)
            }
        };
        let faults: Vec<Fault> = Fault::all().filter(|&fault| can_show(fault, dialect)).collect();
        let survivors = in_parallel(&faults, jobs, |fault| !is_caught(fault));
        let caught = faults.len() - survivors.len();
        let pool = LazyLock::new(|| Pool::within(group.bounds));
        Self {
            caught,
            missed: in_parallel(&survivors, jobs, |fault| pool.witness(fault).is_some()),
        }
    }
}

/// The faults for which `holds`, in their order.
fn in_parallel(all: &[Fault], jobs: usize, holds: impl Fn(Fault) -> bool + Sync) -> Vec<Fault> {
    parallel::map(all, jobs, |fault| holds(fault).then_some(fault)).into_iter().flatten().collect()
}

fn example(fault: Fault) -> Option<Vec<Dungeon>> {
    let sketches = fault.exposed_by().strip_prefix('`')?.strip_suffix('`')?;
    Some(sketches.split(' ').map(sketch).collect())
}
