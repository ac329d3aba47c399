//! What `docs/generating.md` says of mazes and corridors.

use crate::dungeon::{Grid, manhattan};
use crate::solve::distances;
use crate::{Dungeon, Position, Size};

/// Up to this many cells, the limit for `--distance` is the longest corridor that exists.
const EXHAUSTIVE_CELLS: usize = 30;

/// How many cells have 0 to 6 open neighbours.
#[derive(Default)]
struct NeighbourCounts {
    open: [usize; 7],
    rock: [usize; 7],
}

impl NeighbourCounts {
    fn of(dungeon: &Dungeon) -> Self {
        let mut neighbours = Self::default();
        for cell in dungeon.size().positions() {
            let counts =
                if dungeon.is_open(cell) { &mut neighbours.open } else { &mut neighbours.rock };
            counts[dungeon.open_neighbours(cell).count()] += 1;
        }
        neighbours
    }

    fn open_cells(&self) -> usize {
        self.open.iter().sum()
    }

    /// Pairs of open neighbours.
    fn links(&self) -> usize {
        self.open.iter().enumerate().map(|(neighbours, cells)| neighbours * cells).sum::<usize>()
            / 2
    }
}

/// What is wrong with a maze that is not trapped.
pub(super) fn maze_flaw(maze: &Dungeon) -> Option<&'static str> {
    let size = maze.size();
    let neighbours = NeighbourCounts::of(maze);
    let from_start = distances(maze, maze.start());
    let minutes: Vec<u32> = size.positions().filter_map(|cell| from_start[cell]).collect();
    let farthest = minutes.iter().copied().max().unwrap_or(0);
    if minutes.len() != neighbours.open_cells() {
        return Some("has a passage that cannot be reached");
    }
    // A wall touches two open cells, so opening it adds a loop. It has four other neighbours: each
    // may be an opened wall too, which adds another loop, or rock that now touches one more cell.
    let walls = size.cells().isqrt() / 2;
    let loops = neighbours.links() + 1 - neighbours.open_cells();
    if from_start[maze.exit()] < Some(farthest - farthest / 4) {
        Some("has its exit too near the start")
    } else if loops > 3 * walls {
        Some("has too many loops")
    } else if loops < walls && neighbours.rock[2] > 4 * loops {
        Some("has too few loops")
    } else if neighbours.rock[1] > 4 * loops {
        Some("does not fill the grid")
    } else {
        None
    }
}

/// What is wrong with a corridor. `is_longest` says that no distance was asked for.
pub(super) fn corridor_flaw(corridor: &Dungeon, is_longest: bool) -> Option<&'static str> {
    let size = corridor.size();
    let neighbours = NeighbourCounts::of(corridor);
    let ends = [corridor.start(), corridor.exit()];
    let [from_start, from_exit] = ends.map(|end| distances(corridor, end));
    let is_reached = |cell: Position| from_start[cell].or(from_exit[cell]).is_some();
    let is_trapped = from_start[corridor.exit()].is_none();
    let joins_the_halves = |cell: Position| {
        let touches =
            |half: &Grid<Option<u32>>| size.neighbours(cell).any(|next| half[next].is_some());
        touches(&from_start) && touches(&from_exit)
    };
    if neighbours.open[3..].iter().any(|&cells| cells > 0) {
        Some("touches itself")
    } else if ends.iter().any(|&end| corridor.open_neighbours(end).count() > 1) {
        Some("goes on beyond an end")
    } else if size.positions().filter(|&cell| is_reached(cell)).count() != neighbours.open_cells() {
        Some("has open cells off its route")
    } else if is_trapped && !size.positions().any(joins_the_halves) {
        Some("is blocked by more than one cell")
    } else if is_longest && neighbours.open_cells() + usize::from(is_trapped) <= surely_fits(size) {
        Some("is too short")
    } else {
        None
    }
}

/// A distance that a corridor must be able to have: that of the corners, or a third of the cells.
pub(super) fn surely_fits(size: Size) -> usize {
    manhattan([0; 3], size.last()).max(size.cells() / 3)
}

/// Whether `limit` may be the greatest `--distance` for the size.
pub(super) fn is_plausible_limit(size: Size, limit: usize) -> bool {
    if size.cells() > EXHAUSTIVE_CELLS {
        return (surely_fits(size)..size.cells()).contains(&limit);
    }
    let bit = |cell: Position| 1_u32 << size.index(cell);
    let neighbours: Vec<u32> =
        size.positions().map(|cell| size.neighbours(cell).map(bit).sum()).collect();
    (0..size.cells()).map(|start| longest_from(start, 1 << start, &neighbours)).max() == Some(limit)
}

/// The most moves from `cell` that avoid `barred`: the route so far and what touches it.
fn longest_from(cell: usize, barred: u32, neighbours: &[u32]) -> usize {
    let mut ways = neighbours[cell] & !barred;
    let mut longest = 0;
    while ways != 0 {
        let next = ways.trailing_zeros() as usize;
        longest = longest.max(1 + longest_from(next, barred | neighbours[cell], neighbours));
        ways &= ways - 1;
    }
    longest
}
