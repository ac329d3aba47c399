//! A dungeon passes alone, and fails after another.

use super::bounds;
use super::finding::{Finding, Found, Kind, grouped};
use super::lab::{Lab, Run};
use super::said::Said;
use crate::dungeon::{MAX_CELLS, cells_in};

/// A failure that needs more dungeons is about their number.
pub(super) const MOST_DUNGEONS: usize = 8;

const OUTSIDE: &str = "the cells just outside the grid, as rock added round each dungeon cures it. \
                       Check the bounds, or clear the border";

pub(super) fn is_about_bounds(finding: &Finding) -> bool {
    finding.text.contains(OUTSIDE)
}

pub(super) fn leftovers(lab: &mut Lab<'_, '_>) -> Found {
    if !(2..=MOST_DUNGEONS).contains(&lab.file.len()) {
        return Ok(None);
    }
    // Large dungeons can break a limit just by adding up.
    if lab.failure.is_over_a_limit() && cells_in(lab.file) > MAX_CELLS {
        return Ok(None);
    }
    for dungeon in lab.file {
        if !lab.alone(dungeon)?.is_right() {
            return Ok(None);
        }
    }
    // It can step off the grid, onto cells that a larger dungeon has left there.
    let suspects = match bounds::walls(lab)? {
        Some(_) => OUTSIDE,
        None => suspects(&lab.failure),
    };
    Kind::State.found(format!(
        "Each of these {} dungeons passes alone, but in one file it {}. Something is left over from \
         one to the next: look at {suspects}.",
        grouped(lab.file.len()),
        lab.failure.mishap(),
    ))
}

fn suspects(run: &Run) -> &'static str {
    let wrong = (1..run.said.len().min(run.right.len())).find(|&at| run.said[at] != run.right[at]);
    match wrong.map(|at| (run.said[at - 1], run.said[at], run.right[at])) {
        Some((before, said, _)) if before == said && said != Said::Trapped => {
            "the variable that holds the answer, any flag, and the distances"
        }
        Some((_, Said::Trapped, _)) => "how the visited marks, the grid and the queue are cleared",
        _ => "how the queue, the distances, the grid and any counter are reset",
    }
}
