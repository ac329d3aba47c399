#![no_main]

use dungeon_smith::{Dungeon, assert_solves};
use my_crate::solve; // fn(&str) -> String, from a dungeon's text to its line

libfuzzer_sys::fuzz_target!(|dungeon: Dungeon| {
    assert_solves(&[dungeon], |file| solve(&file[0].to_string()));
});

/// Stands in for the user's crate.
mod my_crate {
    pub fn solve(text: &str) -> String {
        let dungeon = dungeon_smith::Reader::new(text.as_bytes()).next().unwrap().unwrap();
        dungeon_smith::Solver::new().solve(&dungeon).to_string()
    }
}
