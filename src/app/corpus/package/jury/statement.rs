//! Our statement, with the problem's limits, groups and dialect.

use crate::app::corpus::package::markup::{code, plain};
use crate::authoring::test_set::{Bounds, Group};
use crate::text::dialect::{BlankLines, Dialect, Framing};
use crate::{Answer, TestSet};

const STORY: &str = "\
You wake up deep inside a dungeon, a block of unit cubes that are either open or solid rock. In one
minute you can move to an open cube that shares a face with yours: north, south, east, west, up or
down. Everything outside the block is rock. How soon can you reach the exit, if at all?
";

pub(super) fn markdown(set: &TestSet, dialect: &Dialect) -> String {
    let mut all = set.bounds();
    // A solution's time depends on the number of dungeons, so the statement always gives a limit.
    let most = set.tests().map(|test| test.dungeons().len()).max().unwrap_or(1);
    all.max_dungeons.get_or_insert(most.next_multiple_of(10_usize.pow(most.ilog10())));
    let (input, limits, output) = (input(dialect), limits(all, None).join("; "), output(dialect));
    let mut text =
        format!("{STORY}\n## Input\n\n{input}\nIn every test, {limits}.\n\n## Output\n\n{output}");
    if set.scoring().has_points() {
        text += "\n## Scoring\n\nYou get a group's points if you pass all of its tests. The samples \
                 carry no points.\n\n";
        text.extend(set.groups.iter().map(|group| subtask(group, &set.groups, all)));
    }
    text
}

fn input(dialect: &Dialect) -> String {
    let framing = match dialect.framing {
        Framing::Zeros => "The input holds one or more dungeons, and ends with the line `0 0 0`.",
        Framing::Eof => "The input holds one or more dungeons, up to the end of the file.",
        Framing::Count => "The first line holds the number of dungeons, and the dungeons follow.",
        Framing::Single => "The input holds one dungeon.",
    };
    let blank_lines = match dialect.blank_lines {
        BlankLines::After => "There is one blank line after every level.",
        BlankLines::Between => {
            "There is one blank line between two levels of a dungeon, and no other."
        }
        BlankLines::None => "There are no blank lines.",
    };
    let [rock, open, start, exit] = dialect.cells().map(|cell| code(&char::from(cell).to_string()));
    format!(
        "{framing}\n\
         A dungeon begins with a line of three integers L, R and C: its levels, rows and columns.\n\
         L levels follow, each as R lines of C characters. {blank_lines}\n\
         A character is {rock} for rock, {open} for an open cube, {start} for your start or {exit} for the exit.\n\
         A dungeon has exactly one start and one exit.\n"
    )
}

fn output(dialect: &Dialect) -> String {
    let [before, after, _] = dialect.wording();
    // The minutes need a letter that the wording does not use as a word.
    let is_free = |letter: &&str| {
        let mut words =
            [before, after].into_iter().flat_map(|half| half.split(|c: char| !c.is_alphanumeric()));
        !words.any(|word| word == *letter)
    };
    let letter = ["x", "t", "n"].into_iter().find(is_free).unwrap_or("MINUTES");
    let (escaped, trapped) = (code(&dialect.escaped(letter)), code(&dialect.line(Answer::Trapped)));
    format!(
        "Print one line for each dungeon. If the exit can be reached, print {escaped}, where {letter}\n\
         is the least number of minutes; the wording is the same when {letter} is 1. Otherwise print {trapped}\n"
    )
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
