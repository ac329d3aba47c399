//! `dungeon stress`

use std::env::consts::EXE_SUFFIX;
use std::path::MAIN_SEPARATOR;
use std::process::Command;

use serde_json::Value;

use crate::support::*;

fn with_solution(right: &str, wrong: &str) -> Folder {
    let folder = Folder::new();
    folder.write("my search.rs", changed("search.rs", &[(right, wrong)]));
    folder
}

/// Compiles a Rust source once, for a test that runs it many times. Returns the quoted path of the program.
pub fn compile(folder: &Folder, source: &str) -> String {
    let program = folder.path(&format!("program{EXE_SUFFIX}"));
    let mut rustc = Command::new("rustc");
    feed(rustc.args(["--edition=2021", "-O", "-o"]).arg(&program).arg("-"), source).ok();
    format!("'{}'", program.display())
}

#[test]
fn a_missing_move_is_found_shrunk_named_and_replayed() {
    let folder = with_solution("1024, -1024", "1024");
    let ran = folder.run("stress 'my search.rs'").expect(
        1,
        &[
            "Verdict: wrong answer on the standard test",
            "to 1 dungeon of 2 cells.",
            "moves: The solution never moves to the previous level.",
            "Likely cause: no-move-up",
            "expected: Escaped in 1 minute(s).",
            "actual:   Trapped!",
        ],
    );
    assert_eq!(folder.list("."), ["dungeon-failure", "my search.rs"]);
    assert_eq!(
        folder.list("dungeon-failure"),
        [
            "failed.rs",
            "failure.json",
            "minimal.ans",
            "minimal.in",
            "minimal.out",
            "original.in",
            "report.html",
            "report.txt"
        ]
    );
    assert_eq!(folder.read("dungeon-failure/minimal.in"), "2 1 1\nE\n\nS\n\n0 0 0\n");
    assert_eq!(folder.read("dungeon-failure/minimal.ans"), "Escaped in 1 minute(s).\n");
    assert_eq!(folder.read("dungeon-failure/minimal.out"), "Trapped!\n");
    folder.run(&ran.replay()).expect(1, &["wrong answer", "2x1x1"]);
    folder
        .run("shrink dungeon-failure/original.in 'my search.rs'")
        .expect(1, &["Saved in dungeon-failure-2"]);
}

#[test]
fn a_seed_finds_the_same_failure_with_any_number_of_jobs() {
    // No standard test has this size, and no known fault behaves like this.
    let wrong = "println!(\"{}\", if (levels, rows) == (23, 2) { \"?\" } else { &answer })";
    let folder = Folder::new();
    let program = compile(&folder, &changed("search.rs", &[("println!(\"{answer}\")", wrong)]));
    let stress = "stress --json --seed 3 --time 600 --time-limit 20";
    let [one, four] = [1, 4]
        .map(|jobs| folder.run(&format!("{stress} --jobs {jobs} -o {jobs} {program}")).json(1));
    assert!(one["failure"]["origin"].as_str().unwrap().contains("--kind mixed --seed 3"));
    assert_eq!(folder.read("1/original.in"), folder.read("4/original.in"));
    assert_eq!(one["failure"]["minimal"], four["failure"]["minimal"]);
    assert_eq!(one["failure"]["minimal"]["cells"], 46);
    assert_eq!(one["failure"]["likely_cause"], Value::Null);
}

#[test]
fn wording_is_told_apart_from_a_wrong_number() {
    with_solution("minute(s)", "minutes")
        .run("test --time-limit 20 'my search.rs'")
        .expect(1, &["only the wording is off", "First failure"]);
}

#[test]
fn a_right_solution_passes_everything() {
    let folder = Folder::new();
    let report = folder.run(&format!("test --json '{SOLVE}'")).json(0);
    let tests = report["tests"].as_array().unwrap();
    assert_eq!(tests.len(), 30);
    assert!(
        tests
            .iter()
            .all(|test| test["verdict"] == "accepted" && test["memory_bytes"].as_u64() > Some(0))
    );
    let passed =
        &folder.run(&format!("stress --time 0.001 --json -- '{DUNGEON}' solve")).json(0)["passed"];
    assert!(passed["standard_tests"] == 30 && passed["random_dungeons"].as_u64() >= Some(1000));
    folder
        .run(&format!("shrink '{ROOT}/corpus/01-sample.in' '{SOLVE}'"))
        .expect(0, &["nothing to shrink"]);
    assert_eq!(folder.list("."), [""; 0]);
}

