//! It loses its place in the input, or stops early.

use super::finding::{Found, Kind};
use super::lab::Lab;
use super::shapes::{self, AXIS_NAMES};
use super::{crash, finding};
use crate::Verdict;
use crate::app::run::grade::layouts::LAYOUTS;
use crate::dungeon::{Dungeon, cells_in};
use crate::text::dialect::{Dialect, Framing};

/// A failure that needs more cells than this is about size, not about layout.
const MOST_CELLS: usize = 2000;
const OTHER_ORDERS: [[usize; 3]; 5] = [[2, 1, 0], [1, 2, 0], [0, 2, 1], [1, 0, 2], [2, 0, 1]];

/// What runtimes throw where the input is not what a program has asked for.
const BAD_INPUT: [&str; 9] = [
    "EOFError",
    "invalid literal for int()",
    "values to unpack",
    "StopIteration",
    "NumberFormatException",
    "InputMismatchException",
    "java.util.Scanner",
    "java.util.StringTokenizer",
    "ParseIntError",
];

type Header = Box<dyn Fn(&str) -> String>;
type Write = Box<dyn Fn(&Dialect, &[Dungeon]) -> String>;

/// It is right on the same dungeons once they are written in another way.
pub(super) fn other_layout(lab: &mut Lab<'_, '_>) -> Found {
    if cells_in(lab.file) > MOST_CELLS {
        return Ok(None);
    }
    let survey = shapes::survey();
    for (change, advice, write) in rewritings() {
        let differs = write(lab.dialect(), lab.file) != lab.dialect().file(lab.file);
        if differs && lab.passes(lab.file, &write)? && lab.passes(&survey, &write)? {
            let line = crash::line(&lab.failure.judgement, lab.source());
            let text = format!("It is right once the input has {change}. {advice}.");
            return Ok(Some(Kind::Reading.finding(text).at(line)));
        }
    }
    Ok(None)
}

/// What is changed in the input, where to look if that helps, and how to write it.
fn rewritings() -> Vec<(String, &'static str, Write)> {
    const LINE_ENDS: &str =
        "Look at how it gets past the line ends and the blank line after each level";
    let mut all: Vec<(String, &str, Write)> = Vec::new();
    let layouts = [
        ("no-terminator", "no `0 0 0` at its end", "Stop at that line, and print nothing for it"),
        ("no-blank-lines", "no blank lines", LINE_ENDS),
        ("no-last-blank-line", "no blank line after a dungeon's last level", LINE_ENDS),
        ("extra-blank-lines", "more blank lines", LINE_ENDS),
        ("crlf", "two characters for each line end", LINE_ENDS),
    ];
    for (name, change, advice) in layouts {
        let layout = LAYOUTS.iter().find(|layout| layout.name == name).expect("it is one of them");
        all.push((change.into(), advice, Box::new(layout.write)));
    }
    let mut add = |change: String, advice, header: Header, row: fn(&str) -> String| {
        let write = move |dialect: &Dialect, file: &[Dungeon]| {
            // Only a header has spaces.
            let line = |line: &str| if line.contains(' ') { header(line) } else { row(line) };
            dialect.file(file).lines().map(line).collect()
        };
        all.push((change, advice, Box::new(write)));
    };
    let ended: fn(&str) -> String = |line| format!("{line}\n");
    let bare: fn(&str) -> String = str::to_owned;
    let spaced =
        |row: &str| row.chars().map(String::from).collect::<Vec<String>>().join(" ") + "\n";
    add(
        "no line ends".into(),
        "It takes a line end for a cell: skip whitespace before each",
        Box::new(bare),
        bare,
    );
    add(
        "no line end after `L R C`".into(),
        "Read past that line end before the first row",
        Box::new(bare),
        ended,
    );
    add(
        "a blank line after `L R C`".into(),
        LINE_ENDS,
        Box::new(|line| format!("{line}\n\n")),
        ended,
    );
    add(
        "spaces between the cells".into(),
        "A row is one word: take it apart by characters",
        Box::new(ended),
        spaced,
    );
    // This makes room for an empty first row. To drop that line end instead would join C to a row.
    let one_more_row = |line: &str| {
        let mut sides: Vec<usize> = line.split(' ').flat_map(str::parse).collect();
        sides[1] += usize::from(sides[1] > 0);
        format!("{} {} {}\n", sides[0], sides[1], sides[2])
    };
    add(
        "an R that is one too large, and each blank line twice".into(),
        "Look for a line end that it takes for a row, as after `L R C`, or a loop over the rows that stops short",
        Box::new(one_more_row),
        |line| if line.is_empty() { "\n\n".into() } else { format!("{line}\n") },
    );
    for order in OTHER_ORDERS {
        let names = finding::listed(order.map(|axis| format!("{}s", AXIS_NAMES[axis])));
        let header = move |line: &str| {
            let sides: Vec<&str> = line.split(' ').collect();
            order.map(|axis| sides[axis]).join(" ") + "\n"
        };
        add(
            format!("its sides in the order {names}"),
            "They come as levels, rows and columns",
            Box::new(header),
            ended,
        );
    }
    let counted = |dialect: &Dialect, file: &[Dungeon]| {
        let mut counted = dialect.clone();
        counted.framing = Framing::Count;
        counted.file(file)
    };
    all.push((
        "the number of dungeons on its first line".into(),
        "It has no such line",
        Box::new(counted),
    ));
    all
}

