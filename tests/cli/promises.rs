//! What release 675fbd9 offered and wrote. Its binary made the files in `tests/released`: add to
//! them, and never change a line.

use sha2::{Digest, Sha256};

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

/// A manifest holds the hash of every file.
#[test]
fn every_package_has_the_bytes_it_always_had() {
    for line in include_str!("../released/packages.txt").lines() {
        let (hash, options) = line.split_once(' ').unwrap();
        let folder = Folder::new();
        folder.run(&format!("corpus build dungeon --format {options}")).ok();
        let digest = Sha256::digest(folder.read("dungeon/manifest.json"));
        let found = u64::from_be_bytes(*digest.first_chunk().unwrap());
        assert_eq!(format!("{found:016x}"), hash, "{options}");
    }
}

/// The old package is the new one with its checker changed back, as its manifest's hashes prove.
#[test]
fn a_uoj_package_with_the_old_checker_verifies_and_is_replaced() {
    let folder = Folder::new();
    folder.run("corpus build old --format uoj --seed 1").ok();
    let new = folder.read("old/problem.conf");
    let old = new.replace("lcmp", "wcmp");
    let mut zip = std::fs::read(folder.path("old/dungeon.zip")).unwrap();
    let [new_crc, old_crc] =
        [&new, &old].map(|text| crc32fast::hash(text.as_bytes()).to_le_bytes());
    for (from, to) in [(*b"lcmp", *b"wcmp"), (new_crc, old_crc)] {
        while let Some(at) = zip.windows(4).position(|bytes| bytes == from) {
            zip[at..at + 4].copy_from_slice(&to);
        }
    }
    folder.write("old/dungeon.zip", zip);
    folder.write("old/problem.conf", old);
    folder.run("corpus verify old").expect(1, &["problem.conf"]);
    folder.write("old/manifest.json", include_str!("../released/uoj-manifest.json"));
    folder.run("corpus verify old").expect(0, &["intact", "build it again"]);
    folder.run("corpus build old --format uoj --seed 1").ok();
    assert_eq!(folder.read("old/problem.conf"), new);
}
