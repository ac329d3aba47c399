//! QDUOJ: a zip of tests numbered from 1 without a gap, and the whole problem as FPS 1.2.

use std::path::Path;

use super::{File, Judge, Problem, Takes, archive};
use crate::package::problem::{STATEMENT, TITLE};

pub(in crate::package) const JUDGE: Judge =
    Judge { name: "qduoj", takes: Takes::Limits, export, warnings };

fn export(problem: &Problem) -> Vec<File> {
    let tests: Vec<File> = problem
        .numbered()
        .flat_map(|(number, case)| case.files(&number.to_string(), "out"))
        .collect();
    vec![
        archive::zip("dungeon.zip", &tests),
        File::new("dungeon.xml", "The whole problem in FPS", fps(problem)),
        problem.statement("statement.md"),
    ]
}

fn fps(problem: &Problem) -> String {
    let element = |name: &str, text: &str| format!("<{name}><![CDATA[{text}]]></{name}>\n");
    let mut item = element("title", TITLE);
    item += &format!("<time_limit unit=\"ms\">{}</time_limit>\n", problem.time_limit_ms);
    item += &format!("<memory_limit unit=\"mb\">{}</memory_limit>\n", problem.memory_limit_mib);
    for (name, section) in
        ["description", "input", "output"].into_iter().zip(STATEMENT.split("\n## "))
    {
        let text = section.split_once("\n\n").map_or(section, |(_heading, text)| text);
        item += &element(name, &html(text.trim_end()));
    }
    item += &(element("sample_input", &problem.cases[0].input)
        + &element("sample_output", &problem.cases[0].answers));
    for case in &problem.cases {
        item += &(element("test_input", &case.input) + &element("test_output", &case.answers));
    }
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\"><item>\n{item}</item></fps>\n"
    )
}

/// One paragraph of the statement, whose only markup is backticks.
fn html(paragraph: &str) -> String {
    let pieces = paragraph.split('`').zip([false, true].into_iter().cycle());
    let text: String = pieces
        .map(
            |(piece, is_code)| if is_code { format!("<code>{piece}</code>") } else { piece.into() },
        )
        .collect();
    format!("<p>{text}</p>")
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
