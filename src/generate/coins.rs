//! Independent biased coins at two random bits each, for any bias.
//!
//! The plain way is to draw a number for each coin and compare it with the chance, which takes a
//! whole word a coin. But a comparison is settled by the first binary digit that differs, and the
//! later digits need never be drawn.
//!
//! So a coin with chance 0.d₁d₂d₃… in binary takes a fair bit: on 0 it shows d₁, and on 1 it is
//! left to a coin with chance 0.d₂d₃…. That gives d₁/2 + 0.d₂d₃…/2, which is the chance exactly.
//! Each *stage* does this for all the coins that are left to it, 64 to a word, and leaves about
//! half of them to the next. `docs/seeds.md` has the same as a recursive function.

use super::Random;
use super::density::MILLION;
use crate::simd::{Simd, with_simd};

const WORD_BITS: usize = u64::BITS as usize;

struct Stage {
    /// Where its words begin in the list that all stages share.
    first_word: usize,
    /// Its binary digit of the chance.
    digit: bool,
}

/// `count` coins that show 1 with a chance of `millionths`, for reading with [`bits_at`]. The bits
/// after them mean nothing.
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
    // The capacities only spare a reallocation: a little over two bits a coin, and over the 16 or
    // so stages that halve a full cube to nothing.
    let mut words: Vec<u64> = Vec::with_capacity(count / 28 + 32);
    let mut stages: Vec<Stage> = Vec::with_capacity(24);

    // Draw each stage's fair bits. Doubling the chance moves its next digit before the point. A
    // chance of 0 or 1 needs no bits.
    while count > 0 && !millionths.is_multiple_of(MILLION) {
        let first_word = words.len();
        words.extend((0..count.div_ceil(WORD_BITS)).map(|_| random.word()));
        // What `count` lacks of a whole number of words.
        let spare_bits = count.wrapping_neg() % WORD_BITS;
        words[first_word + (count - 1) / WORD_BITS] &= u64::MAX >> spare_bits;
        count = words[first_word..].iter().map(|word| word.count_ones() as usize).sum();
        stages.push(Stage { first_word, digit: 2 * millionths >= MILLION });
        millionths = 2 * millionths % MILLION;
    }

    // Any coins still left are certain. `bits_at` reads two words, even at the very end.
    let mut end = words.len();
    let certain = if millionths == MILLION { u64::MAX } else { 0 };
    words.resize(end + count / WORD_BITS + 2, certain);

    // From the last stage back, turn fair bits into coins: each 0 becomes the digit, and the 1s
    // take the next stage's coins in order, which is what `deposit` does.
    for &Stage { first_word, digit } in stages.iter().rev() {
        let (stage, later) = words[first_word..].split_at_mut(end - first_word);
        let mut taken = 0;
        for word in stage {
            let deferred = *word;
            let settled = if digit { !deferred } else { 0 };
            *word = settled | simd.deposit(bits_at(later, taken), deferred);
            taken += deferred.count_ones() as usize;
        }
        end = first_word;
    }
    words
}

/// The 64 bits from bit number `at` on.
#[inline(always)]
pub(super) fn bits_at(words: &[u64], at: usize) -> u64 {
    let pair = &words[at / WORD_BITS..at / WORD_BITS + 2];
    let joined = (u128::from(pair[1]) << WORD_BITS) | u128::from(pair[0]);
    (joined >> (at % WORD_BITS)) as u64
}
