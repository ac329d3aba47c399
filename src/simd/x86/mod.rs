//! The two vector engines of x86-64.

/// Makes an instruction an operator of the module's `Rows`.
macro_rules! operator {
    ($name:ident, $method:ident, $instruction:ident) => {
        impl $name for Rows {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: only the engine makes `Rows`, and it proves the instruction.
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    };
}

mod avx2;
mod avx512;

pub(crate) use avx2::Avx2;
pub(crate) use avx512::Avx512;