#[test]
fn a_solution_that_cannot_run_is_not_a_verdict() {
    let folder = with_solution("fn main", "fn mane");
    folder.write("notes.txt", "");
    folder
        .run("test 'my search.rs'")
        .expect(2, &["cannot build my search.rs", "`main` function not found"]);
    folder.run("test --sanitize 'my search.rs'").expect(2, &["C or C++"]);
    folder.run("stress missing.cpp").expect(2, &["no file missing.cpp"]);
    folder.run("stress notes.txt").expect(2, &["cannot start"]);
    folder.run("stress -- no-such-command").expect(2, &["cannot start no-such-command"]);
    folder.run("stress -o notes.txt/found -- true").expect(2, &["cannot write"]);
}

#[test]
#[ignore = "needs g++"]
fn the_sanitizers_expose_a_harmless_read_and_deep_recursion_has_room() {
    let folder = Folder::new();
    folder.write("trap.in", "1 1 3\nS#E\n");
    folder.write("past.cpp", "#include <cstdio>\nint a[3], i = 3;\nint main() { volatile int v = a[i]; puts(\"Trapped!\"); }");
    folder.run("test --corpus trap.in past.cpp").expect(0, &[]);
    folder
        .run("test --corpus trap.in --sanitize past.cpp")
        .expect(1, &["run-time error", "out of bounds"]);
    folder.write("deep.cpp", "#include <cstdio>\nint f(int n) { volatile char b[1024]; b[0] = 0; return n ? f(n - 1) + b[0] : 0; }\nint main() { f(27000); puts(\"Trapped!\"); }");
    folder.run("test --corpus trap.in deep.cpp").expect(0, &[]);
}

#[test]
fn the_standard_set_is_finished_however_short_the_time() {
    let folder = Folder::new();
    let limit = ("Some('#') | None => {}", "Some('#') | None => {}\n_ if minutes > 9002 => {}");
    let program = compile(&folder, &changed("search.rs", &[limit]));
    let ran =
        folder.run(&format!("stress --time 0.001 --shrink-time 0.001 --time-limit 20 {program}"));
    let hint = format!("`dungeon show dungeon-failure{MAIN_SEPARATOR}minimal.in --case");
    ran.expect(1, &["26-long-corridors", "ran out of time", &hint]);
    folder
        .run(&format!("test --time-limit 20 {program}"))
        .expect(1, &["`dungeon corpus print 26-long-corridors.in | dungeon show --case 6`"]);
}

#[test]
fn verbose_logs_each_command_and_its_result() {
    let folder = with_solution("1024, -1024", "1024");
    folder.write("up.in", "2 1 1\nE\nS\n");
    let log = folder.run("test --verbose --corpus up.in 'my search.rs'").expect(1, &[]).stderr;
    // Windows names programs, and quotes paths, in its own way.
    let log = log.replace(".exe", "").replace('"', "");
    let lines: Vec<_> = log.lines().collect();
    let phrases = [
        "rustc --print sysroot",
        "rustc ended: exit status: 0",
        "rustc -O",
        "rustc ended: exit status: 0",
        "solution < ",
        "9 bytes printed",
        "wrong answer, dungeons in the file: 1",
        // The sample, to see whether it was written for another dialect.
        "solution < ",
        "bytes printed",
        "accepted, dungeons in the file: 2",
    ];
    assert!(
        lines.len() == phrases.len()
            && lines.iter().zip(phrases).all(|(line, phrase)| line.contains(phrase)),
        "{log}"
    );
}

#[cfg(unix)]
#[test]
fn the_command_that_writes_a_failing_file_again_has_the_dialect() {
    let folder = Folder::new();
    // It is right on the 30 standard tests, and silent from then on.
    let script = format!(
        "echo >> runs; [ $(wc -l < runs) -gt 30 ] || exec '{DUNGEON}' solve --dialect number"
    );
    let mut stress =
        folder.command("stress --json -j 1 --seed 1 --shrink-time 0.1 --dialect number -- sh -c");
    let report = feed(stress.arg(script), "").json(1);
    let origin = report["failure"]["origin"].as_str().unwrap();
    assert!(origin.starts_with("`dungeon gen --dialect number --kind mixed"), "{origin}");
}
