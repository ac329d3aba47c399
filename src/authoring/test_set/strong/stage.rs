//! Fits what a scene would like to the sizes that a group allows.

use crate::authoring::test_set::Bounds;
use crate::dungeon::{Dungeon, Position, Size, Turn};
use crate::generate::{Random, SizeRange};
use crate::simd::Engine;

pub(super) const AXES: [usize; 3] = [0, 1, 2];
/// The least side across which a wall has an open cell on both hands.
pub(super) const WALLED: usize = 3;

pub(super) struct Stage {
    pub(super) random: Random,
    sizes: SizeRange,
}

impl Stage {
    /// The largest of `sizes` must have room for both ends.
    pub(super) fn new(seed: u64, stream: u64, sizes: SizeRange) -> Self {
        Self { random: Random::new(seed, stream, Engine::best()), sizes }
    }

    pub(super) fn largest(&self) -> Size {
        self.sizes.largest
    }

    /// The nearest size that is allowed, and has room for both ends.
    pub(super) fn fit(&self, wanted: [usize; 3]) -> Size {
        let (low, high) = (self.sizes.smallest.sides(), self.sizes.largest.sides());
        let mut sides = AXES.map(|axis| wanted[axis].clamp(low[axis], high[axis]));
        if sides == [1; 3] {
            let axis = AXES.into_iter().rfind(|&axis| high[axis] > 1).expect("both ends fit");
            sides[axis] = 2;
        }
        Size::of(sides)
    }

    /// [`Self::fit`] for the sides in one of their six orders.
    pub(super) fn fit_in_order(&self, wanted: [usize; 3], order: usize) -> Size {
        self.fit(Turn::nth(order % Turn::ORDERS).size(Size::of(wanted)).sides())
    }

    /// [`Self::fit`] for sides drawn from `low` to `high`.
    pub(super) fn between(&mut self, low: usize, high: usize) -> Size {
        let wanted = AXES.map(|_| self.random.between(low, high));
        self.fit(wanted)
    }

    /// Any size that is allowed.
    pub(super) fn any_size(&mut self) -> Size {
        let drawn = self.sizes.draw(&mut self.random);
        self.fit(drawn.sides())
    }

    /// A pattern, with rock added beyond it if it is too small. `None` if it is too large.
    pub(super) fn padded(&self, pattern: &Dungeon) -> Option<Dungeon> {
        let size = self.fit(pattern.size().sides());
        size.contains(pattern.size().last()).then(|| {
            Dungeon::from_fn(size, pattern.start(), pattern.exit(), |cell| pattern.is_open(cell))
        })
    }

    /// The dungeon in one of the turns that keep it within the sizes, as any mirroring does.
    pub(super) fn turned(&mut self, dungeon: &Dungeon) -> Dungeon {
        let bounds = Bounds { sizes: self.sizes, max_dungeons: None };
        let fits = |turn: &Turn| bounds.has_room_for(turn.size(dungeon.size()));
        let turns: Vec<Turn> = (0..Turn::COUNT).map(Turn::nth).filter(fits).collect();
        self.random.pick(&turns).dungeon(dungeon)
    }
}

/// The first axis from `first` on, going round, along which `size` can hold a wall.
pub(super) fn walled_axis(size: Size, first: usize) -> Option<usize> {
    (first..first + 3).map(|axis| axis % 3).find(|&axis| size.sides()[axis] >= WALLED)
}

/// `base` with one coordinate or side changed.
pub(super) fn with(mut base: Position, axis: usize, value: usize) -> Position {
    base[axis] = value;
    base
}
