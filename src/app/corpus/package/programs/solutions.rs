//! The package's solutions. A wrong or slow one is included only if its verdict is certain.

use super::constants::{in_dialect, with_constant};
use super::simulate::{self, Bug};
use crate::app::corpus::package::problem::Problem;
use crate::{Dungeon, Solver, Test, TestSet};

const HEADER: &str = include_str!("templates/dungeon.h");
const BREADTH_FIRST: &str = include_str!("templates/breadth_first.cpp");
const BACKTRACKING: &str = include_str!("templates/backtracking.cpp");
const LAYERS: &str = include_str!("templates/layers.py");

/// A file's name, and the constant of `breadth_first.cpp` that makes it wrong.
const BUGS: [(&str, &str, Bug); 4] = [
    ("no_stairs.cpp", "LACKS_UP_AND_DOWN", Bug::LacksUpAndDown),
    ("column_past_end.cpp", "ALLOWS_A_COLUMN_TOO_MANY", Bug::AllowsAColumnTooMany),
    ("first_route.cpp", "TAKES_THE_NEWEST_CELL", Bug::TakesTheNewestCell),
    ("infinity_10000.cpp", "INFINITE", Bug::Infinity(10_000)),
];
/// Each call of the backtracking takes over a nanosecond, so this many take ten times the limit.
const CALLS_PER_MILLISECOND: u64 = 10_000_000;
/// problemtools works out a limit of its own, which is at least this.
const LEAST_LIMIT_MS: u64 = 1000;

pub(crate) struct Solution {
    pub(crate) file_name: &'static str,
    pub(crate) source: String,
    pub(crate) verdict: ExpectedVerdict,
}

/// The verdict that a solution is certain to get on the package's tests.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ExpectedVerdict {
    Accepted,
    /// Some points, and a wrong answer for the rest.
    PartlyRight,
    Wrong,
    TooSlow,
}

/// The first is the main solution.
pub(crate) fn all(problem: &Problem) -> Vec<Solution> {
    let Problem { set, dialect, time_limit_ms, .. } = problem;
    let longest_side = set.bounds().sizes.largest().sides().into_iter().fold(1, usize::max);
    let header =
        with_constant(&in_dialect(HEADER, dialect), "LONGEST_SIDE", &longest_side.to_string());
    let cpp = |search: &str| search.replace("#include \"dungeon.h\"\n", &header);
    let solution = |file_name, source, verdict| Solution { file_name, source, verdict };
    let mut solutions = vec![
        solution("queue.cpp", cpp(BREADTH_FIRST), ExpectedVerdict::Accepted),
        solution("layers.py", in_dialect(LAYERS, dialect), ExpectedVerdict::Accepted),
    ];
    let mut solver = Solver::new();
    for (file_name, constant, bug) in BUGS {
        let mut is_right =
            |dungeon: &Dungeon| simulate::answer(bug, dungeon) == solver.solve(dungeon);
        let passed: Vec<bool> =
            set.tests().map(|test| test.dungeons().iter().all(&mut is_right)).collect();
        let value =
            if let Bug::Infinity(number) = bug { number.to_string() } else { "true".into() };
        let source = cpp(&with_constant(BREADTH_FIRST, constant, &value));
        solutions
            .extend(verdict_for(set, &passed).map(|verdict| solution(file_name, source, verdict)));
    }
    let too_many_calls = LEAST_LIMIT_MS.max(*time_limit_ms).saturating_mul(CALLS_PER_MILLISECOND);
    let is_too_much =
        |dungeon: &Dungeon| simulate::min_backtracking_calls(dungeon) > too_many_calls;
    let may_pass = |test: &Test| !test.dungeons().iter().any(is_too_much);
    if verdict_for(set, &set.tests().map(may_pass).collect::<Vec<bool>>())
        == Some(ExpectedVerdict::Wrong)
    {
        solutions.push(solution("backtracking.cpp", cpp(BACKTRACKING), ExpectedVerdict::TooSlow));
    }
    solutions
}

/// The verdict of a faulty solution that passes these tests. `None` if it gets full marks, or
/// passes a group but gets no points, because judges have no category for either.
fn verdict_for(set: &TestSet, passed: &[bool]) -> Option<ExpectedVerdict> {
    let scoring = set.scoring();
    let passes_a_group =
        scoring.has_points() && scoring.groups_earning_points(passed).contains(&true);
    match scoring.score(passed) {
        0 => (!passes_a_group).then_some(ExpectedVerdict::Wrong),
        score => (score < scoring.total()).then_some(ExpectedVerdict::PartlyRight),
    }
}
