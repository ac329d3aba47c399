//! Our statement, with a plan's limits and groups.

use crate::TestSet;
use crate::package::markup::plain;
use crate::testset::{Bounds, Group};

const STORY: &str = "\
You wake up deep inside a dungeon, a block of unit cubes that are either open or solid rock. In one
minute you can move to an open cube that shares a face with yours: north, south, east, west, up or
down. Everything outside the block is rock. How soon can you reach the exit, if at all?
";

const INPUT: &str = "\
The input holds one or more dungeons. Each begins with a line of three integers L, R and C: its
levels, rows and columns. L levels follow, each as R lines of C characters and then one blank line.
A character is `#` for rock, `.` for an open cube, `S` for your start or `E` for the exit. Each
dungeon has exactly one start and one exit. The line `0 0 0` ends the input.
";

const OUTPUT: &str = "\
Print one line for each dungeon. If the exit can be reached, print `Escaped in x minute(s).`, where x
is the least number of minutes; the wording is the same when x is 1. Otherwise print `Trapped!`
";

pub(super) fn markdown(set: &TestSet) -> String {
    let all = set.bounds();
    let mut text = format!(
        "{STORY}\n## Input\n\n{INPUT}\nIn every test, {}.\n\n## Output\n\n{OUTPUT}",
        limits(all, None).join("; ")
    );
    if set.scoring().has_points() {
        text += "\n## Scoring\n\nYou get a group's points if you pass all of its tests. The samples \
                 carry no points.\n\n";
        text.extend(set.groups.iter().map(|group| subtask(group, &set.groups, all)));
    }
    text
}

fn subtask(group: &Group, groups: &[Group], all: Bounds) -> String {
    let own = limits(group.bounds, Some(all));
    let own = if own.is_empty() { "no further limits".into() } else { own.join("; ") };
    let required: Vec<String> = group.requires.iter().map(|&at| plain(&groups[at].name)).collect();
    let needs = match required.join(", ") {
        names if names.is_empty() => names,
        names => format!(" You must also pass: {names}."),
    };
    format!(
        "- Group {} ({} points): {own}.{needs}\n",
        plain(&group.name),
        group.points.unwrap_or(0)
    )
}

/// A clause for each limit, but for those that `known` has too.
fn limits(bounds: Bounds, known: Option<Bounds>) -> Vec<String> {
    let side = |bounds: Bounds, axis: usize| {
        (bounds.sizes.smallest().sides()[axis], bounds.sizes.largest().sides()[axis])
    };
    let mut clauses: Vec<String> = Vec::new();
    for (axis, letter) in ["L", "R", "C"].into_iter().enumerate() {
        match side(bounds, axis) {
            range if known.is_some_and(|known| side(known, axis) == range) => {}
            (low, high) if low == high => clauses.push(format!("{letter} is {low}")),
            (low, high) => clauses.push(format!("{letter} is from {low} to {high}")),
        }
    }
    match bounds.max_dungeons.filter(|_| known.is_none_or(|known| known.cap() != bounds.cap())) {
        Some(1) => clauses.push("there is one dungeon".into()),
        Some(cap) => clauses.push(format!("there are at most {cap} dungeons")),
        None => {}
    }
    clauses
}
