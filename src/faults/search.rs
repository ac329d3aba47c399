//! Breadth-first search as a contestant writes it, on global arrays that outlive each dungeon.

use std::array;
use std::collections::VecDeque;

use super::{Halt, Program, Run, VISIT};
use crate::dungeon::{Dungeon, MOVES, Position};
use crate::solve::Answer;

/// Coordinates that may lie outside, or a dungeon's sides.
pub(super) type Cell = [isize; 3];

const SLOTS: usize = 1 << 15;
/// 64 MB of queue entries, at four `int`s each.
const MOST_WAITING: usize = 4 << 20;

#[derive(Clone, Copy)]
pub(super) struct Search {
    pub(super) moves: &'static [Cell],
    /// The bounds check: where a move to a cell ends up, given the sides.
    pub(super) place: fn(Cell, Cell) -> Option<Cell>,
    /// Whether a byte of the grid can be walked on. Memory never written holds 0.
    pub(super) is_open: fn(u8) -> bool,
    /// Whether each row is followed by a 0, as after `scanf("%s")`.
    pub(super) reads_strings: bool,
    /// The index of a cell's visited mark, given the sides.
    pub(super) mark: fn(Cell, Cell) -> usize,
    /// The value that means visited in the nth dungeon.
    pub(super) stamp: fn(usize) -> u32,
    /// The time after a move, or `None` if that does not beat "infinity".
    pub(super) tick: fn(i32) -> Option<i32>,
    /// How many entries the queue's array has.
    pub(super) queue_length: usize,
    pub(super) quirk: Quirk,
    pub(super) print: fn(Ending) -> String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Quirk {
    None,
    MarksOnLeaving,
    NeverMarks,
    LastArrivalWins,
    ReadsPastTail,
    ExitBeforeBounds,
    RingQueue,
    QueueNotEmptied,
    QueueNotRewound,
    AnswerNotReset,
    BestNotReset,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Ending {
    pub(super) minutes: Option<i32>,
    /// The time of the last cell taken from the queue, and how many were taken.
    pub(super) depth: i32,
    pub(super) visits: i32,
}

pub(super) const RIGHT: Search = Search {
    moves: &MOVES,
    place: |cell, sides| within(cell, [0; 3], sides),
    is_open: |byte| byte != b'#',
    reads_strings: true,
    mark: |cell, _| slot(cell),
    stamp: |number| number as u32,
    tick: |minutes| Some(minutes + 1),
    queue_length: usize::MAX,
    quirk: Quirk::None,
    print: |ending| line(ending.minutes),
};

pub(super) const fn quirk(quirk: Quirk) -> Program {
    Program::Search(Search { quirk, ..RIGHT })
}

pub(super) fn within(cell: Cell, low: Cell, high: Cell) -> Option<Cell> {
    (0..3).all(|axis| (low[axis]..high[axis]).contains(&cell[axis])).then_some(cell)
}

pub(super) fn slot([level, row, column]: Cell) -> usize {
    ((level + 1) * 1024 + (row + 1) * 32 + column + 1) as usize
}

pub(super) fn line(minutes: Option<i32>) -> String {
    minutes
        .map_or(Answer::Trapped.to_string(), |minutes| format!("Escaped in {minutes} minute(s)."))
}

fn signed(position: Position) -> Cell {
    position.map(|coordinate| coordinate as isize)
}

struct Globals {
    search: Search,
    grid: Vec<u8>,
    marks: Vec<u32>,
    stamp: u32,
    sides: Cell,
    queue: VecDeque<(Cell, i32)>,
    tail: usize,
}

impl Search {
    pub(super) fn run(self, file: &[Dungeon], run: &mut Run) -> Result<(), Halt> {
        let mut globals = Globals {
            search: self,
            grid: vec![0; SLOTS],
            marks: vec![0; SLOTS],
            stamp: 0,
            sides: [0; 3],
            queue: VecDeque::new(),
            tail: 0,
        };
        let mut before = None;
        for (dungeon, number) in file.iter().zip(1..) {
            globals.read(dungeon, number);
            let mut ending = globals.explore(signed(dungeon.start()), run)?;
            ending.minutes = match self.quirk {
                Quirk::AnswerNotReset => ending.minutes.or(before),
                Quirk::BestNotReset => ending.minutes.map(|now| now.min(before.unwrap_or(now))),
                _ => ending.minutes,
            };
            before = ending.minutes.or(before);
            run.lines.push((self.print)(ending));
        }
        Ok(())
    }
}

impl Globals {
    fn read(&mut self, dungeon: &Dungeon, number: usize) {
        self.sides = signed(dungeon.size().sides());
        self.stamp = (self.search.stamp)(number);
        for cell in dungeon.size().positions() {
            let at = slot(signed(cell));
            self.grid[at] = dungeon.symbol(cell) as u8;
            if self.search.reads_strings {
                self.grid[at + 1] = 0;
            }
        }
        if self.search.quirk != Quirk::QueueNotEmptied {
            self.queue.clear();
        }
        if self.search.quirk != Quirk::QueueNotRewound {
            self.tail = 0;
        }
    }

    fn explore(&mut self, start: Cell, run: &mut Run) -> Result<Ending, Halt> {
        let Search { moves, place, is_open, tick, quirk, .. } = self.search;
        let mut ending = Ending::default();
        let mut past_tail = (quirk == Quirk::ReadsPastTail).then_some(([0; 3], 0));
        self.push(start, 0)?;
        while let Some((cell, minutes)) = self.queue.pop_front().or_else(|| past_tail.take()) {
            run.spend(VISIT)?;
            (ending.depth, ending.visits) = (minutes, ending.visits + 1);
            if quirk == Quirk::MarksOnLeaving {
                *self.mark(cell)? = self.stamp;
            }
            let Some(minutes) = tick(minutes) else { continue };
            for step in moves {
                let target: Cell = array::from_fn(|axis| cell[axis] + step[axis]);
                let placed = place(target, self.sides);
                let examined = if quirk == Quirk::ExitBeforeBounds { Some(target) } else { placed };
                if examined.is_some_and(|next| self.grid[slot(next)] == b'E') {
                    ending.minutes = Some(minutes);
                    if quirk != Quirk::LastArrivalWins {
                        return Ok(ending);
                    }
                } else if let Some(next) = placed.filter(|&next| is_open(self.grid[slot(next)]))
                    && self.stamp != *self.mark(next)?
                {
                    self.push(next, minutes)?;
                }
            }
        }
        Ok(ending)
    }

    fn mark(&mut self, cell: Cell) -> Result<&mut u32, Halt> {
        self.marks.get_mut((self.search.mark)(cell, self.sides)).ok_or(Halt::Crash)
    }

    fn push(&mut self, cell: Cell, minutes: i32) -> Result<(), Halt> {
        let Search { quirk, queue_length, .. } = self.search;
        if !matches!(quirk, Quirk::MarksOnLeaving | Quirk::NeverMarks) {
            *self.mark(cell)? = self.stamp;
        }
        self.queue.push_back((cell, minutes));
        self.tail += 1;
        match quirk {
            // The tail has caught up with the head, which makes a full ring look empty.
            Quirk::RingQueue if self.queue.len() == queue_length => self.queue.clear(),
            Quirk::RingQueue => {}
            _ if self.tail > queue_length => return Err(Halt::Crash),
            _ if self.queue.len() > MOST_WAITING => return Err(Halt::OutOfMemory),
            _ => {}
        }
        Ok(())
    }
}
