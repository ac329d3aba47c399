//! Support for fuzzers: dungeons made from random bytes, and the checks that our own targets run.

pub(crate) mod arbitrary;
#[cfg(any(test, feature = "internal-oracles"))]
pub mod oracles;
