//! Wrong solvers, each with one mistake that people make.
//!
//! `search` and `scan` are right programs with a knob for each decision, and most faults turn one
//! knob. The other files are the catalogue, by theme.

mod limits;
mod movement;
mod order;
mod reading;
mod scan;
mod search;
mod slow;
mod state;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::dungeon::Dungeon;
use crate::solve::{Answer, Solver};

/// The simple steps that a judge's machine takes in the one second allowed for a file.
const STEP_BUDGET: u64 = 1_000_000_000;
/// What one cell's visit costs, in those steps.
const VISIT: u64 = 30;

/// A wrong solver from the catalogue.
#[derive(Clone, Copy)]
pub struct Fault {
    name: &'static str,
    mistake: &'static str,
    exposed_by: &'static str,
    program: Program,
}

#[derive(Clone, Copy)]
enum Program {
    Search(search::Search),
    Scan(scan::Scan),
    /// Keeps nothing from one dungeon to the next.
    Each(fn(&Dungeon, &mut Run) -> Result<Option<u32>, Halt>),
}

/// Why a run ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Crash,
    OutOfTime,
    OutOfMemory,
}

/// What a fault did with one file.
#[derive(Default)]
pub(crate) struct Run {
    pub(crate) lines: Vec<String>,
    pub(crate) halt: Option<Halt>,
    steps: u64,
}

impl Run {
    fn spend(&mut self, steps: u64) -> Result<(), Halt> {
        self.steps += steps;
        if self.steps > STEP_BUDGET { Err(Halt::OutOfTime) } else { Ok(()) }
    }

    /// The index of the first dungeon without the right line. A halt after the last blames that.
    pub(crate) fn first_failure(&self, answers: &[Answer]) -> Option<usize> {
        let is_wrong = |&at: &usize| self.lines.get(at) != Some(&answers[at].to_string());
        let goes_on = self.halt.is_some() || self.lines.len() > answers.len();
        (0..answers.len()).find(is_wrong).or(answers.len().checked_sub(1).filter(|_| goes_on))
    }
}

/// In `exposed_by`, backticks hold a whole failing file: sketches, separated by spaces.
const fn fault(
    name: &'static str,
    mistake: &'static str,
    exposed_by: &'static str,
    program: Program,
) -> Fault {
    Fault { name, mistake, exposed_by, program }
}

impl Fault {
    /// The catalogue. Later releases may add to it.
    pub fn all() -> impl Iterator<Item = Self> {
        [
            movement::FAULTS,
            order::FAULTS,
            limits::FAULTS,
            state::FAULTS,
            reading::FAULTS,
            slow::FAULTS,
        ]
        .into_iter()
        .flatten()
        .copied()
    }

    /// The fault in the catalogue that has exactly this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|fault| fault.name == name)
    }

    /// A short name, such as `column-past-end`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One line on what it gets wrong.
    pub fn mistake(&self) -> &'static str {
        self.mistake
    }

    /// One line on the input that catches it.
    pub fn exposed_by(&self) -> &'static str {
        self.exposed_by
    }

    /// Whether its answers are right, and only time or memory can catch it.
    pub fn is_slow(&self) -> bool {
        slow::FAULTS.iter().any(|fault| fault.name == self.name)
    }

    /// Runs it on one file, and returns the index of the first dungeon that it fails.
    pub fn first_failure(&self, file: &[Dungeon]) -> Option<usize> {
        self.run(file).first_failure(&Solver::new().solve_all(file))
    }

    pub(crate) fn run(&self, file: &[Dungeon]) -> Run {
        let mut run = Run::default();
        let result = match self.program {
            Program::Search(search) => search.run(file, &mut run),
            Program::Scan(scan) => scan.run(file, &mut run),
            Program::Each(solve) => file.iter().try_for_each(|dungeon| {
                let answer = Answer::from(solve(dungeon, &mut run)?);
                run.lines.push(answer.to_string());
                Ok(())
            }),
        };
        Run { halt: result.err(), ..run }
    }
}

impl fmt::Debug for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Fault").field(&self.name).finish()
    }
}
