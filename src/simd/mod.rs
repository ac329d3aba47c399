//! The few operations that have a vector form, behind one safe trait.
//!
//! A hot loop is written once against [`Simd`], and [`with_simd`] compiles it for each engine.
//! The binary thus needs no `target-cpu`: it picks an [`Engine`] when it runs, and branches on it
//! outside the loop. Every engine gives the same results.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod portable;

use std::ops::{BitAnd, BitOr, BitXor};

pub(crate) use portable::Portable;

/// How many bytes [`Simd::find`] looks at: one AVX2 vector, and a bit of a `u32` for each.
pub(crate) const WINDOW: usize = 32;
/// How many rows one vector holds.
pub(crate) const LANES: usize = WINDOW / size_of::<u32>();

/// The operations. They take `self` because a value is the proof that the processor has them.
pub(crate) trait Simd: Copy {
    /// [`LANES`] rows of one word each.
    type Rows: Copy
        + BitAnd<Output = Self::Rows>
        + BitOr<Output = Self::Rows>
        + BitXor<Output = Self::Rows>;

    fn load(self, words: &[u32; LANES]) -> Self::Rows;

    fn store(self, rows: Self::Rows, words: &mut [u32; LANES]);

    /// The cells that are one column to the left or right of a cell in `rows`.
    fn sideways(self, rows: Self::Rows) -> Self::Rows;

    /// How many of the rows are not zero.
    fn occupied(self, rows: Self::Rows) -> u32;

    /// A mask with bit `i` set where `window[i] == byte`.
    fn find(self, window: &[u8; WINDOW], byte: u8) -> u32;

    /// The low bits of `bits`, moved in order to the set bits of `mask`. For example, `0b101` goes
    /// into the mask `0b11010` as `0b10010`.
    fn deposit(self, bits: u64, mask: u64) -> u64;
}

/// An implementation of [`Simd`] that this processor can run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Engine {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Engine {
    /// The fastest engine, unless `DUNGEON_PORTABLE` is set.
    pub(crate) fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        {
            use std::sync::LazyLock;
            static WANTS_PORTABLE: LazyLock<bool> =
                LazyLock::new(|| std::env::var_os("DUNGEON_PORTABLE").is_some());
            if !*WANTS_PORTABLE && let Some(avx2) = avx2::Avx2::detect() {
                return Self::Avx2(avx2);
            }
        }
        Self::Portable
    }

    #[cfg(any(test, feature = "internal-oracles"))]
    pub(crate) fn all() -> [Self; 2] {
        [Self::Portable, Self::best()]
    }
}

/// Evaluates `$body` with `$simd` bound to the engine's [`Simd`]. What the body calls must be
/// `#[inline(always)]`, or it is compiled without the engine's instructions.
macro_rules! with_simd {
    ($engine:expr, |$simd:ident| $body:expr) => {
        match $engine {
            $crate::simd::Engine::Portable => {
                let $simd = $crate::simd::Portable;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Engine::Avx2($simd) => $simd.enable(
                #[inline(always)]
                || $body,
            ),
        }
    };
}
pub(crate) use with_simd;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn find_tells_every_pair_of_bytes_apart() {
        for engine in Engine::all() {
            for (wanted, other) in (0..=255).flat_map(|a| (0..=255).map(move |b| (a, b))) {
                let mut window = [other; WINDOW];
                (window[0], window[9], window[31]) = (wanted, wanted, wanted);
                let expected = if wanted == other { u32::MAX } else { 1 << 31 | 1 << 9 | 1 };
                assert_eq!(with_simd!(engine, |simd| simd.find(&window, wanted)), expected);
            }
        }
    }

    #[test]
    fn deposit_spreads_the_low_bits_over_the_mask() {
        for engine in Engine::all() {
            for (bits, mask, expected) in [
                (0b101, 0b11010, 0b10010),
                (u64::MAX, 0, 0),
                (0b110, 1 << 63 | 1, 1 << 63),
                (0xdead_beef, u64::MAX, 0xdead_beef),
            ] {
                assert_eq!(with_simd!(engine, |simd| simd.deposit(bits, mask)), expected);
            }
        }
    }

    #[test]
    fn occupied_counts_rows() {
        for engine in Engine::all() {
            let rows = [0, 1, 0, 1 << 31, 7, 0, 0, 0];
            assert_eq!(with_simd!(engine, |simd| simd.occupied(simd.load(&rows))), 3);
        }
    }
}
