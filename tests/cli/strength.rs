//! Mistakes that need a particular file, and not a particular dungeon.

use crate::grading::column;
use crate::support::*;

/// Writes a class with one right program, and one for each set of macros in `file_bugs.c`.
fn with_class(bugs: &[String]) -> Folder {
    let folder = Folder::new();
    let source = include_str!("../wrong/file_bugs.c");
    folder.write("class/right.c", source);
    folder.write("class/no-lower-bound.c", include_str!("../wrong/no_lower_bound.c"));
    for bug in bugs {
        let macros: String = bug.split(',').map(|one| format!("#define {one}\n")).collect();
        folder.write(&format!("class/{bug}.c"), macros + source);
    }
    folder
}

#[track_caller]
fn assert_only_the_right_one_passes(folder: &Folder, tests: &str) {
    let report = folder.run(&format!("test --json --no-sandbox --corpus {tests} class")).json(1);
    let names = column(&report, "name");
    let verdicts = column(&report, "verdict");
    let rows = names.as_array().unwrap().iter().zip(verdicts.as_array().unwrap());
    let is_caught =
        |verdict: &serde_json::Value| verdict == "wrong_answer" || verdict == "run_time_error";
    let others: Vec<_> = rows.filter(|(_, verdict)| !is_caught(verdict)).collect();
    assert!(
        matches!(others[..], [(name, verdict)] if name.to_string().contains("right.c") && verdict == "accepted"),
        "{tests}: {others:?}"
    );
}

fn bugs() -> Vec<String> {
    let others = "STAMP unsigned char;STAMP unsigned short;STAMP short;\
        STAMP unsigned char,SKIP_ZERO,CLEARED 0;STAMP unsigned char,SKIP_ZERO,CLEARED 29;\
        STAMP unsigned short,SKIP_ZERO,CLEARED 0;STAMP unsigned short,SKIP_ZERO,CLEARED 15;\
        OUTPUT 65536;OUTPUT 524288;SAME_ENDS;SAME_ROCK_COUNT 20;SAME_ROCK_COUNT 20000;SAME_CELLS;\
        SAME_START 64;SAME_START 8192;MARGIN 28;RADIUS 80";
    let numbers = [4096, 65_535, 65_536, 100_000, 1_000_000, 1 << 20]
        .map(|size| format!("NUMBER_CUT {size}"));
    let rows = [8192, 65_536, 1 << 18].map(|size| format!("ROW_CUT {size}"));
    let line_ends = [8192, 65_536, 1 << 17].map(|size| format!("LINE_END_CUT {size}"));
    others.split(';').map(String::from).chain(numbers).chain(rows).chain(line_ends).collect()
}

#[test]
#[ignore = "needs gcc"]
fn the_default_set_and_a_new_plan_catch_them_all() {
    let folder = with_class(&bugs());
    folder.run("corpus init").ok();
    for (tests, flags) in [
        ("public", "--seed 0"),
        ("secret", "--seed 2"),
        ("planned", "--plan dungeon.toml --seed 3"),
    ] {
        folder.run(&format!("corpus build {tests} {flags}")).ok();
        assert_only_the_right_one_passes(&folder, tests);
    }
}

/// It is right, and too slow for 66,000 dungeons in the second that we give by default.
#[test]
#[ignore = "needs gcc"]
fn a_solution_that_clears_large_arrays_passes_unless_a_limit_is_stated() {
    let folder = Folder::new();
    folder.write("a.c", changed("search.c", &[("minutes[30][30][30]", "minutes[105][105][105]")]));
    folder.run("test a.c").ok();
    folder.run("test --time-limit 0.5 a.c").expect(1, &["time limit"]);
}
