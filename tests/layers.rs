//! The modules form the layers that `docs/architecture.md` shows, and so no circle.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The code of a module, without its tests and comments.
fn code(path: &Path) -> String {
    if path.file_stem().unwrap() == "tests" {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let text = fs::read_to_string(path).unwrap();
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    } else {
        String::new()
    }
}

#[test]
fn each_module_uses_only_those_below_it() {
    let rows =
        include_str!("../docs/architecture.md").lines().skip_while(|line| !line.starts_with("| `"));
    let mut depths = HashMap::new();
    for (depth, row) in rows.take_while(|line| line.starts_with('|')).enumerate() {
        depths.extend(words(row.split('|').nth(1).unwrap()).map(|module| (module, depth)));
    }
    // A re-exported name stands for its module.
    let mut homes: HashMap<_, _> = depths.keys().map(|&module| (module, module)).collect();
    for line in include_str!("../src/lib.rs").split("\npub use ").skip(1) {
        let mut names = words(line.split(';').next().unwrap()).filter(|&word| word != "crate");
        let module = names.next().unwrap();
        homes.extend(names.map(|name| (name, module)));
    }

    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if ["lib", "bin"].contains(&module) {
            continue;
        }
        for path_text in code(&path).split("crate::").skip(1) {
            let count = if path_text.starts_with('{') { usize::MAX } else { 1 };
            for name in words(path_text.split('}').next().unwrap()).take(count) {
                let used = homes[name];
                assert!(used == module || depths[used] > depths[module], "{module} uses {used}");
            }
        }
    }
}
