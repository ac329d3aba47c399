#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| dungeon_smith::oracles::dialect(bytes));
