//! Pairs of dungeons that look alike and have different answers. They catch a solution that reuses
//! its last result when the size, the ends, the amount of rock or a weak hash is the same.

use super::builder::{CaseBuilder, walled_axis, with};
use crate::dungeon::{Dungeon, Position};
use crate::generate::{Outcome, corridor};
use crate::solve::solve_reference;

/// Makes a random small change, if the draw allows one.
type Change = fn(&mut CaseBuilder, &Dungeon) -> Option<Dungeon>;

const CHANGES: [Change; 7] =
    [flip_a_cell, flip_a_late_cell, move_a_rock, move_the_start, move_the_exit, swap_rows, reshape];
const SIZES: [[usize; 3]; 6] = [[3, 4, 5], [1, 4, 6], [10, 9, 11], [2, 3, 4], [4, 4, 4], [6, 5, 7]];
pub(crate) const SMALL_PAIRS: usize = CHANGES.len() * SIZES.len();

/// A corridor, and a copy with one change. Nearly any change to a corridor alters its answer.
pub(crate) fn small_pair(builder: &mut CaseBuilder, variant: usize) -> Vec<Dungeon> {
    const ATTEMPTS: usize = 200;
    let size = builder.fit(SIZES[variant / CHANGES.len()]);
    let change = CHANGES[variant % CHANGES.len()];
    for _ in 0..ATTEMPTS {
        let original = corridor::quick(&mut builder.random, size, size.cells(), Outcome::Escape);
        if let Some(copy) = change(builder, &original)
            && solve_reference(&copy) != solve_reference(&original)
        {
            return vec![original, copy];
        }
    }
    Vec::new()
}

/// The largest open box with one hole in a wall, and then with a rock moved into that hole. The two
/// differ in only two cells, far from both ends of their text.
pub(crate) fn large_pair(builder: &mut CaseBuilder, _: usize) -> Vec<Dungeon> {
    let size = builder.largest();
    let Some(axis) = walled_axis(size, 0).filter(|&axis| size.sides()[axis] >= 5) else {
        return Vec::new();
    };
    let wall = size.sides()[axis] / 2;
    let hole = with(builder.random.cell(size), axis, wall);
    let loose_rock = with(builder.random.cell(size), axis, wall + 1);
    let closed = Dungeon::from_fn(size, [0; 3], size.last(), |cell| cell[axis] != wall);
    vec![flipped(&closed, &[hole, loose_rock]).expect("neither cell is an end"), closed]
}

fn flipped(dungeon: &Dungeon, cells: &[Position]) -> Option<Dungeon> {
    let mut copy = dungeon.clone();
    for &cell in cells {
        if dungeon.is_end(cell) {
            return None;
        }
        copy.set_open(cell, !dungeon.is_open(cell));
    }
    Some(copy)
}

fn flip_a_cell(builder: &mut CaseBuilder, dungeon: &Dungeon) -> Option<Dungeon> {
    flipped(dungeon, &[builder.random.cell(dungeon.size())])
}

/// In the last row, which a comparison that stops one short leaves out.
fn flip_a_late_cell(builder: &mut CaseBuilder, dungeon: &Dungeon) -> Option<Dungeon> {
    let last = dungeon.size().last();
    flipped(dungeon, &[with(last, 2, builder.random.between(0, last[2]))])
}

/// Within one row, so that every row keeps its amount of rock.
fn move_a_rock(builder: &mut CaseBuilder, dungeon: &Dungeon) -> Option<Dungeon> {
    let from = builder.random.cell(dungeon.size());
    let to = with(from, 2, builder.random.cell(dungeon.size())[2]);
    flipped(dungeon, &[from, to]).filter(|_| dungeon.is_open(from) != dungeon.is_open(to))
}

fn move_the_start(builder: &mut CaseBuilder, dungeon: &Dungeon) -> Option<Dungeon> {
    free_cell(builder, dungeon).map(|cell| dungeon.with_ends(cell, dungeon.exit()))
}

fn move_the_exit(builder: &mut CaseBuilder, dungeon: &Dungeon) -> Option<Dungeon> {
    free_cell(builder, dungeon).map(|cell| dungeon.with_ends(dungeon.start(), cell))
}

fn free_cell(builder: &mut CaseBuilder, dungeon: &Dungeon) -> Option<Position> {
    let cell = builder.random.cell(dungeon.size());
    (dungeon.is_open(cell) && !dungeon.is_end(cell)).then_some(cell)
}

/// A hash that adds up its rows does not notice this.
fn swap_rows(builder: &mut CaseBuilder, dungeon: &Dungeon) -> Option<Dungeon> {
    let size = dungeon.size();
    let one = with(builder.random.cell(size), 2, 0);
    let other = with(builder.random.cell(size), 2, 0);
    let swapped = |cell: Position| match with(cell, 2, 0) {
        row if row == one => with(other, 2, cell[2]),
        row if row == other => with(one, 2, cell[2]),
        _ => cell,
    };
    let has_the_same_ends =
        [dungeon.start(), dungeon.exit()].iter().all(|&end| swapped(end) == end);
    has_the_same_ends.then(|| {
        Dungeon::from_fn(size, dungeon.start(), dungeon.exit(), |cell| {
            dungeon.is_open(swapped(cell))
        })
    })
}

/// The same cells in the same order, under a header with its sides in another order.
fn reshape(builder: &mut CaseBuilder, dungeon: &Dungeon) -> Option<Dungeon> {
    let old = dungeon.size();
    let order = builder.random.below(6);
    let new =
        Some(builder.fit_in_order(old.sides(), order)).filter(|new| new.cells() == old.cells())?;
    let [start, exit] = [dungeon.start(), dungeon.exit()].map(|end| new.position(old.index(end)));
    Some(Dungeon::from_fn(new, start, exit, |cell| dungeon.is_open(old.position(new.index(cell)))))
}
