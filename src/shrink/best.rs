//! The smallest failing file so far, and the test that a candidate must pass to replace it.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use crate::dungeon::{Dungeon, manhattan};
use crate::solve::Solver;

/// What the shrinker asks and tells its caller.
pub(super) struct Callbacks<'a> {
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
    minority_cells: usize,
    /// For a trap, how far apart the ends are.
    minutes: usize,
    /// How far into the file the ends lie. The start counts double, so that it comes first.
    ends: usize,
}

pub(super) struct Best<'a> {
    file: Vec<Dungeon>,
    rank: Rank,
    callbacks: Callbacks<'a>,
    /// Hashes of the files that passed.
    passed: HashSet<u64>,
    hasher: RandomState,
    solver: Solver,
}

impl<'a> Best<'a> {
    pub(super) fn new(file: &[Dungeon], callbacks: Callbacks<'a>) -> Self {
        let mut solver = Solver::new();
        let rank = rank(file, &mut solver);
        let passed = HashSet::new();
        let hasher = RandomState::new();
        Self { file: file.to_vec(), rank, callbacks, passed, hasher, solver }
    }

    pub(super) fn file(&self) -> &[Dungeon] {
        &self.file
    }

    pub(super) fn is_single(&self) -> bool {
        self.callbacks.is_single
    }

    pub(super) fn cells(&self) -> usize {
        self.rank.cells
    }

    pub(super) fn rank(&self) -> Rank {
        self.rank
    }

    /// Keeps `candidate` if it is better and fails.
    pub(super) fn try_file(&mut self, candidate: Vec<Dungeon>) -> Result<bool, Stop> {
        self.check_stop()?;
        let rank = rank(&candidate, &mut self.solver);
        let is_kept = !candidate.is_empty() && rank < self.rank && self.fails(&candidate)?;
        if is_kept {
            (self.callbacks.keep)(&candidate);
            (self.file, self.rank) = (candidate, rank);
        }
        Ok(is_kept)
    }

    /// Tries the best file with one dungeon replaced.
    pub(super) fn try_dungeon(&mut self, at: usize, dungeon: Dungeon) -> Result<bool, Stop> {
        let mut candidate = self.file.clone();
        candidate[at] = dungeon;
        self.try_file(candidate)
    }

    /// Whether a file fails. The file is not kept, even if it is better.
    pub(super) fn fails(&mut self, file: &[Dungeon]) -> Result<bool, Stop> {
        self.check_stop()?;
        let hash = self.hasher.hash_one(file);
        let fails = !self.passed.contains(&hash) && (self.callbacks.fails)(file);
        if !fails {
            self.passed.insert(hash);
        }
        Ok(fails)
    }

    /// This runs even for candidates that are never tested, as a large file has many of those in a
    /// row.
    fn check_stop(&mut self) -> Result<(), Stop> {
        if (self.callbacks.should_stop)() { Err(Stop) } else { Ok(()) }
    }
}

fn rank(file: &[Dungeon], solver: &mut Solver) -> Rank {
    let mut rank = Rank { dungeons: file.len(), ..Rank::default() };
    for dungeon in file {
        let size = dungeon.size();
        let start = dungeon.start();
        let exit = dungeon.exit();
        let rock = dungeon.rock_count();
        let minutes = solver.solve(dungeon).minutes();
        rank.cells += size.cells();
        rank.minority_cells += rock.min(size.cells() - 2 - rock);
        rank.minutes += minutes.map_or(manhattan(start, exit), |minutes| minutes as usize);
        rank.ends += 2 * size.index(start) + size.index(exit);
    }
    rank
}
