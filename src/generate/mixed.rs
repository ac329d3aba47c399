//! A bit of everything, for stress tests: mostly tiny, and leaning toward edges and extremes.

use super::random::until;
use super::ranges::MILLION;
use super::{Outcome, Random, SizeRange, corridor, maze, uniform};
use crate::dungeon::{Dungeon, Position, Size};

pub(crate) fn dungeon(random: &mut Random, sizes: SizeRange, outcome: Outcome) -> Dungeon {
    let size = outcome.fitting(|| size(random, sizes));
    let outcome = match outcome {
        Outcome::Any => until(
            || random.pick(&[Outcome::Any, Outcome::Escape, Outcome::Escape, Outcome::Trapped]),
            |drawn| drawn.fits(size),
        ),
        asked => asked,
    };
    let ends = until(|| [place(random, size), place(random, size)], |&ends| outcome.allows(ends));
    match random.below(8) {
        0 => {
            let distance = random.between(2, size.cells() * 2 / 3 + 2);
            corridor::quick(random, size, distance, outcome)
        }
        1 | 2 => maze::from_start(random, size, ends[0], outcome)
            .unwrap_or_else(|| maze::dungeon(random, size, outcome)),
        _ => {
            let between = random.below(MILLION * 3 / 4);
            let millionths =
                random.pick(&[0, MILLION, between, between, between, between, between, between]);
            uniform::dungeon(random, size, ends, millionths, outcome)
        }
    }
}

fn size(random: &mut Random, sizes: SizeRange) -> Size {
    let class = random.below(1000);
    sizes.each_side(|low, high| {
        let near_low = |random: &mut Random, span: usize| random.between(low, high.min(low + span));
        let extreme = |random: &mut Random| {
            random.pick(&[low, high.min(low + 1), low.max(high - 1), high, high])
        };
        match class {
            0..400 => near_low(random, 2),
            400..800 => near_low(random, 4),
            800..940 => near_low(random, 7),
            940..994 => match random.below(6) {
                0 => extreme(random),
                1 => random.between(low, high),
                _ => near_low(random, 2),
            },
            994..997 => random.between(low, high),
            997..999 => extreme(random),
            _ => high,
        }
    })
}

/// Each coordinate is on a face half of the time, which favours faces, edges and corners.
fn place(random: &mut Random, size: Size) -> Position {
    size.last().map(|last| {
        let anywhere = random.between(0, last);
        random.pick(&[0, last, anywhere, anywhere])
    })
}
