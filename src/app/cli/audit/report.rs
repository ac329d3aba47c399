//! What `audit` says of the faults, and of what a set is made of.

use serde_json::{Value, json};

use crate::app::cli::table::columns;
use crate::app::io::escape;
use crate::authoring::audit::census::{Census, Place, Range};
use crate::{Audit, Catch, Fault};

const DUPLICATES_SHOWN: usize = 10;

pub(super) fn to_json(audit: &Audit, census: &Census) -> Value {
    let caught = |catch: &Catch| {
        json!({
            "name": catch.fault().name(),
            "verdict": catch.verdict().to_string(),
            "file": catch.test(),
            "dungeon": catch.index() + 1,
        })
    };
    let survived = |fault: &Fault| {
        json!({
            "name": fault.name(),
            "mistake": fault.mistake(),
            "exposed_by": fault.exposed_by(),
            "slow": fault.is_slow(),
        })
    };
    let mut value = json!(census);
    value["caught"] = audit.caught().iter().map(caught).collect();
    value["survived"] = audit.survivors().iter().map(survived).collect();
    value
}

pub(super) fn text(audit: &Audit, census: &Census) -> String {
    let at = |file: &str, number: usize| format!("{}, dungeon {number}", escape::line(file));
    let place = |place: &Place| at(&place.file, place.dungeon);
    let catch_row = |catch: &Catch| {
        let place = at(catch.test(), catch.index() + 1);
        [catch.fault().name().into(), catch.verdict().to_string(), place]
    };
    let survivor_rows = |fault: &Fault| {
        [
            [fault.name().into(), fault.mistake().into()],
            [String::new(), format!("Catch it with {}", fault.exposed_by())],
        ]
    };
    let caught: Vec<[String; 3]> = audit.caught().iter().map(catch_row).collect();
    let survived: Vec<[String; 2]> = audit.survivors().iter().flat_map(survivor_rows).collect();
    let mut duplicates: Vec<[String; 1]> = census
        .duplicates
        .iter()
        .take(DUPLICATES_SHOWN)
        .map(|twin| [format!("{} repeats {}", place(&twin.place), place(&twin.same_as))])
        .collect();
    if census.duplicates.len() > DUPLICATES_SHOWN {
        duplicates.push([format!(
            "and {} more, which --json lists",
            census.duplicates.len() - DUPLICATES_SHOWN
        )]);
    }

    let sections = [
        ("Caught", columns(&caught, &[])),
        (
            "Survived (in an example, / ends a row, // a level and a space a dungeon)",
            columns(&survived, &[]),
        ),
        ("Duplicates", columns(&duplicates, &[])),
        ("Dungeons by cells and by answer", spread(census)),
    ];
    let shown = sections.iter().filter(|(_, body)| !body.is_empty());
    let body: String =
        shown.map(|(title, body)| format!("{}\n{body}\n", console::style(title).bold())).collect();
    format!(
        "{body}{} dungeon(s) in {} file(s), with {} duplicate(s), catch {} of {} faults.\n",
        census.dungeons,
        census.files,
        census.duplicates.len(),
        audit.caught().len(),
        audit.caught().len() + audit.survivors().len()
    )
}

fn spread(census: &Census) -> String {
    let Some([levels, rows, across]) =
        census.sides.map(|sides| sides.map(|[least, most]| span(least, most)))
    else {
        return String::new();
    };
    let row = |(cells, answers): (&Range, &Range)| {
        [
            span(cells.from, cells.to),
            cells.count.to_string(),
            span(answers.from, answers.to),
            answers.count.to_string(),
        ]
    };
    let mut table = vec![["cells", "count", "answer", "count"].map(String::from)];
    table.extend(census.cells.iter().zip(&census.answers).map(row));
    table.push([String::new(), String::new(), "trapped".into(), census.trapped.to_string()]);
    let longest = census.longest_answer.map_or("none".into(), |minutes| minutes.to_string());
    format!(
        "{}  Levels {levels}, rows {rows}, columns {across}. Longest answer: {longest}.\n",
        columns(&table, &[0, 1, 2, 3])
    )
}

fn span(from: usize, to: usize) -> String {
    if from == to { from.to_string() } else { format!("{from}-{to}") }
}
