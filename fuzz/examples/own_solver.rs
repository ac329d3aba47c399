#![no_main]

use dungeon_smith::{Dungeon, shrink, solve_reference, to_text};
use my_crate::solve; // fn(&str) -> String, from a dungeon's text to its line

libfuzzer_sys::fuzz_target!(|dungeon: Dungeon| {
    let is_wrong = |one: &Dungeon| solve(&one.to_string()) != solve_reference(one).to_string();
    if is_wrong(&dungeon) {
        panic!("wrong on\n{}", to_text(&shrink(&[dungeon], |file| file.iter().any(is_wrong))));
    }
});

/// Stands in for the user's crate.
mod my_crate {
    pub fn solve(text: &str) -> String {
        let dungeon = dungeon_smith::Reader::new(text.as_bytes()).next().unwrap().unwrap();
        dungeon_smith::Solver::new().solve(&dungeon).to_string()
    }
}
