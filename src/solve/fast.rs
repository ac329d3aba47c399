//! The fast solver: breadth-first search from both ends, on rows held as words.
//!
//! Every move changes a cell's chessboard colour. With the two frontiers on opposite colours, a
//! round moves each by one minute and keeps them so, and they first meet as neighbours. A round
//! runs on queues while the frontier is thin and as a wave while it is wide.

use std::fmt;

use super::board::{used_words, word_of};
use super::queue::{self, Queue};
use super::wave::{Step, Wave};
use super::{Answer, walk, word};
use crate::dungeon::{Dungeon, manhattan};
use crate::simd::{Engine, Simd, with_simd};

/// The fast solver. It uses AVX2 where the processor has it.
///
/// Reuse one for many dungeons: it holds its working memory.
#[derive(Clone)]
pub struct Solver {
    engine: Engine,
    tuning: Tuning,
    search: Box<Search>,
}

/// When to use which method. Any values give the same answers.
#[derive(Clone, Copy, Debug)]
struct Tuning {
    /// A dungeon of up to this many cells is solved in one word.
    word_cells: usize,
    /// The wave takes over when the queues hold more rows than this.
    wide: usize,
    /// The queues take over when the wave is narrower than this.
    thin: usize,
}

const TUNED: Tuning = Tuning { word_cells: word::MAX_CELLS, wide: 12, thin: 4 };
const _: () = assert!(TUNED.wide <= queue::MAX_LEN && 4 * TUNED.thin <= queue::MAX_LEN);

#[derive(Clone)]
struct Search {
    ends: [Queue; 2],
    wave: Wave,
}

impl Solver {
    /// A solver for this processor.
    pub fn new() -> Self {
        Self::with(Engine::best(), TUNED)
    }

    fn with(engine: Engine, tuning: Tuning) -> Self {
        let search = Box::new(Search { ends: [Queue::EMPTY; 2], wave: Wave::EMPTY });
        Self { engine, tuning, search }
    }

    /// Each engine as tuned, with only the wave, with mostly queues, and switching all the time.
    #[cfg(any(test, feature = "internal-oracles"))]
    pub(crate) fn every_implementation() -> impl Iterator<Item = Self> {
        let forced = |wide: usize, thin: usize| Tuning { word_cells: 0, wide, thin };
        let tunings = [TUNED, forced(0, 0), forced(queue::MAX_LEN, 40), forced(2, 40)];
        Engine::all().into_iter().flat_map(move |engine| {
            tunings.into_iter().map(move |tuning| Self::with(engine, tuning))
        })
    }

    pub(crate) fn solve_all(&mut self, file: &[Dungeon]) -> Vec<Answer> {
        file.iter().map(|dungeon| self.solve(dungeon)).collect()
    }

    /// The length of the shortest way out.
    pub fn solve(&mut self, dungeon: &Dungeon) -> Answer {
        if dungeon.size().cells() <= self.tuning.word_cells {
            with_simd!(self.engine, |_simd| word::solve(dungeon))
        } else {
            with_simd!(self.engine, |simd| self.search.run(simd, dungeon, self.tuning))
        }
    }
}

impl Search {
    #[inline(always)]
    fn run(&mut self, simd: impl Simd, dungeon: &Dungeon, tuning: Tuning) -> Answer {
        let levels = dungeon.size().sides()[0];
        // The answer if the frontiers are neighbours in the coming round.
        let mut minutes = self.begin(dungeon);
        loop {
            let [first, second] = &mut self.ends;
            while first.len() + second.len() <= tuning.wide {
                if (first.len() == 1) & (second.len() == 1) {
                    minutes += 2 * walk::along(first, second);
                }
                first.advance(second);
                if second.advance(first) {
                    return Answer::Escaped(minutes);
                } else if first.len() == 0 || second.len() == 0 {
                    return Answer::Trapped;
                }
                minutes += 2;
            }
            self.wave.take_over(&self.ends, levels);
            loop {
                let width = match self.wave.advance(simd) {
                    Step::Met => return Answer::Escaped(minutes),
                    Step::Stuck => return Answer::Trapped,
                    Step::Going { width } => width,
                };
                minutes += 2;
                if width < tuning.thin {
                    break;
                }
            }
            self.wave.hand_back(&mut self.ends);
        }
    }

    /// Puts the frontiers on opposite colours, and returns the least answer that is possible then.
    #[inline(always)]
    fn begin(&mut self, dungeon: &Dungeon) -> u32 {
        let [first, second] = &mut self.ends;
        let used = used_words(dungeon.size().sides()[0]);
        first.unseen.load(dungeon);
        second.unseen.0[..used].copy_from_slice(&first.unseen.0[..used]);
        for (end, cell) in [(&mut *first, dungeon.start()), (&mut *second, dungeon.exit())] {
            end.replace((word_of(cell), 1 << cell[2]));
        }
        if manhattan(dungeon.start(), dungeon.exit()) % 2 == 1 {
            return 1;
        }
        second.advance(first);
        2
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Solver").field(&self.engine).field(&self.tuning).finish()
    }
}
