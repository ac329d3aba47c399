use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::plans::{TINY_PLAN, WITH_PLAN, with_plan};
use crate::support::*;

#[test]
fn the_committed_corpus_regenerates_byte_for_byte() {
    let folder = Folder::new();
    folder.run("corpus build fresh --seed 0").ok();
    let names = folder.list("fresh");
    assert_eq!(names, folder.list(&format!("{ROOT}/corpus")));
    for name in &names {
        let fresh = folder.read(&format!("fresh/{name}"));
        assert!(fresh == folder.read(&format!("{ROOT}/corpus/{name}")), "{name}");
    }
    assert_eq!(names.len(), 2 * 30 + 1);
    folder.run("corpus verify fresh").expect(0, &["intact"]);

    let printed = folder.run("corpus print 29-near-copies.in").ok();
    assert_eq!(printed, folder.read("fresh/29-near-copies.in"));
}

#[test]
fn a_new_folder_gets_a_fresh_seed_and_an_old_one_keeps_its_seed_and_its_plan() {
    let folder = with_plan(TINY_PLAN);
    let build = |args: &str| {
        let said = folder.run(&format!("corpus build {args}")).expect(0, &[]).stderr;
        let manifest = folder.read(&format!("{}/manifest.json", &args[..1]));
        let seed =
            serde_json::from_str::<Value>(&manifest).unwrap()["seed"].as_str().unwrap().to_owned();
        assert!(said.contains(&format!("seed {seed}")), "{said}");
        seed
    };
    let first = build("a");
    assert!(first != "0" && first != build("b"));
    assert_eq!(build("a --format dmoj"), first);

    assert_eq!(build("c --plan plan/dungeon.toml --seed 99"), "99");
    assert_eq!(build("c --plan plan/dungeon.toml"), "99");
    folder.write("plan/dungeon.toml", TINY_PLAN.replace("seed = 7", "seed = 8"));
    assert_eq!(build("c --plan plan/dungeon.toml"), "8");
    for flags in ["", "--seed 8"] {
        folder.run(&format!("corpus build c {flags}")).expect(2, &["was built from a plan"]);
    }
    folder.run("corpus verify c").ok();
}

#[test]
fn builds_into_one_folder_take_turns() {
    let folder = with_plan(TINY_PLAN);
    for seed in 1..=3 {
        let start = |format| {
            folder
                .command(&format!("corpus build set {WITH_PLAN} --seed {seed} --format {format}"))
                .stderr(Stdio::null())
                .spawn()
        };
        for build in ["plain", "uoj", "dmoj"].map(start) {
            assert!(build.unwrap().wait().unwrap().success());
        }
        assert_eq!(folder.run("corpus verify set").expect(0, &["intact"]).stderr, "");
    }
}

#[test]
fn verify_takes_any_statement_that_the_manifest_lists_but_only_the_seeds_tests() {
    let folder = with_plan(TINY_PLAN);
    folder.run("corpus build set --plan plan/dungeon.toml").ok();
    let replace = |name: &str, text: &str| {
        let manifest = folder.read("set/manifest.json");
        folder.write(
            "set/manifest.json",
            manifest.replace(&sha256(folder.read(name)), &sha256(text)),
        );
        folder.write(name, text);
    };
    replace("set/statement.md", "As another release words it");
    folder.run("corpus verify set").ok();
    replace("set/tiny-02.ans", "Escaped in 99 minute(s).\n");
    folder.run("corpus verify set").expect(1, &["tiny-02.ans does not contain the right answers"]);
}

#[test]
fn a_manifest_with_an_empty_group_or_none_is_damage() {
    for format in ["dmoj", "hydro", "uoj"] {
        let folder = with_plan(TINY_PLAN);
        folder.run(&format!("corpus build set --plan plan/dungeon.toml --format {format}")).ok();
        let manifest: Value = serde_json::from_str(&folder.read("set/manifest.json")).unwrap();
        for (pointer, value) in [("/plan/groups", json!([])), ("/plan/groups/0/strong", json!(0))] {
            let mut damaged = manifest.clone();
            *damaged.pointer_mut(pointer).unwrap() = value;
            folder.write("set/manifest.json", damaged.to_string());
            folder.run("corpus verify set").expect(1, &["manifest.json: the"]);
        }
    }
}

