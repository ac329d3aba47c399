//! What a test set is made of: its sizes, its answers and its duplicates.

use std::collections::hash_map::{Entry, HashMap};
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

use serde::Serialize;

use crate::dungeon::MAX_SIDE;
use crate::{Answer, Dungeon, Solver, Test};

const CUBE: usize = MAX_SIDE.pow(3);
/// The upper ends of the ranges that are counted: cubes of side 2, 4, 8 and 16, and a full one.
const CELL_RANGES: [usize; 6] = [8, 64, 512, 4096, CUBE - 1, CUBE];
/// Next-door ends, and then by number of digits.
const ANSWER_RANGES: [usize; 6] = [1, 9, 99, 999, 9999, CUBE];

#[derive(Serialize)]
pub(crate) struct Census {
    pub(crate) files: usize,
    pub(crate) dungeons: usize,
    pub(crate) duplicates: Vec<Duplicate>,
    /// The least and the greatest levels, rows and columns.
    pub(crate) sides: Option<[[usize; 2]; 3]>,
    pub(crate) cells: Vec<Range>,
    pub(crate) answers: Vec<Range>,
    pub(crate) trapped: usize,
    pub(crate) longest_answer: Option<u32>,
    #[serde(skip)]
    seen: HashMap<[u64; 2], Place>,
    /// Dungeons are known by two hashes, which are small whatever their size, and never both collide.
    #[serde(skip)]
    hashers: [RandomState; 2],
}

#[derive(Clone, Serialize)]
pub(crate) struct Place {
    pub(crate) file: Rc<str>,
    /// Counted from 1.
    pub(crate) dungeon: usize,
}

#[derive(Serialize)]
pub(crate) struct Duplicate {
    #[serde(flatten)]
    pub(crate) place: Place,
    pub(crate) same_as: Place,
}

#[derive(Serialize)]
pub(crate) struct Range {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) count: usize,
}

impl Census {
    pub(crate) fn new() -> Self {
        Self {
            files: 0,
            dungeons: 0,
            duplicates: Vec::new(),
            sides: None,
            cells: ranges(2, CELL_RANGES),
            answers: ranges(1, ANSWER_RANGES),
            trapped: 0,
            longest_answer: None,
            seen: HashMap::new(),
            hashers: Default::default(),
        }
    }

    pub(crate) fn add(&mut self, test: &Test) {
        self.files += 1;
        let (mut solver, file) = (Solver::new(), Rc::<str>::from(test.name()));
        for (number, dungeon) in (1..).zip(test.dungeons()) {
            self.measure(dungeon, solver.solve(dungeon));
            let place = Place { file: Rc::clone(&file), dungeon: number };
            match self.seen.entry(self.hashers.each_ref().map(|hasher| hasher.hash_one(dungeon))) {
                Entry::Occupied(first) => {
                    self.duplicates.push(Duplicate { place, same_as: first.get().clone() });
                }
                Entry::Vacant(entry) => {
                    entry.insert(place);
                }
            }
        }
    }

    fn measure(&mut self, dungeon: &Dungeon, answer: Answer) {
        self.dungeons += 1;
        let sides = dungeon.size().sides();
        let extremes = self.sides.get_or_insert(sides.map(|side| [side; 2]));
        for ([least, most], side) in extremes.iter_mut().zip(sides) {
            (*least, *most) = (side.min(*least), side.max(*most));
        }
        count(&mut self.cells, dungeon.size().cells());
        self.longest_answer = self.longest_answer.max(answer.minutes());
        match answer {
            Answer::Escaped(minutes) => count(&mut self.answers, minutes as usize),
            Answer::Trapped => self.trapped += 1,
        }
    }
}

fn ranges(least: usize, ends: [usize; 6]) -> Vec<Range> {
    let starts = std::iter::once(least).chain(ends.map(|end| end + 1));
    starts.zip(ends).map(|(from, to)| Range { from, to, count: 0 }).collect()
}

fn count(ranges: &mut [Range], value: usize) {
    if let Some(range) = ranges.iter_mut().find(|range| value <= range.to) {
        range.count += 1;
    }
}
