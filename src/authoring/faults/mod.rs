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
use std::hash::{Hash, Hasher};

use crate::dungeon::{Dungeon, MAX_SIDE};
use crate::solve::{Answer, Solver};

const _: () = assert!(MAX_SIDE == 30, "mistakes such as `arrays-of-30` are sized for this problem");

/// The simple steps that a judge's machine takes in the one second allowed for a file. Counting
/// steps in place of time gives the same verdict on every machine.
const STEP_BUDGET: u64 = 1_000_000_000;
/// What one cell's visit costs, in those steps. Like the budget, it is a round estimate.
const VISIT: u64 = 30;

/// A wrong solver from the catalogue. `Display` writes its name.
///
/// ```
/// use dungeon_smith::{Dungeon, Fault, Size};
///
/// let fault = Fault::named("no-move-west").expect("it is in the catalogue");
/// let size = Size::new(1, 1, 2)?;
/// let eastward = Dungeon::new(size, [0, 0, 0], [0, 0, 1], |_| true)?;
/// let westward = Dungeon::new(size, [0, 0, 1], [0, 0, 0], |_| true)?;
/// assert_eq!(fault.first_failure(&[eastward, westward]), Some(1));
/// # Ok::<(), dungeon_smith::Error>(())
/// ```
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

    /// The index of the first dungeon without the right line. A halt or a spare line after the
    /// last dungeon blames that one.
    pub(crate) fn first_failure(&self, answers: &[Answer]) -> Option<usize> {
        let last = answers.len().checked_sub(1)?;
        let is_wrong = |&at: &usize| self.lines.get(at) != Some(&answers[at].to_string());
        let ends_badly = self.halt.is_some() || self.lines.len() > answers.len();
        (0..answers.len()).find(is_wrong).or(ends_badly.then_some(last))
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
        slow::FAULTS.contains(self)
    }

    /// Whether it passes any dungeon that stands alone.
    #[cfg(feature = "cli")]
    pub(crate) fn leaves_state(&self) -> bool {
        state::FAULTS.contains(self)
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

/// No two faults share a name.
impl PartialEq for Fault {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Fault {}

impl Hash for Fault {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Fault").field(&self.name).finish()
    }
}
