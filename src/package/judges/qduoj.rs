//! QDUOJ: a zip of tests numbered from 1 without a gap, and the whole problem as FPS 1.2.

use std::path::Path;

use anyhow::{Result, ensure};

use super::{File, Judge, Problem, Takes, archive};
use crate::package::markup;

pub(in crate::package) const JUDGE: Judge =
    Judge { name: "qduoj", takes: Takes::Limits, export, warnings };

fn export(problem: &Problem) -> Result<Vec<File>> {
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
        problem.statement("statement.md"),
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

fn warnings(problem: &Problem, _: &Path) -> Vec<String> {
    const MOST_MS: u64 = 60_000;
    const MOST_MIB: u64 = 1024;
    let mut warnings = vec!["QDUOJ hides an imported problem: make it visible on the site".into()];
    if problem.time_limit_ms > MOST_MS {
        warnings.push("QDUOJ refuses to import a time limit over 60 s: lower --time-limit".into());
    }
    if problem.memory_limit_mib > MOST_MIB {
        warnings.push(format!(
            "QDUOJ refuses to edit a problem with over {MOST_MIB} MiB: lower --memory-limit"
        ));
    }
    warnings
}
