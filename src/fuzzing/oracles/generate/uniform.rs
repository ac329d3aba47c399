//! `--kind uniform`, written again from `docs/seeds.md` and with its names.

use std::collections::VecDeque;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::options::{MILLION, Options};
use crate::generate::{Random, uniform};
use crate::simd::Engine;
use crate::{Dungeon, Outcome, Size, solve_reference};

/// The dungeon that the docs promise.
pub(crate) struct Expected {
    pub(super) dungeon: Dungeon,
    /// The route that was dug, if any: how many moves from E its farthest opened cell is.
    #[cfg(test)]
    pub(crate) farthest_dug: usize,
    /// The density, and the number of words that were drawn before the coins.
    millionths: usize,
    words_before_coins: usize,
}

impl Expected {
    pub(crate) fn new(options: Options) -> Self {
        let words = &mut Words::new(options.seed, options.index);
        let is_trapped = options.outcome == Outcome::Trapped;
        let [least, most] = [options.smallest, options.largest].map(Size::sides);
        let size = loop {
            let size = Size::of([0, 1, 2].map(|axis| words.between(least[axis], most[axis])));
            if size.cells() >= if is_trapped { 3 } else { 2 } {
                break size;
            }
        };
        let [low, high] = options.with_default_density().density.expect("the kind is uniform");
        let n = size.cells();
        let millionths = words.between(low, high);
        let [start, exit] = loop {
            let start = words.below(n);
            let exit = (start + 1 + words.below(n - 1)) % n;
            if !(is_trapped && neighbours(size, start).any(|cell| cell == exit)) {
                break [start, exit];
            }
        };
        let words_before_coins = words.drawn;
        let mut grid =
            FlatGrid { size, start, exit, is_rock: coins(words, n, millionths), farthest_dug: 0 };
        (grid.is_rock[start], grid.is_rock[exit]) = (false, false);
        let has_route = || solve_reference(&grid.dungeon()).minutes().is_some();
        match options.outcome {
            Outcome::Escape if !has_route() => grid.dig(),
            Outcome::Trapped if has_route() => grid.wall_off(words),
            _ => {}
        }
        Self {
            dungeon: grid.dungeon(),
            #[cfg(test)]
            farthest_dug: grid.farthest_dug,
            millionths,
            words_before_coins,
        }
    }

    /// What the generator makes of the same draws on a processor without vector instructions.
    pub(super) fn on_the_portable_engine(&self, options: Options) -> Dungeon {
        let random = &mut Random::new(options.seed, options.index, Engine::Portable);
        for _ in 0..self.words_before_coins {
            random.word();
        }
        let size = self.dungeon.size();
        let ends = [self.dungeon.start(), self.dungeon.exit()];
        uniform::dungeon(random, size, ends, self.millionths, options.outcome)
    }
}

struct Words {
    stream: ChaCha8Rng,
    drawn: usize,
}

impl Words {
    fn new(seed: u64, index: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut stream = ChaCha8Rng::from_seed(key);
        stream.set_stream(index);
        Self { stream, drawn: 0 }
    }

    fn word(&mut self) -> u64 {
        self.drawn += 1;
        self.stream.next_u64()
    }

    fn below(&mut self, n: usize) -> usize {
        ((u128::from(self.word()) * n as u128) >> 64) as usize
    }

    fn between(&mut self, a: usize, b: usize) -> usize {
        a + self.below(b - a + 1)
    }
}

fn coins(words: &mut Words, n: usize, p: usize) -> Vec<bool> {
    if n == 0 || p == 0 || p == MILLION {
        return vec![p == MILLION; n];
    }
    let fair: Vec<u64> = (0..n.div_ceil(64)).map(|_| words.word()).collect();
    let mut flips: Vec<bool> = (0..n).map(|k| fair[k / 64] & (1 << (k % 64)) != 0).collect();
    let digit = 2 * p >= MILLION;
    let ones = flips.iter().filter(|&&bit| bit).count();
    let mut later = coins(words, ones, 2 * p % MILLION).into_iter();
    for flip in &mut flips {
        *flip = if *flip { later.next().expect("there is one for each") } else { digit };
    }
    flips
}

