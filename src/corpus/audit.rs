//! What a test set catches, and what it is made of.

use std::collections::hash_map::{Entry, HashMap};

use serde::Serialize;

use crate::faults::Halt;
use crate::{Answer, Dungeon, Fault, Solver};

/// The upper ends of the ranges that are counted.
const CELL_RANGES: [usize; 6] = [8, 64, 512, 4096, 26_999, 27_000];
const ANSWER_RANGES: [usize; 6] = [1, 9, 99, 999, 9999, 27_000];

#[derive(Serialize)]
pub(crate) struct Audit {
    pub(crate) files: usize,
    pub(crate) dungeons: usize,
    pub(crate) caught: Vec<Caught>,
    pub(crate) survived: Vec<Survivor>,
    pub(crate) duplicates: Vec<Duplicate>,
    /// The least and the greatest levels, rows and columns.
    pub(crate) sides: Option<[[usize; 2]; 3]>,
    pub(crate) cells: Vec<Range>,
    pub(crate) answers: Vec<Range>,
    pub(crate) trapped: usize,
    pub(crate) longest_answer: Option<u32>,
    #[serde(skip)]
    seen: HashMap<Dungeon, Place>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Place {
    pub(crate) file: String,
    /// Counted from 1.
    pub(crate) dungeon: usize,
}

#[derive(Serialize)]
pub(crate) struct Caught {
    pub(crate) name: &'static str,
    pub(crate) verdict: &'static str,
    #[serde(flatten)]
    pub(crate) place: Place,
}

#[derive(Serialize)]
pub(crate) struct Survivor {
    pub(crate) name: &'static str,
    pub(crate) mistake: &'static str,
    pub(crate) exposed_by: &'static str,
    /// Only time or memory can catch it.
    slow: bool,
    #[serde(skip)]
    fault: Fault,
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

fn ranges(least: usize, ends: [usize; 6]) -> Vec<Range> {
    let starts = std::iter::once(least).chain(ends.map(|end| end + 1));
    starts.zip(ends).map(|(from, to)| Range { from, to, count: 0 }).collect()
}

fn count(ranges: &mut [Range], value: usize) {
    ranges
        .iter_mut()
        .filter(|range| (range.from..=range.to).contains(&value))
        .for_each(|range| range.count += 1);
}

impl Audit {
    pub(crate) fn new() -> Self {
        let survivor = |fault: Fault| Survivor {
            name: fault.name(),
            mistake: fault.mistake(),
            exposed_by: fault.exposed_by(),
            slow: fault.is_slow(),
            fault,
        };
        Self {
            files: 0,
            dungeons: 0,
            caught: Vec::new(),
            survived: Fault::all().map(survivor).collect(),
            duplicates: Vec::new(),
            sides: None,
            cells: ranges(2, CELL_RANGES),
            answers: ranges(1, ANSWER_RANGES),
            trapped: 0,
            longest_answer: None,
            seen: HashMap::new(),
        }
    }

    /// Runs each fault that has survived so far on one more file.
    pub(crate) fn add(&mut self, file: &str, dungeons: Vec<Dungeon>) {
        let place = |index: usize| Place { file: file.into(), dungeon: index + 1 };
        let answers = Solver::new().solve_all(&dungeons);
        self.survived.retain(|survivor| {
            let run = survivor.fault.run(&dungeons);
            let Some(index) = run.first_failure(&answers) else { return true };
            let verdict = match run.halt.filter(|_| index >= run.lines.len()) {
                None => "wrong answer",
                Some(Halt::Crash) => "run-time error",
                Some(Halt::OutOfTime) => "time limit",
                Some(Halt::OutOfMemory) => "memory limit",
            };
            self.caught.push(Caught { name: survivor.name, verdict, place: place(index) });
            false
        });
        self.files += 1;
        for (index, (dungeon, answer)) in dungeons.into_iter().zip(answers).enumerate() {
            self.measure(&dungeon, answer);
            match self.seen.entry(dungeon) {
                Entry::Occupied(first) => self
                    .duplicates
                    .push(Duplicate { place: place(index), same_as: first.get().clone() }),
                Entry::Vacant(entry) => _ = entry.insert(place(index)),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::standard;

    #[test]
    fn the_standard_set_catches_every_fault_with_any_seed() {
        for seed in [1, 2, u64::MAX] {
            let mut audit = Audit::new();
            standard::tests(seed).for_each(|test| audit.add(&test.name, test.dungeons));
            let survivors: Vec<_> = audit.survived.iter().map(|survivor| survivor.name).collect();
            assert_eq!(survivors, [""; 0], "seed {seed}");
            assert!(audit.longest_answer > Some(13_000) && audit.dungeons > 3000);
        }
    }
}