/// It crashes where it reads, or goes wrong on the line that ends the file.
pub(super) fn stumble(lab: &mut Lab<'_, '_>) -> Found {
    let judgement = &lab.failure.judgement;
    let line = crash::line(judgement, lab.source());
    if lab.failure.verdict() == Verdict::RunTimeError
        && BAD_INPUT.iter().any(|phrase| judgement.stderr.contains(phrase))
    {
        let text = format!(
            "It crashes while it reads: {}. Look at how it gets past the blank line after each level, and where it stops.",
            crash::cause(judgement)
        );
        return Ok(Some(Kind::Reading.finding(text).at(line)));
    }
    let has_begun_well = lab.simplest.said.first() == lab.simplest.right.first();
    let is_endless = lab.simplest.verdict() == Verdict::TimeLimit;
    if lab.dialect().framing != Framing::Zeros
        || lab.simplest.is_right()
        || !(has_begun_well || is_endless)
    {
        return Ok(None);
    }
    let empty = lab.run(&[])?;
    let text = format!(
        "Given only the `0 0 0` that ends a file, it {}. Look at the condition that ends its reading.",
        empty.mishap()
    );
    let is_only_its_status =
        empty.verdict() == Verdict::RunTimeError && crash::is_silent_exit(&empty.judgement);
    Ok((!empty.is_right() && !is_only_its_status).then(|| Kind::Reading.finding(text).at(line)))
}

/// It ends by itself with too few answers or too many, or prints without end.
pub(super) fn miscount(lab: &mut Lab<'_, '_>) -> Found {
    let failure = &lab.failure;
    let (given, wanted) = (failure.said.len(), failure.right.len());
    if failure.has_finished() && given < wanted {
        let (number, size) = (given + 1, lab.file[given].size());
        return Kind::Reading.found(format!(
            "It stops without an answer for dungeon {number} of {wanted}, which is {size}. Look at \
             the loop over the dungeons: what ends it, and any `return` or `break` in it."
        ));
    }
    let repeats_answers = failure.verdict() == Verdict::OutputLimit && given > wanted;
    if failure.has_finished() && given > wanted || repeats_answers {
        return Kind::Reading.found(format!(
            "It {}, so it has lost its place in the input. Look at how much it reads for a dungeon.",
            failure.mishap()
        ));
    }
    Ok(None)
}