fn neighbours(size: Size, cell: usize) -> impl Iterator<Item = usize> {
    let [levels, rows, columns] = size.sides();
    let [level, row, column] = size.position(cell);
    let ways = [
        (level > 0).then(|| cell - rows * columns),
        (level + 1 < levels).then(|| cell + rows * columns),
        (row > 0).then(|| cell - columns),
        (row + 1 < rows).then(|| cell + columns),
        (column > 0).then(|| cell - 1),
        (column + 1 < columns).then(|| cell + 1),
    ];
    ways.into_iter().flatten()
}

/// A dungeon whose cells are numbered in the order of the file.
struct FlatGrid {
    size: Size,
    start: usize,
    exit: usize,
    is_rock: Vec<bool>,
    farthest_dug: usize,
}

impl FlatGrid {
    fn dungeon(&self) -> Dungeon {
        let [start, exit] = [self.start, self.exit].map(|cell| self.size.position(cell));
        Dungeon::from_fn(self.size, start, exit, |cell| !self.is_rock[self.size.index(cell)])
    }

    fn open_neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        neighbours(self.size, cell).filter(|&next| !self.is_rock[next])
    }

    fn dig(&mut self) {
        let mut came_from = vec![None; self.size.cells()];
        came_from[self.start] = Some(self.start);
        let mut queue = VecDeque::from([self.start]);
        while let Some(cell) = queue.pop_front()
            && cell != self.exit
        {
            for next in neighbours(self.size, cell) {
                if came_from[next].is_none() {
                    came_from[next] = Some(cell);
                    if self.is_rock[next] { queue.push_back(next) } else { queue.push_front(next) }
                }
            }
        }
        let mut cell = self.exit;
        let mut moves = 0;
        while cell != self.start {
            cell = came_from[cell].expect("E was reached");
            moves += 1;
            if std::mem::take(&mut self.is_rock[cell]) {
                self.farthest_dug = moves;
            }
        }
    }

    fn wall_off(&mut self, words: &mut Words) {
        let ends =
            if words.below(2) == 0 { [self.start, self.exit] } else { [self.exit, self.start] };
        let m = words.between(4, 12).min(self.size.cells() / 8 + 2);
        let [mut near, mut far] = ends.map(|end| vec![end]);
        for _ in 1..m {
            self.grow(&mut near, &far);
            self.grow(&mut far, &near);
        }

        let mut flood = near.clone();
        let mut stopped = Vec::new();
        let mut is_listed = vec![false; self.size.cells()];
        near.iter().for_each(|&cell| is_listed[cell] = true);
        let mut least_edge: Option<Vec<usize>> = None;
        let mut visited = 0;
        while visited < flood.len() {
            for next in self.open_neighbours(flood[visited]) {
                if !is_listed[next] {
                    is_listed[next] = true;
                    if self.touches(next, &far) { stopped.push(next) } else { flood.push(next) }
                }
            }
            visited += 1;
            let size = stopped.len() + flood.len() - visited;
            if visited >= near.len() && least_edge.as_ref().is_none_or(|least| size < least.len()) {
                least_edge = Some([&stopped, &flood[visited..]].concat());
            }
        }
        for cell in least_edge.expect("the near room was visited") {
            self.is_rock[cell] = true;
        }
    }

    fn grow(&self, room: &mut Vec<usize>, other: &[usize]) {
        let is_free = |cell: &usize| !room.contains(cell) && !self.touches(*cell, other);
        let next = room.iter().flat_map(|&cell| self.open_neighbours(cell)).find(is_free);
        room.extend(next);
    }

    fn touches(&self, cell: usize, room: &[usize]) -> bool {
        neighbours(self.size, cell).any(|next| room.contains(&next))
    }
}
