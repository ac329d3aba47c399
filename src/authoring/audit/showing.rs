//! The faults that a dialect leaves no way to show.

use crate::authoring::faults::Fault;
use crate::text::dialect::{BlankLines, Dialect, Framing};

/// Beside those that leave state behind, these need more dungeons or bytes than one dungeon has.
const NEED_SEVERAL: [&str; 5] =
    ["first-dungeon-only", "answers-for-100", "answers-for-1000", "buffer-of-64k", "rescans"];
const NEED_A_TERMINATOR: [&str; 2] = ["stops-at-zero", "stops-at-equal-sides"];

pub(crate) fn can_show(fault: Fault, dialect: &Dialect) -> bool {
    let [before, after, _] = dialect.wording();
    match fault.name() {
        _ if fault.leaves_state() => dialect.framing != Framing::Single,
        name if NEED_SEVERAL.contains(&name) => dialect.framing != Framing::Single,
        name if NEED_A_TERMINATOR.contains(&name) => dialect.framing == Framing::Zeros,
        "skips-short-lines" => dialect.blank_lines != BlankLines::None,
        "singular-minute" => before.contains("(s)") || after.contains("(s)"),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_dialect_leaves_out_its_own_faults() {
        let left_out = |name| {
            let dialect = Dialect::named(name).unwrap();
            Fault::all().filter(|&fault| !can_show(fault, &dialect)).count()
        };
        assert_eq!(Dialect::NAMES.map(left_out), [0, 1, 17, 1]);
    }
}
