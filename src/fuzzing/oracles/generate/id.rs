//! IDs as `docs/seeds.md` states them.

use super::options::{KINDS, MILLION, OUTCOMES, Options};
use crate::Size;

const KIND_BITS: u32 = 3;
const OUTCOME_BITS: u32 = 2;
const SIDE_BITS: u32 = 5;
const DENSITY_BITS: u32 = 20;
const DISTANCE_BITS: u32 = 32;

pub(super) fn encode(options: Options) -> String {
    let mut packed = 0_u128;
    let mut used = 0;
    let mut put = |field: usize, bits: u32| {
        packed |= (field as u128) << used;
        used += bits;
    };
    put(KINDS.iter().take_while(|(kind, _)| *kind != options.kind).count(), KIND_BITS);
    put(
        OUTCOMES.iter().take_while(|(outcome, _)| *outcome != options.outcome).count(),
        OUTCOME_BITS,
    );
    for side in [options.smallest, options.largest].into_iter().flat_map(Size::sides) {
        put(side, SIDE_BITS);
    }
    put(options.density.map_or(0, |[low, _]| low + 1), DENSITY_BITS);
    put(options.density.map_or(0, |[low, high]| high - low), DENSITY_BITS);
    put(options.distance.unwrap_or(0) as usize, DISTANCE_BITS);
    let numbers = [packed, options.seed.into(), options.index.into()].map(base36);
    append_check_digits(&["d1", &numbers[0], &numbers[1], &numbers[2]].join("-"))
}

/// The options, if `token` is exactly what [`encode`] gives for them.
pub(super) fn decode(token: &str) -> Option<Options> {
    let [_, packed, seed, index, _] = token.split('-').collect::<Vec<_>>()[..] else { return None };
    let mut packed = u128::from_str_radix(packed, 36).ok()?;
    let mut take = |bits: u32| {
        let field = packed & ((1 << bits) - 1);
        packed >>= bits;
        field as usize
    };
    let kind = KINDS.get(take(KIND_BITS))?.0;
    let outcome = OUTCOMES.get(take(OUTCOME_BITS))?.0;
    let [smallest, largest] = [(); 2].map(|()| Size::checked([(); 3].map(|()| take(SIDE_BITS))));
    let low = take(DENSITY_BITS).checked_sub(1);
    let span = take(DENSITY_BITS);
    let options = Options {
        kind,
        outcome,
        smallest: smallest?,
        largest: largest?,
        density: low.map(|low| [low, low + span]),
        distance: Some(take(DISTANCE_BITS) as u32).filter(|&minutes| minutes > 0),
        seed: u64::from_str_radix(seed, 36).ok()?,
        index: u64::from_str_radix(index, 36).ok()?,
    };
    let is_in_range =
        options.allows(options.largest) && options.density.is_none_or(|[_, high]| high <= MILLION);
    (is_in_range && encode(options) == token).then_some(options)
}

pub(super) fn append_check_digits(body: &str) -> String {
    let check = body.bytes().fold(0, |check, byte| (check * 131 + u32::from(byte)) % 1291);
    format!("{body}-{:0>2}", base36(check.into()))
}

fn base36(mut number: u128) -> String {
    let mut digits = Vec::new();
    while number > 0 || digits.is_empty() {
        digits.push(b"0123456789abcdefghijklmnopqrstuvwxyz"[(number % 36) as usize]);
        number /= 36;
    }
    digits.into_iter().rev().map(char::from).collect()
}