#[test]
fn verify_names_each_kind_of_damage() {
    let folder = Folder::new();
    folder.run("corpus build set --seed 18446744073709551615").ok();
    folder.write("set/01-sample.ans", "Trapped!\nTrapped!\n");
    folder
        .write("set/02-one-dungeon.in", folder.read("set/02-one-dungeon.in").replace('\n', "\r\n"));
    folder.write("set/extra.in", "0 0 0\n");
    fs::remove_file(folder.path("set/08-four-cells.ans")).unwrap();
    folder.run("corpus verify set").expect(
        1,
        &[
            "01-sample.ans: this file has changed",
            "01-sample.ans does not contain the right answers",
            "carriage return",
            "extra.in: this test was added",
            "08-four-cells.ans: this file is listed in manifest.json, but is missing",
        ],
    );

    let manifest = folder.read("set/manifest.json");
    for (right, wrong, code, complaint) in [
        (
            "\"seed\": \"18446744073709551615\"",
            "\"seed\": \"1\"",
            1,
            "25-open-cubes.in: this is not the test that the seed",
        ),
        ("\"01-sample.in\"", "\"../01-sample.in\"", 1, "points outside the folder"),
        ("\"files\"", "files", 1, "manifest.json: key must be a string"),
        ("\"format_version\": 2", "\"format_version\": 3", 2, "upgrade"),
        ("standard-2", "standard-9", 2, "the corpus \"standard-9\". Please upgrade"),
        ("\"plain\"", "\"future\"", 2, "the format \"future\". Please upgrade"),
        (
            "\"options\": {}",
            "\"options\": {\"colour\": 1}",
            2,
            "the option \"colour\". Please upgrade",
        ),
    ] {
        folder.write("set/manifest.json", manifest.replace(right, wrong));
        folder.run("corpus verify set").expect(code, &[complaint]);
    }
    folder.run("corpus verify nowhere").expect(2, &["cannot read"]);
}

#[test]
fn verify_finds_a_stray_test_anywhere_and_names_what_it_did_not_check() {
    let folder = with_plan(&TINY_PLAN.replace("points", "# points"));
    folder.run(&format!("corpus build set {WITH_PLAN} --format icpc")).ok();
    folder.write("set/notes.txt", "mine");
    folder.run("corpus verify set").expect(0, &["intact", "not checked: notes.txt"]);
    for name in
        ["data/secret/99.in", "EXTRA.IN", "sub/x.in", "data/invalid_input/x.in", "data/x.Ans"]
    {
        folder.write(&format!("set/{name}"), "junk");
        folder
            .run("corpus verify set")
            .expect(1, &[&format!("{}: this test was added", name.rsplit('/').next().unwrap())]);
    }
}

#[test]
fn a_build_replaces_its_own_files_and_nobody_elses() {
    let folder = with_plan(TINY_PLAN);
    let build = |args: &str| folder.run(&format!("corpus build {args} {WITH_PLAN}"));
    build("set --format icpc-legacy").ok();
    build("set --format dmoj").ok();
    assert_eq!(folder.list("set"), ["data.zip", "init.yml", "manifest.json", "statement.md"]);
    folder.write("set/notes.txt", "mine");
    build("set --format icpc-legacy").ok();
    build("set --seed 1").ok();
    assert_eq!(folder.list("."), ["plan", "set"]);
    // Three tests with their answers, the manifest, the statement and the notes.
    assert_eq!(folder.list("set").len(), 9);

    for name in ["set/tiny-02.in", "other/sample-01.in", "third/manifest.json"] {
        folder.write(name, "mine");
        let dir = name.split('/').next().unwrap();
        let before = folder.list(dir);
        build(dir).expect(2, &["build elsewhere"]);
        assert_eq!((folder.read(name), folder.list(dir)), ("mine".into(), before));
    }
    assert_eq!(folder.read("set/notes.txt"), "mine");
}

#[cfg(unix)]
#[test]
fn a_build_that_fails_halfway_leaves_the_old_corpus_whole() {
    let folder = Folder::new();
    folder.run("corpus build set").ok();
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -f 200; exec \"$0\" corpus build set --seed 1", DUNGEON]);
    feed(limited.current_dir(folder.path(".")), "").expect(2, &["cannot write set"]);
    folder.run("corpus verify set").ok();
    assert_eq!((folder.list(".").len(), folder.list("set").len()), (1, 61));
}
