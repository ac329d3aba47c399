//! What users rely on: the flags, the documented JSON keys, and folders from earlier releases.
//!
//! Earlier releases built the folders and the manifest in `tests/released`, so never edit those.

use std::collections::BTreeSet;

use crate::support::*;

/// The list must also be complete, so that it cannot fall behind when a flag is added.
#[test]
fn each_command_has_exactly_the_listed_flags() {
    let flags_in_help = |command: &str| -> BTreeSet<String> {
        let help = Folder::new().run(&format!("{command} -h")).ok();
        // A description that is wrapped onto another line is indented further.
        let lines =
            help.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"));
        let words =
            lines.flat_map(|line| line.split_whitespace().take_while(|word| word.starts_with('-')));
        words.map(|flag| flag.trim_end_matches([',', '.']).to_owned()).collect()
    };
    for line in include_str!("../released/flags.txt").lines() {
        let (command, flags) = line.split_once(": ").unwrap();
        let everywhere = ["-h", "--help", "-v", "--verbose"];
        let listed: BTreeSet<String> =
            flags.split(' ').chain(everywhere).map(String::from).collect();
        assert_eq!(flags_in_help(command.trim_start_matches("dungeon")), listed, "{command}");
    }
}

#[cfg(unix)]
#[test]
fn every_documented_json_key_is_there_with_its_type() {
    use serde_json::Value;
    let folder = Folder::new();
    folder.write("twice.in", "1 1 2\nSE\n\n1 1 2\nSE\n\n0 0 0\n");
    folder.write("silent.rs", "fn main() {}");
    folder.write("wrong.rs", changed("search.rs", &[("1024, -1024", "1024")]));
    for example in include_str!("../released/json-keys.txt").split("$ ").skip(1) {
        let (args, keys) = example.split_once('\n').unwrap();
        let report = folder.run(args).json(1);
        for (pointer, kind) in keys.lines().map(|line| line.split_once(' ').unwrap()) {
            let found = match report.pointer(pointer) {
                Some(Value::Bool(_)) => "boolean",
                Some(Value::Number(_)) => "number",
                Some(Value::String(_)) => "string",
                Some(Value::Array(_)) => "list",
                Some(Value::Object(_)) => "object",
                Some(Value::Null) => "null",
                None => "missing",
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
