use std::fs;

use serde_json::Value;

use crate::support::*;

#[test]
fn the_committed_corpus_regenerates_byte_for_byte() {
    let folder = Folder::new();
    folder.run("corpus build fresh").ok();
    let names = folder.list("fresh");
    assert_eq!(names, folder.list(&format!("{ROOT}/corpus")));
    let mut bytes = 0;
    for name in &names {
        let fresh = folder.read(&format!("fresh/{name}"));
        assert!(fresh == folder.read(&format!("{ROOT}/corpus/{name}")), "{name}");
        bytes += fresh.len();
    }
    assert!(bytes < 2_000_000 && names.len() / 2 <= 30);
    folder.run("corpus verify fresh").expect(0, &["intact"]);

    let manifest: Value = serde_json::from_str(&folder.read("fresh/manifest.json")).unwrap();
    let entry = &manifest["files"][20];
    let remade =
        folder.run(entry["remake"].as_str().unwrap().strip_prefix("dungeon").unwrap()).ok();
    assert_eq!(remade, folder.read(&format!("fresh/{}", entry["path"].as_str().unwrap())));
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
            "01-sample.ans: its SHA-256",
            "01-sample.ans does not hold its answers",
            "carriage return",
            "extra.in: not part",
            "08-four-cells.ans: missing",
        ],
    );

    let manifest = folder.read("set/manifest.json");
    for (right, wrong, code, complaint) in [
        (
            "\"seed\": \"18446744073709551615\"",
            "\"seed\": \"1\"",
            1,
            "25-open-cubes.in: differs from what the seed gives",
        ),
        ("\"01-sample.in\"", "\"../01-sample.in\"", 1, "leaves the folder"),
        ("\"files\"", "files", 1, "manifest.json: key must be a string"),
        ("\"format_version\": 1", "\"format_version\": 3", 2, "upgrade"),
        ("standard-1", "standard-9", 2, "the corpus \"standard-9\": upgrade"),
        ("\"plain\"", "\"future\"", 2, "the format \"future\": upgrade"),
        ("\"options\": {}", "\"options\": {\"colour\": 1}", 2, "the option \"colour\": upgrade"),
    ] {
        folder.write("set/manifest.json", manifest.replace(right, wrong));
        folder.run("corpus verify set").expect(code, &[complaint]);
    }
    folder.run("corpus verify nowhere").expect(2, &["cannot read"]);
}

#[test]
fn verify_finds_a_stray_test_anywhere_and_names_what_it_did_not_check() {
    let folder = Folder::new();
    folder.run("corpus build set --format icpc").ok();
    folder.write("set/notes.txt", "mine");
    folder.run("corpus verify set").expect(0, &["intact", "not checked: notes.txt"]);
    for name in
        ["data/secret/99.in", "EXTRA.IN", "sub/x.in", "data/invalid_input/x.in", "data/x.Ans"]
    {
        folder.write(&format!("set/{name}"), "junk");
        folder
            .run("corpus verify set")
            .expect(1, &[&format!("{}: not part", name.rsplit('/').next().unwrap())]);
    }
}

#[test]
fn a_build_replaces_its_own_files_and_nobody_elses() {
    let folder = Folder::new();
    for args in ["set --format icpc", "set --format dmoj"] {
        folder.run(&format!("corpus build {args}")).ok();
    }
    assert_eq!(folder.list("set"), ["data.zip", "init.yml", "manifest.json", "statement.md"]);
    folder.write("set/notes.txt", "mine");
    for args in ["set --format icpc", "set --seed 1"] {
        folder.run(&format!("corpus build {args}")).ok();
    }
    assert_eq!((folder.list("."), folder.list("set").len()), (vec!["set".into()], 54));

    for name in ["set/08-four-cells.in", "other/01-sample.in", "third/manifest.json"] {
        folder.write(name, "mine");
        let dir = name.split('/').next().unwrap();
        let before = folder.list(dir);
        folder.run(&format!("corpus build {dir}")).expect(2, &["build elsewhere"]);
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
    assert_eq!((folder.list(".").len(), folder.list("set").len()), (1, 53));
}
