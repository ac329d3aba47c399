//! The one owner of the order, the cache and the best file so far.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use crate::dungeon::{Dungeon, manhattan};
use crate::solve::Solver;

/// What the shrinker asks and tells its caller.
pub(super) struct Caller<'a> {
    pub(super) fails: &'a mut dyn FnMut(&[Dungeon]) -> bool,
    pub(super) should_stop: &'a mut dyn FnMut() -> bool,
    /// A file may have only one dungeon.
    pub(super) is_single: bool,
    pub(super) keep: &'a mut dyn FnMut(&[Dungeon]),
}

/// The caller wants no more candidates.
pub(super) struct Stop;

/// Less is better, and the first field that differs decides. Each is a sum over the dungeons.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    cells: usize,
    dungeons: usize,
    /// Rock in an open dungeon, or open cells in a solid one.
    odd_cells: usize,
    /// For a trap, how far apart the ends are.
    minutes: usize,
    /// How far into the file the ends lie. The start counts double, so that it comes first.
    ends: usize,
}

pub(super) struct Best<'a> {
    file: Vec<Dungeon>,
    rank: Rank,
    caller: Caller<'a>,
    /// Hashes of the files that passed.
    passed: HashSet<u64>,
    hasher: RandomState,
    solver: Solver,
}

impl<'a> Best<'a> {
    pub(super) fn new(file: &[Dungeon], caller: Caller<'a>) -> Self {
        let mut solver = Solver::new();
        let rank = rank(file, &mut solver);
        let (passed, hasher) = (HashSet::new(), RandomState::new());
        Self { file: file.to_vec(), rank, caller, passed, hasher, solver }
    }

    pub(super) fn file(&self) -> &[Dungeon] {
        &self.file
    }

    pub(super) fn is_single(&self) -> bool {
        self.caller.is_single
    }

    pub(super) fn cells(&self) -> usize {
        self.rank.cells
    }

    pub(super) fn rank(&self) -> Rank {
        self.rank
    }

    /// Keeps `candidate` if it is better and fails.
    pub(super) fn offer(&mut self, candidate: Vec<Dungeon>) -> Result<bool, Stop> {
        self.check_in()?;
        let rank = rank(&candidate, &mut self.solver);
        let is_kept = !candidate.is_empty() && rank < self.rank && self.probe(&candidate)?;
        if is_kept {
            (self.caller.keep)(&candidate);
            (self.file, self.rank) = (candidate, rank);
        }
        Ok(is_kept)
    }

    /// Offers the best file with one dungeon replaced.
    pub(super) fn offer_at(&mut self, at: usize, dungeon: Dungeon) -> Result<bool, Stop> {
        let mut candidate = self.file.clone();
        candidate[at] = dungeon;
        self.offer(candidate)
    }

    /// Whether a file fails, be it better or not.
    pub(super) fn probe(&mut self, file: &[Dungeon]) -> Result<bool, Stop> {
        self.check_in()?;
        let hash = self.hasher.hash_one(file);
        let fails = !self.passed.contains(&hash) && (self.caller.fails)(file);
        if !fails {
            self.passed.insert(hash);
        }
        Ok(fails)
    }

    /// Also for candidates that never reach the caller, of which a large file has many in a row.
    fn check_in(&mut self) -> Result<(), Stop> {
        if (self.caller.should_stop)() { Err(Stop) } else { Ok(()) }
    }
}

fn rank(file: &[Dungeon], solver: &mut Solver) -> Rank {
    let mut rank = Rank { dungeons: file.len(), ..Rank::default() };
    for dungeon in file {
        let (size, start, exit) = (dungeon.size(), dungeon.start(), dungeon.exit());
        let rock = dungeon.rock_count();
        let minutes = solver.solve(dungeon).minutes();
        rank.cells += size.cells();
        rank.odd_cells += rock.min(size.cells() - 2 - rock);
        rank.minutes += minutes.map_or(manhattan(start, exit), |minutes| minutes as usize);
        rank.ends += 2 * size.index(start) + size.index(exit);
    }
    rank
}
