//! What earlier releases offered and wrote. Their binaries made the files in `tests/released`: add to
//! them, and never change a line.

use crate::support::*;

#[test]
fn every_flag_is_still_there() {
    for line in include_str!("../released/flags.txt").lines() {
        let (command, flags) = line.split_once(": ").unwrap();
        let help = Folder::new().run(&format!("{} -h", command.trim_start_matches("dungeon"))).ok();
        let options = help.lines().filter(|line| line.trim_start().starts_with('-'));
        let offered: Vec<_> =
            options.flat_map(|line| line.trim_start().split([' ', ',']).take(3)).collect();
        for flag in flags.split(' ') {
            assert!(offered.contains(&flag), "{command} {flag}");
        }
    }
}

#[cfg(unix)]
#[test]
fn every_json_key_is_still_there_with_its_type() {
    use serde_json::Value;
    let folder = Folder::new();
    folder.write("twice.in", "1 1 2\nSE\n\n1 1 2\nSE\n\n0 0 0\n");
    folder.write("wrong.rs", changed("search.rs", &[("1024, -1024", "1024")]));
    for example in include_str!("../released/json-keys.txt").split("$ ").skip(1) {
        let (args, keys) = example.split_once('\n').unwrap();
        let report = folder.run(args).json(1);
        for (pointer, kind) in keys.lines().map(|line| line.split_once(' ').unwrap()) {
            let found = match report.pointer(pointer) {
                Some(Value::Bool(_)) => "boolean",
                Some(Value::Number(_)) => "number",
                Some(Value::String(_)) => "string",
                _ => "nothing",
            };
            assert_eq!(found, kind, "{args}: {pointer}");
        }
    }
}

#[test]
fn a_folder_of_standard_1_verifies_is_judged_and_grows_into_standard_2() {
    let folder = Folder::new();
    for name in folder.list(&format!("{ROOT}/corpus")).iter().filter(|name| name.as_str() < "27") {
        folder.write(&format!("old/{name}"), folder.read(&format!("{ROOT}/corpus/{name}")));
    }
    folder.write("old/manifest.json", include_str!("../released/standard-1-manifest.json"));
    folder.run("corpus verify old").expect(0, &["intact"]);
    folder.run(&format!("test --corpus old '{SOLVE}'")).expect(0, &["26 of 26"]);
    folder.run("corpus build old").expect(0, &["wrote 30 tests", "the public tests"]);
}

#[test]
fn packages_of_a_version_1_plan_verify_and_are_judged() {
    for format in ["hydro", "uoj"] {
        let package = format!("'{ROOT}/tests/released/{format}'");
        Folder::new().run(&format!("corpus verify {package}")).expect(0, &["intact"]);
        Folder::new()
            .run(&format!("test --corpus {package} '{SOLVE}'"))
            .expect(0, &["3 of 3", "Score: 100"]);
    }
}
