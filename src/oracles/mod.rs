//! What the fuzz targets check. Each oracle takes raw bytes and panics on a finding.

mod generate;
mod parse;
mod solve;
#[cfg(test)]
mod tests;

pub use generate::generate;
pub use parse::parse;
pub use solve::solve;
