//! The numbers are right, or nothing is printed.

use super::finding::{Finding, Found, Kind};
use super::lab::{Lab, Run};
use super::said::Said;
use super::shapes;
use crate::Verdict;
use crate::app::io::escape;
use crate::app::run::language::Source;
use crate::dungeon::sketch;
use crate::text::dialect::Dialect;

/// How the languages open a file. `open(0)` and `/dev/stdin` are the standard input.
const OPENING_A_FILE: [&str; 9] = [
    "open(",
    "Open(",
    "fstream",
    "FileReader(",
    "FileWriter(",
    "File(",
    "FileInputStream(",
    "readFileSync(",
    "assign(",
];
const STANDARD_STREAMS: [&str; 6] =
    ["(0", "/dev/std", "stdin.f", "FileDescriptor", "#include", "import "];

/// It prints nothing, even for the simplest dungeon.
pub(super) fn silence(lab: &mut Lab<'_, '_>) -> Found {
    let Run { judgement, .. } = &lab.simplest;
    if !judgement.stdout.trim_ascii().is_empty() {
        return Ok(None);
    }
    let has_finished = lab.simplest.has_finished();
    match lab.source().and_then(line_that_opens_a_file) {
        Some(line) => Ok(Some(
            Kind::Format
                .finding("It prints nothing, and this line opens a file. A judge gives the input on stdin and reads stdout.")
                .at(Some(line)),
        )),
        // One that stops at a side of 1 is silent here too, but not on a larger dungeon.
        None if has_finished && lab.alone(&shapes::open_box([3; 3]))?.said.is_empty() => Kind::Format.found(
            "It prints nothing, whatever the dungeon. Look for output that goes to a file or is never \
             flushed, and at the condition of the loop that reads.",
        ),
        None => Ok(None),
    }
}

pub(crate) fn opens_a_file(line: &str) -> bool {
    let has = |phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
    let is_comment = ["//", "#", "/*", "*"].iter().any(|mark| line.trim_start().starts_with(mark));
    // A function of the user's own may be called `open`, but takes no file's name.
    has(&OPENING_A_FILE) && line.contains(['"', '\'']) && !has(&STANDARD_STREAMS) && !is_comment
}

/// What lies between `#if` and `#endif` is most often left out on a judge, as it is here.
fn line_that_opens_a_file(source: &Source) -> Option<usize> {
    let mut is_conditional = false;
    let index = source.text.lines().position(|line| {
        is_conditional = line.contains("#if") || is_conditional && !line.contains("#endif");
        !is_conditional && opens_a_file(line)
    })?;
    Some(index + 1)
}

/// It prints no line for a trap, or more than one for a dungeon.
pub(super) fn lines_for_each(lab: &mut Lab<'_, '_>) -> Found {
    let (failure, [dungeon]) = (lab.failure.clone(), lab.file) else { return Ok(None) };
    if !failure.has_finished() || failure.has_answered() {
        return Ok(None);
    }
    if failure.said.is_empty() {
        let is_about_traps = failure.right == [Said::Trapped]
            && lab.alone(&shapes::buried(dungeon))?.said.is_empty()
            && lab.alone(&shapes::buried(&shapes::simplest()))?.is_right();
        let text = "It prints nothing for a dungeon with no way out. Look at what happens when the search ends without the exit.";
        return Ok(is_about_traps.then(|| Kind::Format.finding(text)));
    }
    let twice = [failure.said.clone(), failure.said.clone()].concat();
    let is_steady =
        lab.has_single_files() || lab.run(&[dungeon.clone(), dungeon.clone()])?.said == twice;
    let text = format!(
        "It prints {} answers for one dungeon, and the right one is among them. Look for a missing \
         `return` or `else` where it prints.",
        failure.said.len()
    );
    Ok((is_steady && failure.said.contains(&failure.right[0])).then(|| Kind::Format.finding(text)))
}

/// The numbers of the failure are right.
pub(super) fn wording(lab: &mut Lab<'_, '_>) -> Found {
    Ok(misprint(&lab.failure, lab.dialect(), lab.source()))
}

/// The failure has another cause, but it would then fail on its wording.
pub(super) fn other_wording(lab: &mut Lab<'_, '_>) -> Found {
    let trap = lab.alone(&sketch("S#E"))?;
    Ok([&lab.simplest, &trap]
        .into_iter()
        .find_map(|run| misprint(run, lab.dialect(), lab.source())))
}

fn misprint(run: &Run, dialect: &Dialect, source: Option<&Source>) -> Option<Finding> {
    let difference = run.judgement.difference.as_ref();
    let difference =
        difference.filter(|_| run.verdict() == Verdict::WrongAnswer && run.is_right())?;
    let (expected, actual) = (difference.expected.as_deref(), difference.actual.as_deref()?);
    let output = String::from_utf8_lossy(&run.judgement.stdout);
    let is_answer = |line: &str| dialect.answer_in(line.trim()).is_some();
    let answers = output.lines().filter(|line| is_answer(line)).count();
    let shown = escape::line(actual);
    let (observed, is_worded) = match expected {
        _ if actual.trim().is_empty() => {
            ("it prints a blank line that is not asked for".into(), false)
        }
        Some(expected) if expected == actual => ("its last line has no line end".into(), false),
        Some(expected) if expected == actual.trim() => {
            (format!("it has blanks round its line: {actual:?}"), false)
        }
        Some(_) if answers < run.said.len() && output.lines().count() < run.said.len() => {
            ("it ends no line between them".into(), false)
        }
        Some(expected) if answers < run.said.len() && output.lines().count() == run.said.len() => (
            format!(
                "it prints \"{shown}\" for \"{expected}\". They part at character {}",
                parting(expected, actual) + 1
            ),
            true,
        ),
        _ => (
            format!("it also prints \"{shown}\". A judge wants the answers and nothing else"),
            true,
        ),
    };
    let line = source.filter(|_| is_worded).and_then(|source| line_that_prints(source, actual));
    Some(Kind::Format.finding(format!("The answers are right, but {observed}.")).at(line))
}

fn parting(one: &str, other: &str) -> usize {
    one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count()
}

/// The one line of the source that has the longest run of words in `printed`.
fn line_that_prints(source: &Source, printed: &str) -> Option<usize> {
    /// Anything shorter could be a name in the code.
    const LEAST: usize = 5;
    let words =
        printed.split(|c: char| c.is_ascii_digit()).map(str::trim).max_by_key(|it| it.len())?;
    let mut lines = (1..).zip(source.text.lines()).filter(|(_, line)| line.contains(words));
    let (number, _) = lines.next().filter(|_| words.len() >= LEAST)?;
    lines.next().is_none().then_some(number)
}
