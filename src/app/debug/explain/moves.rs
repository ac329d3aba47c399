//! A direction is missing, extra or confused with another.

use anyhow::Result;

use super::finding::{Found, Kind, listed};
use super::lab::{Lab, Reply};
use super::said::Said;
use super::shapes::{self, AXIS_NAMES};
use crate::dungeon::{Dungeon, MOVES, Position, Size, Turn};

type Step = [isize; 3];

/// Room for a jump of two from either place, without touching a face.
const ROCK: [usize; 3] = [9; 3];
/// At the first, a mix-up of the start's coordinates has no effect.
const STARTS: [Position; 2] = [[4, 4, 4], [3, 4, 5]];

/// To the 26 cells round one, and to the six that are two moves away in a line.
fn steps() -> Vec<Step> {
    let around = Size::of([3; 3]).positions().map(|cell| cell.map(|at| at as isize - 1));
    around.filter(|&step| step != [0; 3]).chain(MOVES.map(|step| step.map(|by| 2 * by))).collect()
}

/// The steps by which it gets from a start in solid rock to an exit. `None` if it gives no answers.
fn steps_taken(lab: &mut Lab<'_, '_>, start: Position) -> Result<Option<Vec<Step>>> {
    let (size, steps) = (Size::of(ROCK), steps());
    let pair = |&step: &Step| {
        shapes::corridor(size, &[start, size.step(start, step).expect("there is room")])
    };
    let replies = lab.ask(&steps.iter().map(pair).collect::<Vec<Dungeon>>())?;
    let said: Option<Vec<Said>> = replies.iter().map(|reply| reply.said).collect();
    let taken =
        |said: Vec<Said>| steps.into_iter().zip(said).filter(|&(_, said)| said != Said::Trapped);
    Ok(said.map(|said| taken(said).map(|(step, _)| step).collect()))
}

/// Whether it takes these steps in one minute where there is no rock.
fn takes_in_the_open(lab: &mut Lab<'_, '_>, steps: &[Step]) -> Result<bool> {
    let (size, centre) = (Size::of([3; 3]), [1; 3]);
    let open = |&step: &Step| {
        Dungeon::from_fn(size, centre, size.step(centre, step).expect("there is room"), |_| true)
    };
    Ok(lab.ask(&steps.iter().map(open).collect::<Vec<Dungeon>>())?.iter().all(Reply::is_right))
}

/// Which single steps it takes, far from any face.
pub(super) fn single_steps(lab: &mut Lab<'_, '_>) -> Found {
    let Some(taken) = steps_taken(lab, STARTS[0])? else { return Ok(None) };
    let Some(elsewhere) = steps_taken(lab, STARTS[1])? else { return Ok(None) };
    let missing: Vec<Step> = MOVES.into_iter().filter(|step| !taken.contains(step)).collect();
    let extra: Vec<Step> = taken.iter().copied().filter(|step| !MOVES.contains(step)).collect();
    let is_right = missing.is_empty() && extra.is_empty();
    if taken != elsewhere {
        let text = "With the exit right beside the start it is right or wrong by where the two are. Look for \
                    a level, a row and a column that change places.";
        return Ok((is_right || elsewhere.is_empty()).then(|| Kind::Moves.finding(text)));
    }
    if taken.is_empty() {
        return Kind::Moves.found(if lab.simplest.is_right() {
            "It finds an exit beside the start in the first corner of the grid, but not in the middle of a \
             larger one. Look at how it stores a cell's level, row and column, and gets them back, and at \
             what it does on meeting rock."
        } else {
            "It answers trapped even where the exit is right beside the start. Look at the sides that the \
             search sees, at which cells it may step on, and at how it knows the start and the exit."
        });
    }
    if !missing.is_empty() && extra.is_empty() && takes_in_the_open(lab, &missing)? {
        return Kind::Moves.found(
            "It takes each step where all round it is open, but misses some where there is rock on its other \
             sides. Look for a `break`, `return` or `else` that ends its look round too soon.",
        );
    }
    if taken.len() == steps().len() {
        return Kind::Moves.found("It gets to an exit that lies in solid rock. Look at how it tells rock from open cells.");
    }
    let observed = [
        (!missing.is_empty()).then(|| format!("It never moves {}. ", described(&missing))),
        extra.first().map(|&step| {
            let others = if extra.len() > 1 {
                format!(", as in {} other ways", extra.len() - 1)
            } else {
                String::new()
            };
            format!("In one minute it goes {}{others}, which is no move. ", described(&[step]))
        }),
    ];
    let observed: String = observed.into_iter().flatten().collect();
    let lacks_an_axis = missing.iter().any(|step| missing.contains(&step.map(|by| -by)));
    let marks =
        if lacks_an_axis { ", and for visited marks that different cells share" } else { "" };
    let text = format!("{observed}Look at its table of moves and the loop over it{marks}.");
    Ok((!is_right).then(|| Kind::Moves.finding(text)))
}

fn described(steps: &[Step]) -> String {
    let one = |step: &Step| {
        let part = |axis: usize| match step[axis] {
            0 => None,
            1 => Some(format!("to the next {}", AXIS_NAMES[axis])),
            -1 => Some(format!("to the {} before", AXIS_NAMES[axis])),
            by => Some(format!("by {by:+} {}s", AXIS_NAMES[axis])),
        };
        listed((0..3).filter_map(part))
    };
    steps.iter().map(one).collect::<Vec<String>>().join(", or ")
}

/// The same dungeon passes once it is turned.
pub(super) fn turns(lab: &mut Lab<'_, '_>) -> Found {
    let [dungeon] = lab.file else { return Ok(None) };
    let turned = |number: usize| Turn::nth(number).dungeon(dungeon);
    // The first turns exchange the axes, and those at these places mirror one.
    let exchanges = [(5, "levels and columns"), (4, "levels and rows"), (3, "rows and columns")];
    let mut changes: Vec<(Dungeon, String)> = exchanges
        .map(|(number, axes)| (turned(number), format!("its {axes} change places")))
        .into();
    changes.extend((0..3).map(|axis| {
        (turned(Turn::ORDERS << axis), format!("its {}s are in reverse order", AXIS_NAMES[axis]))
    }));
    let mut cures: Vec<String> = Vec::new();
    for (turned, change) in changes.into_iter().filter(|(turned, _)| turned != dungeon) {
        cures.extend(lab.alone(&turned)?.is_right().then_some(change));
    }
    let text = format!(
        "It passes the same dungeon if {}. Look for one axis that is treated unlike the others, or an \
         index that stands in for another.",
        cures.join(", or if ")
    );
    // One axis is touched by three of the changes. Where more cure it, they do so by luck.
    Ok((1..=3).contains(&cures.len()).then(|| Kind::Moves.finding(text)))
}
