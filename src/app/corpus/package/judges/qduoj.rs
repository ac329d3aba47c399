//! QDUOJ: a zip of tests numbered from 1 without a gap, and the whole problem as FPS 1.2.

use std::path::Path;

use anyhow::{Result, ensure};

use super::{File, Judge, Problem, Takes, archive};
use crate::app::corpus::package::markup;

pub(in crate::app::corpus::package) const JUDGE: Judge =
    Judge { name: "qduoj", takes: Takes::Limits, export, warnings };

/// Its importer refuses more time, and its editor more memory.
const MOST_MS: u64 = 60_000;
const MOST_MIB: u64 = 1024;
/// It compares a hash of all that a solution prints, and has no setting for that.
const STRICT_OUTPUT: &str = "\nThis judge compares your output exactly. Print no spaces at the end of a \
                             line, and print nothing to standard error.\n";

fn export(problem: &Problem) -> Result<Vec<File>> {
    ensure!(
        problem.time_limit_ms <= MOST_MS,
        "QDUOJ takes no time limit over 60 s: lower --time-limit"
    );
    ensure!(
        problem.memory_limit_mib <= MOST_MIB,
        "QDUOJ takes no limit over {MOST_MIB} MiB: lower --memory-limit"
    );
    let mut statement = problem.statement("statement.md");
    statement.bytes.extend(STRICT_OUTPUT.bytes());
    ensure!(
        !problem.has_points(),
        "QDUOJ has no subtasks, and imports a problem as pass or fail: take `points` out of the plan"
    );
    let numbered = (1..).zip(&problem.cases);
    let tests: Vec<File> = numbered
        .flat_map(|(number, case): (usize, _)| case.files(&number.to_string(), "out"))
        .collect();
    Ok(vec![
        archive::zip("dungeon.zip", &tests)?,
        File::new("dungeon.xml", "The whole problem in FPS", fps(problem)),
        statement,
    ])
}

fn fps(problem: &Problem) -> String {
    let mut item = element("title", &problem.title);
    item += &format!("<time_limit unit=\"ms\">{}</time_limit>\n", problem.time_limit_ms);
    item += &format!("<memory_limit unit=\"mb\">{}</memory_limit>\n", problem.memory_limit_mib);
    let sections = markup::sections(&problem.jury.markdown);
    for (name, text) in ["description", "input", "output"].into_iter().zip(sections) {
        // QDUOJ refuses an empty one.
        let text = if text.trim().is_empty() { "See the rest of the statement." } else { &text };
        item += &element(name, &markup::html(text));
    }
    item += &element("hint", &markup::html(STRICT_OUTPUT));
    for (kind, cases) in [("sample", problem.samples()), ("test", &problem.cases)] {
        for case in cases {
            item += &element(&format!("{kind}_input"), &case.input);
            item += &element(&format!("{kind}_output"), &case.answers);
        }
    }
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\"><item>\n{item}</item></fps>\n"
    )
}

/// The one thing that CDATA cannot hold is its own end, which is split over two.
fn element(name: &str, text: &str) -> String {
    format!("<{name}><![CDATA[{}]]></{name}>\n", text.replace("]]>", "]]]]><![CDATA[>"))
}

fn warnings(_: &Problem, _: &Path) -> Vec<String> {
    vec!["QDUOJ hides an imported problem: make it visible on the site".into()]
}
