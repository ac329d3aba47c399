//! Independent biased coins at two random bits each, for any bias.
//!
//! A coin with chance 0.d₁d₂d₃… in binary takes a fair bit: on 0 it shows d₁, and on 1 it is left
//! to a coin with chance 0.d₂d₃…. So each stage flips half as many coins as the one before.

use super::Random;
use super::ranges::MILLION;
use crate::simd::{Simd, with_simd};

/// `count` coins that show 1 with a chance of `millionths`, for reading with [`bits_at`].
pub(super) fn flip(random: &mut Random, count: usize, millionths: usize) -> Vec<u64> {
    with_simd!(random.engine, |simd| in_stages(simd, random, count, millionths))
}

#[inline(always)]
fn in_stages(
    simd: impl Simd,
    random: &mut Random,
    mut count: usize,
    mut millionths: usize,
) -> Vec<u64> {
    // Each stage's fair bits, which become its coins once the next stage has its own.
    let mut words: Vec<u64> = Vec::with_capacity(count / 28 + 32);
    let mut stages: Vec<(usize, bool)> = Vec::with_capacity(24);
    while count > 0 && !millionths.is_multiple_of(MILLION) {
        let first = words.len();
        words.extend((0..count.div_ceil(64)).map(|_| random.word()));
        words[first + (count - 1) / 64] &= u64::MAX >> (count.wrapping_neg() % 64);
        count = words[first..].iter().map(|word| word.count_ones() as usize).sum();
        stages.push((first, 2 * millionths >= MILLION));
        millionths = 2 * millionths % MILLION;
    }
    let mut end = words.len();
    let certain = if millionths == MILLION { u64::MAX } else { 0 };
    words.resize(end + count / 64 + 2, certain);

    for &(first, digit) in stages.iter().rev() {
        let (stage, later) = words[first..].split_at_mut(end - first);
        let mut taken = 0;
        for word in stage {
            let deferred = *word;
            *word =
                simd.deposit(bits_at(later, taken), deferred) | if digit { !deferred } else { 0 };
            taken += deferred.count_ones() as usize;
        }
        end = first;
    }
    words
}

/// The 64 bits from bit number `at` on.
#[inline(always)]
pub(super) fn bits_at(words: &[u64], at: usize) -> u64 {
    let pair = &words[at / 64..at / 64 + 2];
    ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (at % 64)) as u64
}
