//! Plain Rust for every processor. The compiler turns the arrays into SSE2 or NEON.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor};

use super::{LANES, Simd};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

#[derive(Clone, Copy)]
pub(crate) struct Rows([u32; LANES]);

impl Simd for Portable {
    type Rows = Rows;

    #[inline(always)]
    fn load(self, words: &[u32; LANES]) -> Rows {
        Rows(*words)
    }

    #[inline(always)]
    fn store(self, rows: Rows, words: &mut [u32; LANES]) {
        *words = rows.0;
    }

    #[inline(always)]
    fn sideways(self, rows: Rows) -> Rows {
        Rows(array::from_fn(|lane| rows.0[lane] << 1 | rows.0[lane] >> 1))
    }

    #[inline(always)]
    fn occupied(self, rows: Rows) -> u32 {
        rows.0.iter().map(|&row| u32::from(row != 0)).sum()
    }

    #[inline(always)]
    fn find(self, window: &[u8; 32], byte: u8) -> u32 {
        const ONES: u64 = u64::MAX / 255;
        // Multiplying by this moves the top bit of each byte into the top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let mut found = 0;
        for &eight in window.as_chunks::<8>().0.iter().rev() {
            let differences = u64::from_le_bytes(eight) ^ (ONES * u64::from(byte));
            let equal = !(((differences & (ONES * 127)) + ONES * 127) | differences) & (ONES * 128);
            found = found << 8 | (equal.wrapping_mul(GATHER) >> 56) as u32;
        }
        found
    }

    #[inline(always)]
    fn deposit(self, mut bits: u64, mut mask: u64) -> u64 {
        let mut deposited = 0;
        while mask != 0 {
            deposited |= (mask & mask.wrapping_neg()) * (bits & 1);
            mask &= mask - 1;
            bits >>= 1;
        }
        deposited
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl $name for Rows {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|lane| self.0[lane].$method(other.0[lane])))
            }
        }
    };
}
operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);
