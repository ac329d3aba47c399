//! The dialects that `--dialect` knows by name.

use super::{BlankLines, Dialect, Framing};

impl Dialect {
    pub(crate) const NAMES: [&str; 4] = ["standard", "no-blank-lines", "single", "number"];

    pub(crate) fn named(name: &str) -> Option<Self> {
        let standard = Self::default();
        match name {
            "standard" => Some(standard),
            "no-blank-lines" => Some(Self { blank_lines: BlankLines::None, ..standard }),
            "single" => Some(Self {
                framing: Framing::Single,
                blank_lines: BlankLines::Between,
                ..standard
            }),
            "number" => standard.with_wording("{}", "-1").ok(),
            _ => None,
        }
    }

    pub(crate) fn all_named() -> impl Iterator<Item = (&'static str, Self)> {
        Self::NAMES.into_iter().filter_map(|name| Some((name, Self::named(name)?)))
    }
}
