//! The seed promise. A failure here is a bug in the change: never update a released hash.

use dungeon_smith::{Generator, Id, Recipe, SizeRange, to_text};
use sha2::{Digest, Sha256};

const SEED: u64 = 12_345_678_901_234_567_890;

/// Kind, size, outcome, density and distance; count; how the SHA-256 begins; the last ID.
#[rustfmt::skip]
const GOLDEN: &[(&str, u64, &str, &str)] = &[
    ("uniform 1-30 any 0.3 -", 200, "29319621ad89414388abfb62", "d1-2thvkttyp0g-2lsohxawjui8i-5j-45"),
    ("uniform 30 any 0-1 -", 20, "187f21ba4a0c0ce3d16ef91e", "d1-5v7lwq3o8jtswcg-2lsohxawjui8i-j-yg"),
    ("uniform 1-12 escape 0-1 -", 300, "33d24af7b590b4526697479b", "d1-5v7lwq3nzdvdp9k-2lsohxawjui8i-8b-dl"),
    ("uniform 1-12 trapped 0-0.6 -", 300, "008b5a85bb410eab692e65f6", "d1-3iq5y19emsembzk-2lsohxawjui8i-8b-dy"),
    ("maze 1-16 any - -", 100, "09f840d85da83bc32773cfb7", "d1-85a3jmp-2lsohxawjui8i-2r-04"),
    ("maze 1-8 trapped - -", 200, "4fc47f0334caa79157ec162f", "d1-42n24vl-2lsohxawjui8i-5j-bn"),
    ("corridor 1-8 any - -", 20, "aebf222bf0b5572117d2957f", "d1-42n24v6-2lsohxawjui8i-j-li"),
    ("corridor 30 trapped - -", 1, "0ed0480df78932e5b413307f", "d1-f9x01ci-2lsohxawjui8i-0-86"),
    ("corridor 1-30 any - 300", 20, "ae5da62e3648becace73acd2", "d1-1f9lcfxdblafqugbm-2lsohxawjui8i-j-gv"),
    ("corridor 3x3x4 any - 20", 10, "28687c71b70112f5b45ec7d4", "d1-3f1f89fadg3jfcki-2lsohxawjui8i-9-sf"),
    ("corridor 20-30 escape - 9000", 3, "12c36635b0f7871728ad9449", "d1-16pzsd9t3nee59nzwq-2lsohxawjui8i-2-fv"),
    ("mixed 1-30 any - -", 20000, "796808317fa09c8a06118613", "d1-f9wf0gz-2lsohxawjui8i-ffj-mf"),
    ("mixed 2-9 trapped - -", 1000, "7235fbf2dd6dd5cc3542bfc4", "d1-4kyyjbn-2lsohxawjui8i-rr-hy"),
];

fn recipe(options: &str) -> Recipe {
    let words: Vec<_> = options.split(' ').collect();
    let [kind, size, outcome, density, distance] = words[..] else { panic!("{options}") };
    let mut recipe = Recipe::new(kind.parse().unwrap())
        .size(size.parse::<SizeRange>().unwrap())
        .outcome(outcome.parse().unwrap());
    if density != "-" {
        recipe = recipe.density(density.parse().unwrap());
    }
    if distance != "-" {
        recipe = recipe.distance(distance.parse().unwrap());
    }
    recipe
}

#[test]
fn seeds_and_ids_give_the_bytes_they_always_gave() {
    for &(options, count, hash, id) in GOLDEN {
        let generator = Generator::new(recipe(options), SEED).unwrap();
        let dungeons: Vec<_> = (0..count).map(|index| generator.dungeon(index)).collect();
        let digest = Sha256::digest(to_text(&dungeons));
        assert_eq!(
            digest[..12].iter().map(|byte| format!("{byte:02x}")).collect::<String>(),
            hash,
            "{options}"
        );
        assert_eq!(generator.id(count - 1).to_string(), id);
        assert_eq!(id.parse::<Id>().unwrap().dungeon().ok().as_ref(), dungeons.last());
    }
}
