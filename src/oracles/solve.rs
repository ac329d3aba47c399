//! Every fast implementation against the reference, and against itself on related dungeons.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use arbitrary::Unstructured;

use crate::arbitrary::{byte, dungeon, may_be_large};
use crate::dungeon::Turn;
use crate::shrink::shrink_until;
use crate::{Answer, Dungeon, Fault, Solver, solve_reference, to_text};

const MOST_DISTINCT: usize = 6;
/// No dungeon is added to a file with this many cells.
const MOST_CELLS: usize = 120_000;
/// Numbers of copies that fill, or all but fill, a likely array or counter.
const COPIES: [usize; 8] = [2, 4, 100, 127, 255, 256, 1000, 1023];
/// Well under the timeout that a campaign sets for one input.
const SHRINK_TIME: Duration = Duration::from_secs(3);

/// Stands in for the fast solver when `DUNGEON_FAULT` names it, to prove that the target works.
static PLANTED: LazyLock<Option<Fault>> = LazyLock::new(|| {
    let name = std::env::var("DUNGEON_FAULT").ok()?;
    Some(Fault::named(&name).unwrap_or_else(|| panic!("no fault is named {name}")))
});

/// Builds a file from the bytes, and checks the answers to it.
pub fn solve(bytes: &[u8]) {
    let mut file = file_from(bytes);
    assert_agreement(&file);
    file.dedup();
    let choice = bytes.iter().map(|&byte| usize::from(byte)).sum();
    file.iter().for_each(|dungeon| assert_relations(dungeon, choice));
}

pub(super) fn file_from(bytes: &[u8]) -> Vec<Dungeon> {
    let may_be_large = may_be_large(bytes);
    let bytes = &mut Unstructured::new(bytes);
    let (mut file, mut cells): (Vec<Dungeon>, usize) = (Vec::new(), 0);
    for _ in 0..MOST_DISTINCT {
        let dungeon = dungeon(bytes, may_be_large);
        let wanted = byte(bytes)
            .checked_sub(256 - COPIES.len())
            .filter(|_| may_be_large)
            .map_or(1, |choice| COPIES[choice]);
        let copies = wanted.min((MOST_CELLS - cells).div_ceil(dungeon.size().cells()));
        cells += copies * dungeon.size().cells();
        file.extend(std::iter::repeat_n(dungeon, copies));
        if bytes.is_empty() || cells >= MOST_CELLS {
            break;
        }
    }
    file
}

/// Each solver is new for the file and reused within it, so that a finding can be replayed.
pub(super) fn assert_agreement(file: &[Dungeon]) {
    if file.is_empty() {
        return;
    } else if let Some(fault) = *PLANTED {
        return assert_fault_agrees(file, fault);
    }
    let expected = reference(file);
    for (number, mut solver) in Solver::every_implementation().enumerate() {
        if solver.solve_all(file) != expected {
            let fresh = || Solver::every_implementation().nth(number).expect("it was there before");
            disagree(file, &format!("{solver:?}"), &|file| lines(&fresh().solve_all(file)));
        }
    }
}

pub(super) fn assert_fault_agrees(file: &[Dungeon], fault: Fault) {
    let output = |file: &[Dungeon]| {
        let run = fault.run(file);
        run.lines.into_iter().chain(run.halt.map(|halt| format!("({halt:?})"))).collect()
    };
    if output(file) != lines(&reference(file)) {
        disagree(file, fault.name(), &output);
    }
}

fn reference(file: &[Dungeon]) -> Vec<Answer> {
    file.iter().map(solve_reference).collect()
}

fn lines(answers: &[Answer]) -> Vec<String> {
    answers.iter().map(Answer::to_string).collect()
}

fn disagree(file: &[Dungeon], name: &str, output: &dyn Fn(&[Dungeon]) -> Vec<String>) -> ! {
    eprintln!("Disagreement: {name} and the reference differ. Shrinking.");
    let deadline = Instant::now() + SHRINK_TIME;
    let fails = |file: &[Dungeon]| output(file) != lines(&reference(file));
    let small = shrink_until(file, fails, || Instant::now() >= deadline);
    panic!(
        "the solvers disagree on this file:\n\n{}\nreference:\n{}\n\n{name}:\n{}\n",
        to_text(&small),
        lines(&reference(&small)).join("\n"),
        output(&small).join("\n")
    );
}

/// These need no reference, so they would also catch a mistake that both solvers share.
fn assert_relations(dungeon: &Dungeon, choice: usize) {
    let mut solver = Solver::new();
    let answer = solver.solve(dungeon);
    let mut check = |change: &str, changed: Dungeon, holds: fn(&u32, &u32) -> bool| {
        let other = solver.solve(&changed);
        let [before, after] = [answer, other].map(|answer| answer.minutes().unwrap_or(u32::MAX));
        assert!(
            holds(&after, &before),
            "{change} gives another answer:\n\n{}\n{answer}\n{other}\n",
            to_text(&[dungeon.clone(), changed.clone()])
        );
    };
    check("swapping S and E", dungeon.with_ends(dungeon.exit(), dungeon.start()), u32::eq);
    check("turning it", Turn::nth(choice % Turn::COUNT).dungeon(dungeon), u32::eq);
    let mut opened = dungeon.clone();
    opened.set_open(dungeon.size().position(choice * 7919 % dungeon.size().cells()), true);
    check("opening a cell", opened, u32::le);
}
