//! Passes that cut levels, rows and columns out.

use std::ops::Range;

use super::{Best, Stop, halvings};
use crate::dungeon::{Dungeon, Position, Size};

pub(super) fn cut(best: &mut Best<'_>, at: usize) -> Result<(), Stop> {
    each_cut(best, at, |best, axis, range| match without(&best.file()[at], axis, range) {
        Some(smaller) => best.offer_at(at, smaller),
        None => Ok(false),
    })
}

/// Cells left over from one dungeon may have to stay in line with the next.
pub(super) fn cut_from_all(best: &mut Best<'_>) -> Result<(), Stop> {
    if best.file().len() == 1 {
        return Ok(());
    }
    each_cut(best, 0, |best, axis, range| {
        let cut = |dungeon: &Dungeon| {
            without(dungeon, axis, range.clone()).unwrap_or_else(|| dungeon.clone())
        };
        best.offer(best.file().iter().map(cut).collect())
    })
}

/// Wide cuts first, each from the far end to the near one so that the rest keep their places.
fn each_cut(
    best: &mut Best<'_>,
    at: usize,
    mut offer: impl FnMut(&mut Best<'_>, usize, Range<usize>) -> Result<bool, Stop>,
) -> Result<(), Stop> {
    for (width, axis) in halvings(16).flat_map(|width| (0..3).map(move |axis| (width, axis))) {
        let side = best.file()[at].size().sides()[axis];
        for end in (width..=side).rev().step_by(width) {
            offer(best, axis, end - width..end)?;
        }
    }
    Ok(())
}

/// An end in the cut moves to the slice beside it. Fails if that leaves no valid dungeon.
fn without(dungeon: &Dungeon, axis: usize, cut: Range<usize>) -> Option<Dungeon> {
    let mut sides = dungeon.size().sides();
    sides[axis] = sides[axis].checked_sub(cut.end)? + cut.start;
    let size = Size::checked(sides)?;
    let [start, exit] = [dungeon.start(), dungeon.exit()].map(|mut end| {
        end[axis] -= end[axis].clamp(cut.start, cut.end) - cut.start;
        end[axis] = end[axis].min(sides[axis] - 1);
        end
    });
    let is_open = |mut cell: Position| {
        cell[axis] += if cell[axis] >= cut.start { cut.len() } else { 0 };
        dungeon.is_open(cell)
    };
    Dungeon::new(size, start, exit, is_open).ok()
}
