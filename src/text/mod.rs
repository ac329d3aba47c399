//! Dungeons as text: the writer, the strict validator and the forgiving reader.
//!
//! The validator and the reader are two parsers. They share the byte buffer, the error type, the
//! one-`S`-one-`E` rule, `alphabet`, `quota` and `fast_path`, which takes nothing but the judge
//! format. What only the reader forgives is in `header`, `rows`, `digit_rows`, `tokens`, `unicode`
//! and `prose`.

mod alphabet;
mod archive;
mod diagnostic;
// Only the programs offer dialects.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) mod dialect;
mod digit_rows;
mod draft;
mod fast_path;
mod header;
mod prose;
mod quota;
mod reader;
mod rows;
mod source;
#[cfg(test)]
mod tests;
mod tokens;
mod unicode;
mod validator;
mod writer;

pub use diagnostic::{Diagnostic, ReadError};
pub use reader::Reader;
pub use validator::Validator;
pub use writer::{Writer, to_text};
