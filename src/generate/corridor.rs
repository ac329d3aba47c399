//! One route that never touches itself, so that its length is the answer.

use super::quarry::{Spot, position, spot};
use super::reroute::Route;
use super::{Outcome, Random, SizeRange, spiral};
use crate::dungeon::{Dungeon, Error, Position, Size, Turn, manhattan};
use crate::simd::Engine;

/// The effort of a search for the longest route, in cells of the grid times passes.
const EFFORT: usize = 600_000;
const MOST_PASSES: usize = 200;
/// The most searches that one dungeon gets.
const ATTEMPTS: usize = 8;
/// The passes that a random walk gets to reach a given length.
const WALK_PASSES: usize = 12;

/// As long a corridor as [`EFFORT`] finds.
pub(crate) fn longest(random: &mut Random, size: Size, outcome: Outcome) -> Dungeon {
    let route = search(random, size, usize::MAX, ATTEMPTS);
    carve(random, size, &route, outcome)
}

/// A corridor of `distance` moves, or fewer if that takes a search.
pub(crate) fn quick(random: &mut Random, size: Size, distance: usize, outcome: Outcome) -> Dungeon {
    let wanted = distance + 1;
    let route = walk(random, size, wanted).unwrap_or_else(|| best_spiral(random, size));
    let stretch = stretch(random, &route, wanted.min(route.len()));
    carve(random, size, stretch, outcome)
}

/// Corridors with one exact answer.
#[derive(Clone, Debug)]
pub(super) struct Exact {
    sizes: SizeRange,
    wanted: usize,
    /// A route in the largest size that no seed changes. It decides which distances are accepted,
    /// and serves where a seed's own search falls short.
    reserve: Vec<Spot>,
}

impl Exact {
    pub(super) fn new(sizes: SizeRange, distance: u32) -> Result<Self, Error> {
        let wanted = (distance as usize).saturating_add(1);
        let reserve =
            search(&mut Random::new(0, 0, Engine::Portable), sizes.largest, wanted, usize::MAX);
        if reserve.len() < wanted {
            let (size, most) = (sizes.largest, reserve.len() - 1);
            return Err(Error::new(format!(
                "the distance can be at most {most} in a corridor of size {size}"
            )));
        }
        Ok(Self { sizes, wanted, reserve })
    }

    pub(super) fn corridor(&self, random: &mut Random) -> Dungeon {
        let largest = self.sizes.largest;
        let may_fit = |size: &Size| {
            self.wanted <= size.cells().min(size.cells() / 2 + manhattan([0; 3], size.last()) + 1)
        };
        let drawn = (0..1000)
            .map(|_| self.sizes.draw(random))
            .find(may_fit)
            .filter(|&size| size != largest);
        let found = drawn.into_iter().chain([largest]).find_map(|size| {
            let route = walk(random, size, self.wanted)
                .unwrap_or_else(|| search(random, size, self.wanted, ATTEMPTS));
            (route.len() >= self.wanted).then_some((size, route))
        });
        let (size, route) = found.unwrap_or_else(|| (largest, self.reserve.clone()));
        let stretch = stretch(random, &route, self.wanted);
        carve(random, size, stretch, Outcome::Escape)
    }
}

/// A random route of at least `wanted` cells. It twists more than a spiral but packs less well.
fn walk(random: &mut Random, size: Size, wanted: usize) -> Option<Vec<Spot>> {
    if wanted > size.cells() / 3 + 3 {
        return None;
    }
    let mut route = Route::new(size, vec![spot(random.cell(size))]);
    route.lengthen(random, WALK_PASSES, wanted);
    Some(route.cells).filter(|cells| cells.len() >= wanted)
}

/// The longest route found, or the first with `wanted` cells. A small grid is searched several
/// times over, as one search soon jams.
fn search(random: &mut Random, size: Size, wanted: usize, attempts: usize) -> Vec<Spot> {
    let cells = size.cells();
    let passes = (EFFORT / cells).min(MOST_PASSES).min(2 * cells);
    let mut best: Vec<Spot> = Vec::new();
    for attempt in 0..(EFFORT / cells / passes).clamp(1, attempts) {
        let first =
            if attempt == 0 { best_spiral(random, size) } else { vec![spot(random.cell(size))] };
        let mut route = Route::new(size, first);
        route.lengthen(random, passes, wanted);
        best = if route.cells.len() > best.len() { route.cells } else { best };
        if best.len() >= wanted {
            break;
        }
    }
    best
}

fn best_spiral(random: &mut Random, size: Size) -> Vec<Spot> {
    let first = random.below(Turn::COUNT / 3) * 3;
    let spirals = (first..first + 3).map(|turn| spiral::route(size, Turn::nth(turn)));
    spirals.max_by_key(Vec::len).expect("there are three")
}

fn stretch<'a>(random: &mut Random, route: &'a [Spot], length: usize) -> &'a [Spot] {
    &route[random.below(route.len() - length + 1)..][..length]
}

/// Opens the route, from either end. For a trap one cell stays rock, not next to an end if it can.
fn carve(random: &mut Random, size: Size, route: &[Spot], outcome: Outcome) -> Dungeon {
    let last = route.len() - 1;
    let mut ends: [Position; 2] = [route[0], route[last]].map(position);
    ends.rotate_left(random.below(2));
    let mut dungeon = Dungeon::from_rows(size, ends[0], ends[1], vec![0; size.row_count()]);
    route.iter().for_each(|&cell| dungeon.set_open(position(cell), true));
    if outcome == Outcome::Trapped {
        let margin = (last / 2).min(2);
        dungeon.set_open(position(route[random.between(margin, last - margin)]), false);
    }
    dungeon
}
