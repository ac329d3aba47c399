//! The seed promise for the kinds whose definition is their source. No rule tells one good maze
//! from another, so a change of bytes shows only against what release 1.0.0 wrote.

use super::id;
use crate::Generator;

/// The input that runs this check. It takes a second, so it is a seed and not a choice.
pub(super) const WORD: &str = "frozen";

/// The last ID of a series, and the hash of its dungeons from index 0 on. Never update one.
const SERIES: [(&str, u64); 17] = [
    ("d1-31zas69-1-8b-ze", 0x6ff480f3db86b4e5), // maze 1-6 any
    ("d1-2jnf3u9-1-8b-z2", 0xcd118883176b83ea), // maze 1-5 trapped
    ("d1-f9x01c1-1-0-lr", 0xfa49e64feecb976f),  // maze 30 any
    ("d1-f9exq21-1-t-rp", 0x591932fd7602bf71),  // maze 1-2x1-30x1-30 escape
    ("d1-1iznr4y-1-13-3k", 0x5509459bbf7fc10d), // corridor 1-3 any
    ("d1-1iznr5e-1-13-9y", 0x845a20b27a74af90), // corridor 1-3 trapped
    ("d1-3jq2nc2-1-0-rd", 0xdcf2f92140af4dbe),  // corridor 5x6x7 any
    ("d1-ernljci-1-0-op", 0x3de57ba7940e5688),  // corridor 1x30x29 trapped
    ("d1-f9x01c2-1-0-a6", 0x97d301abf23513be),  // corridor 30 any
    ("d1-21tnjcurtpwgcu8y-1-2r-mo", 0xbb42e78bbe42a473), // corridor 1-6 any 12
    ("d1-pmso7yonslovsk6a-1-j-64", 0x76a5eead57b9e21a), // corridor 1-12 any 150
    ("d1-54k4ue4xk55i7arm-1-9-nf", 0xf1b2c0e29ab54d4b), // corridor 2-4 any 30
    ("d1-3f1f89fadg3jfcki-1-9-xi", 0x6b4c76fc54223e6d), // corridor 3x3x4 any 20
    ("d1-1kynptp2sv71rpyef6-1-1-qz", 0xed1256165b740d6d), // corridor 20-30 any 12000
    ("d1-f9wf0gz-1-3uv-54", 0xf3096389c7e4c141), // mixed 1-30 any
    ("d1-4kyyjbn-1-dv-mp", 0x695a9da8d65852a4), // mixed 2-9 trapped
    ("d1-f9wf0h7-1-dv-nn", 0x1a110a1e1377a1d0), // mixed 1-30 escape
];

pub(super) fn assert_unchanged() {
    // FNV-1a, as the library has no other hash that is the same everywhere.
    const BASIS: u64 = 0xCBF2_9CE4_8422_2325;
    const PRIME: u64 = 0x100_0000_01B3;
    for (last, expected) in SERIES {
        let options = id::decode(last).expect("the table holds IDs");
        let generator = Generator::new(options.recipe(), options.seed).expect("it was accepted");
        let text: String =
            (0..=options.index).map(|index| generator.dungeon(index).to_string()).collect();
        let hash =
            text.bytes().fold(BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME));
        assert!(hash == expected, "the frozen bytes of the series up to {last} have changed");
    }
}
