//! What the fuzz targets check. Each oracle takes raw bytes and panics on a finding.

mod drawing;
mod judge_format;
mod pipe;
#[cfg(test)]
mod tests;

/// Each name is a module here with a function `check`, a file in `fuzz/fuzz_targets` and a folder
/// in `fuzz/seeds`.
macro_rules! targets {
    ($($name:ident),+) => {
        $(pub use $name::check as $name;)+

        #[cfg(test)]
        const TARGETS: &[(&str, fn(&[u8]))] = &[$((stringify!($name), $name)),+];
    };
}

mod dialect;
mod generate;
mod layout;
mod parse;
#[cfg(feature = "cli")]
mod plan;
mod solve;
#[cfg(feature = "cli")]
targets!(dialect, generate, layout, parse, plan, solve);
#[cfg(not(feature = "cli"))]
targets!(dialect, generate, layout, parse, solve);
