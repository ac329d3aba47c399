//! The jury's material: the templates with the problem's settings, and the solutions
//! that its tests are sure to pass or to fail.

use super::constants::{in_dialect, with_constant};
use super::models::{self, Slip};
use super::{Fate, Jury, Solution, statement};
use crate::app::corpus::package::markup;
use crate::authoring::test_set::Bounds;
use crate::dungeon::Size;
use crate::text::dialect::Dialect;
use crate::{Dungeon, Solver, Test, TestSet};

const FRAME: &str = include_str!("../templates/dungeon.h");
const BREADTH_FIRST: &str = include_str!("../templates/breadth_first.cpp");
const BACKTRACKING: &str = include_str!("../templates/backtracking.cpp");
const LAYERS: &str = include_str!("../templates/layers.py");
const VALIDATE_INPUT: &str = include_str!("../templates/validate_input.py");
const VALIDATE_ANSWER: &str = include_str!("../templates/validate_answer.py");

/// A file's name, and the constant of `breadth_first.cpp` that makes it wrong.
const SLIPS: [(&str, &str, Slip); 4] = [
    ("no_stairs.cpp", "LACKS_UP_AND_DOWN", Slip::LacksUpAndDown),
    ("column_past_end.cpp", "ALLOWS_A_COLUMN_TOO_MANY", Slip::AllowsAColumnTooMany),
    ("first_route.cpp", "TAKES_THE_NEWEST_CELL", Slip::TakesTheNewestCell),
    ("infinity_10000.cpp", "INFINITE", Slip::Infinity(10_000)),
];
/// Each call of the backtracking takes over a nanosecond, so this many take ten times the limit.
const CALLS_A_MILLISECOND: u64 = 10_000_000;
/// problemtools works out a limit of its own, which is at least this.
const LEAST_LIMIT_MS: u64 = 1000;

impl Jury {
    /// Without a `statement` in Markdown, it has ours.
    pub(in crate::app::corpus::package) fn new(
        title: &str,
        statement: Option<&str>,
        set: &TestSet,
        dialect: &Dialect,
        time_limit_ms: u64,
    ) -> Self {
        let bounds = set.bounds();
        let markdown = statement.map_or_else(|| statement::markdown(set, dialect), String::from);
        let limits = format!("\"{}\"", limit_words(bounds).join(" "));
        Self {
            latex: markup::latex_statement(title, &markdown),
            markdown,
            input_validator: with_constant(&in_dialect(VALIDATE_INPUT, dialect), "LIMITS", &limits),
            answer_validator: in_dialect(VALIDATE_ANSWER, dialect),
            invalid_inputs: invalid_inputs(bounds, dialect),
            solutions: solutions(set, dialect, time_limit_ms),
        }
    }
}

/// The input validator's arguments for these bounds.
pub(in crate::app::corpus::package) fn limit_words(bounds: Bounds) -> Vec<String> {
    let size = format!("size={}-{}", bounds.sizes.smallest(), bounds.sizes.largest());
    [size].into_iter().chain(bounds.max_dungeons.map(|cap| format!("max_dungeons={cap}"))).collect()
}

fn solutions(set: &TestSet, dialect: &Dialect, time_limit_ms: u64) -> Vec<Solution> {
    let cpp =
        |search: &str| search.replace("#include \"dungeon.h\"\n", &in_dialect(FRAME, dialect));
    let solution = |file_name, source, fate| Solution { file_name, source, fate };
    let mut solutions = vec![
        solution("queue.cpp", cpp(BREADTH_FIRST), Fate::Accepted),
        solution("layers.py", in_dialect(LAYERS, dialect), Fate::Accepted),
    ];
    let mut solver = Solver::new();
    for (file_name, constant, slip) in SLIPS {
        let mut is_right =
            |dungeon: &Dungeon| models::answer(slip, dungeon) == solver.solve(dungeon);
        let passed: Vec<bool> =
            set.tests().map(|test| test.dungeons().iter().all(&mut is_right)).collect();
        let value =
            if let Slip::Infinity(number) = slip { number.to_string() } else { "true".into() };
        let source = cpp(&with_constant(BREADTH_FIRST, constant, &value));
        solutions.extend(fate(set, &passed).map(|fate| solution(file_name, source, fate)));
    }
    let too_many_calls = time_limit_ms.max(LEAST_LIMIT_MS).saturating_mul(CALLS_A_MILLISECOND);
    let is_too_much = |dungeon: &Dungeon| models::least_backtracking(dungeon) > too_many_calls;
    let may_pass = |test: &Test| !test.dungeons().iter().any(is_too_much);
    if fate(set, &set.tests().map(may_pass).collect::<Vec<bool>>()) == Some(Fate::Wrong) {
        solutions.push(solution("backtracking.cpp", cpp(BACKTRACKING), Fate::TooSlow));
    }
    solutions
}

/// `None` if it has full marks, or none while it passes a group: judges have no folder for those.
fn fate(set: &TestSet, passed: &[bool]) -> Option<Fate> {
    let scoring = set.scoring();
    let passes_a_group = scoring.has_points() && scoring.clean_groups(passed).contains(&true);
    match scoring.score(passed) {
        0 => (!passes_a_group).then_some(Fate::Wrong),
        score => (score < scoring.total()).then_some(Fate::PartlyRight),
    }
}

/// A valid file, spoilt in one way each.
fn invalid_inputs(bounds: Bounds, dialect: &Dialect) -> Vec<(&'static str, String)> {
    let open = |size: Size| Dungeon::from_fn(size, [0; 3], size.last(), |_| true);
    let (smallest, largest) = (bounds.sizes.smallest(), bounds.sizes.largest());
    let dungeon = open(if smallest.cells() > 1 { smallest } else { next_size(largest) });
    let valid = dialect.file(std::slice::from_ref(&dungeon));
    let [_, open_cell, start, exit] = dialect.cells().map(char::from);
    // The exit is the last cell. A header may have the same character.
    let at = valid.trim_end_matches("0 0 0\n").rfind(exit).expect("it has an exit");
    let mut invalid = vec![
        ("crlf", valid.replace('\n', "\r\n")),
        ("leading-zero", format!("0{valid}")),
        ("no-exit", format!("{}{open_cell}{}", &valid[..at], &valid[at + 1..])),
        ("text-after-end", format!("{valid}\n")),
        ("two-starts", format!("{}{start}{}", &valid[..at], &valid[at + 1..])),
        ("row-too-long", format!("{}{open_cell}{}", &valid[..at], &valid[at..])),
        ("trailing-space", valid.replacen('\n', " \n", 1)),
    ];
    // A side of 31 cannot be written, so the limit is tried only where a plan has lowered it.
    let grown = |axis: usize| {
        let mut sides = dungeon.size().sides();
        sides[axis] = largest.sides()[axis] + 1;
        Size::checked(sides)
    };
    invalid.extend((0..3).find_map(grown).map(|size| ("too-large", dialect.file(&[open(size)]))));
    invalid
}

/// Two cells, along an axis on which `largest` has them.
fn next_size(largest: Size) -> Size {
    let beside = largest.neighbours([0; 3]).last().expect("both ends fit");
    Size::of(beside.map(|coordinate| coordinate + 1))
}
