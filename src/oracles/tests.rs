//! The oracles assert; these tests feed them.

use std::fs;

use arbitrary::{Arbitrary, Unstructured};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::{Dungeon, Fault, solve_reference};

fn inputs(folder: &str) -> Vec<Vec<u8>> {
    let entries = fs::read_dir(format!("{}/fuzz/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut inputs: Vec<_> =
        entries.map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect();
    inputs.sort();
    assert!(!inputs.is_empty());
    inputs
}

fn mutate_seeds(target: &str, oracle: fn(&[u8]), rounds: usize) {
    let (seeds, mut random) = (inputs(&format!("seeds/{target}")), StdRng::seed_from_u64(1));
    seeds.iter().for_each(|seed| oracle(seed));
    for seed in seeds.iter().cycle().take(rounds) {
        let mut bytes = seed.clone();
        let at = random.random_range(0..bytes.len());
        let (similar, any) = (bytes[random.random_range(0..bytes.len())], random.random());
        let replacement =
            [&[][..], &[similar], &[similar, similar], &[any]][random.random_range(0..4)].to_vec();
        bytes.splice(at..=at, replacement);
        oracle(&bytes);
    }
}

#[test]
fn parse_holds_near_its_seeds() {
    mutate_seeds("parse", parse, 5000);
}

#[test]
fn solve_holds_near_its_seeds() {
    mutate_seeds("solve", solve, 500);
}

#[test]
fn generate_holds_near_its_seeds() {
    mutate_seeds("generate", generate, 300);
}

#[test]
fn the_large_seeds_are_what_their_names_say() {
    let first = |name| {
        let path = format!("{}/fuzz/seeds/solve/{name}", env!("CARGO_MANIFEST_DIR"));
        solve::file_from(&fs::read(path).unwrap()).remove(0)
    };
    assert_eq!(first("open-cube").size().sides(), [30; 3]);
    assert!(solve_reference(&first("flat-corridor")).minutes() > Some(256));
}

/// A dungeon file goes through `parse`, which also solves it. A recipe is kept as its ID.
#[test]
fn regressions_stay_fixed() {
    for text in inputs("regressions") {
        parse(&text);
        generate(text.trim_ascii_end());
    }
}

#[test]
fn random_bytes_are_mostly_small_and_a_few_reach_the_extremes() {
    let mut random = StdRng::seed_from_u64(1);
    let draw =
        |_| Dungeon::arbitrary(&mut Unstructured::new(&random.random::<[u8; 12]>())).unwrap();
    let dungeons: Vec<_> = (0..40_000).map(draw).collect();
    assert!(dungeons.iter().filter(|dungeon| dungeon.size().cells() <= 64).count() > 32_000);
    assert!(dungeons.iter().any(|dungeon| solve_reference(dungeon).minutes() > Some(5000)));
}

#[test]
#[should_panic = "on this file:\n\n1 1 3\nS#E\n\n0 0 0\n\nreference:\nTrapped!\n\nrow-past-end:\nEscaped in 4 minute(s).\n"]
fn a_disagreement_is_shrunk_and_printed() {
    let fault = Fault::named("row-past-end").unwrap();
    solve::assert_fault_agrees(&["SE", "S..#./..#../.#..E"].map(crate::dungeon::sketch), fault);
}
