//! Fits the size that a test case asks for into the sizes that a group allows.

use crate::dungeon::{Dungeon, Orientation, Position, Size};
use crate::generate::{Random, SizeRange};
use crate::simd::Engine;

pub(crate) const AXES: [usize; 3] = [0, 1, 2];
/// The shortest side that has room for a wall with an open cell before and after it.
pub(crate) const MIN_SIDE_FOR_WALL: usize = 3;

/// The random numbers and the allowed sizes from which a test case is built.
pub(crate) struct CaseBuilder {
    pub(crate) random: Random,
    pub(crate) sizes: SizeRange,
}

impl CaseBuilder {
    /// The largest of `sizes` must have room for both ends.
    pub(crate) fn new(seed: u64, stream: u64, sizes: SizeRange) -> Self {
        Self { random: Random::new(seed, stream, Engine::best()), sizes }
    }

    pub(crate) fn largest(&self) -> Size {
        self.sizes.largest
    }

    /// The nearest size that is allowed, and has room for both ends.
    pub(crate) fn fit(&self, wanted: [usize; 3]) -> Size {
        let low = self.sizes.smallest.sides();
        let high = self.sizes.largest.sides();
        let mut sides = AXES.map(|axis| wanted[axis].clamp(low[axis], high[axis]));
        if sides == [1; 3] {
            let axis = AXES.into_iter().rfind(|&axis| high[axis] > 1).expect("both ends fit");
            sides[axis] = 2;
        }
        Size::of(sides)
    }

    pub(crate) fn allows(&self, size: Size) -> bool {
        self.fit(size.sides()) == size
    }

    /// [`Self::fit`] for the sides in one of their six orders.
    pub(crate) fn fit_in_order(&self, wanted: [usize; 3], order: usize) -> Size {
        self.fit(Orientation::nth(order % Orientation::ORDERS).size(Size::of(wanted)).sides())
    }

    /// [`Self::fit`] for sides drawn from `low` to `high`.
    pub(crate) fn between(&mut self, low: usize, high: usize) -> Size {
        let wanted = AXES.map(|_| self.random.between(low, high));
        self.fit(wanted)
    }

    /// The dungeon, rotated or mirrored at random in a way that keeps its size allowed.
    pub(crate) fn turned(&mut self, dungeon: &Dungeon) -> Dungeon {
        let fits = |turn: &Orientation| self.allows(turn.size(dungeon.size()));
        let turns: Vec<Orientation> =
            (0..Orientation::COUNT).map(Orientation::nth).filter(fits).collect();
        self.random.pick(&turns).dungeon(dungeon)
    }
}

/// The first axis along which `size` has room for a wall. The search starts at `first` and wraps.
pub(crate) fn walled_axis(size: Size, first: usize) -> Option<usize> {
    (first..first + 3).map(|axis| axis % 3).find(|&axis| size.sides()[axis] >= MIN_SIDE_FOR_WALL)
}

/// `base` with one coordinate or side changed.
pub(crate) fn with(mut base: Position, axis: usize, value: usize) -> Position {
    base[axis] = value;
    base
}
