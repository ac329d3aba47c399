//! The one owner of the order, the cache and the best file so far.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use crate::dungeon::{Dungeon, manhattan};
use crate::solve::Solver;

pub(crate) type Fails<'a> = &'a mut dyn FnMut(&[Dungeon]) -> Option<bool>;
pub(crate) type Keep<'a> = &'a mut dyn FnMut(&[Dungeon]);

/// The caller wants no more candidates.
pub(super) struct Stop;

/// Cells, dungeons, cells unlike the majority, minutes, and how far in the ends lie. Less is better.
type Rank = [usize; 5];

pub(super) struct Best<'a> {
    file: Vec<Dungeon>,
    rank: Rank,
    fails: Fails<'a>,
    keep: Keep<'a>,
    /// Hashes of the files that passed.
    passed: HashSet<u64>,
    hasher: RandomState,
    solver: Solver,
}

impl<'a> Best<'a> {
    pub(super) fn new(file: &[Dungeon], fails: Fails<'a>, keep: Keep<'a>) -> Self {
        let mut solver = Solver::new();
        let rank = rank(file, &mut solver);
        Self {
            file: file.to_vec(),
            rank,
            fails,
            keep,
            passed: HashSet::new(),
            hasher: RandomState::new(),
            solver,
        }
    }

    pub(super) fn file(&self) -> &[Dungeon] {
        &self.file
    }

    pub(super) fn cells(&self) -> usize {
        self.rank[0]
    }

    pub(super) fn rank(&self) -> Rank {
        self.rank
    }

    /// Keeps `candidate` if it is better and fails.
    pub(super) fn offer(&mut self, candidate: Vec<Dungeon>) -> Result<bool, Stop> {
        let rank = rank(&candidate, &mut self.solver);
        let is_kept = !candidate.is_empty() && rank < self.rank && self.probe(&candidate)?;
        if is_kept {
            (self.keep)(&candidate);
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
        let hash = self.hasher.hash_one(file);
        let fails = !self.passed.contains(&hash) && (self.fails)(file).ok_or(Stop)?;
        if !fails {
            self.passed.insert(hash);
        }
        Ok(fails)
    }
}

fn rank(file: &[Dungeon], solver: &mut Solver) -> Rank {
    file.iter().fold([0; 5], |total, dungeon| {
        let (size, start, exit, rock) =
            (dungeon.size(), dungeon.start(), dungeon.exit(), dungeon.rock_count());
        let minutes = solver
            .solve(dungeon)
            .minutes()
            .map_or(manhattan(start, exit), |minutes| minutes as usize);
        let own = [
            size.cells(),
            1,
            rock.min(size.cells() - 2 - rock),
            minutes,
            2 * size.index(start) + size.index(exit),
        ];
        std::array::from_fn(|part| total[part] + own[part])
    })
}
