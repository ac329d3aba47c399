//! DMOJ: `init.yml` beside `data.zip`. The limits are set on the site.

use super::{File, Judge, Problem, Takes, archive, no_warnings};

pub(in crate::package) const JUDGE: Judge =
    Judge { name: "dmoj", takes: Takes::Limits, export, warnings: no_warnings };

fn export(problem: &Problem) -> Vec<File> {
    let pair = |name: &str| format!("in: {name}.in, out: {name}.out");
    let batch: String =
        problem.cases[1..].iter().map(|case| format!("  - {{{}}}\n", pair(&case.name))).collect();
    // One batch, so that a solution gets all the points or none.
    let init = format!(
        "archive: data.zip\ntest_cases:\n- {{{}, points: 0}}\n- points: 100\n  batched:\n{batch}",
        pair(&problem.cases[0].name)
    );
    let data: Vec<File> =
        problem.cases.iter().flat_map(|case| case.files(&case.name, "out")).collect();
    vec![
        File::new("init.yml", "The list of tests", init),
        archive::zip("data.zip", &data),
        problem.statement("statement.md"),
    ]
}
