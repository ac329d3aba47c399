//! The validators of an ICPC package, which check that its inputs and answers are well formed.

use super::constants::{in_dialect, with_constant};
use crate::authoring::test_set::Bounds;
use crate::text::dialect::Dialect;
use crate::{Dungeon, Size, SizeRange};

pub(crate) fn input_validator(bounds: Bounds, dialect: &Dialect) -> String {
    let source = in_dialect(include_str!("templates/validate_input.py"), dialect);
    with_constant(&source, "LIMITS", &format!("\"{}\"", limit_arguments(bounds).join(" ")))
}

pub(crate) fn answer_validator(bounds: Bounds, dialect: &Dialect) -> String {
    let source = in_dialect(include_str!("templates/validate_answer.py"), dialect);
    // A shortest route visits no cell twice.
    with_constant(&source, "MAX_MINUTES", &(bounds.sizes.largest().cells() - 1).to_string())
}

/// The input validator's arguments for these bounds.
pub(crate) fn limit_arguments(bounds: Bounds) -> Vec<String> {
    let size = format!("size={}-{}", bounds.sizes.smallest(), bounds.sizes.largest());
    [size].into_iter().chain(bounds.max_dungeons.map(|cap| format!("max_dungeons={cap}"))).collect()
}

/// Named inputs that the input validator must refuse. Each is a valid file with one defect.
pub(crate) fn invalid_inputs(bounds: Bounds, dialect: &Dialect) -> Vec<(&'static str, String)> {
    let open = |size: Size| Dungeon::from_fn(size, [0; 3], size.last(), |_| true);
    let SizeRange { smallest, largest } = bounds.sizes;
    let dungeon = open(if smallest.cells() > 1 { smallest } else { two_cell_size(largest) });
    let valid = dialect.file(std::slice::from_ref(&dungeon));
    let [_, open_cell, start, exit] = dialect.cells().map(char::from);
    // The exit is the last cell. A header may have the same character.
    let at = valid.trim_end_matches("0 0 0\n").rfind(exit).expect("it has an exit");
    let mut invalid = vec![
        ("crlf", valid.replace('\n', "\r\n")),
        ("leading-zero", format!("0{valid}")),
        ("no-exit", format!("{}{open_cell}{}", &valid[..at], &valid[at + 1..])),
        ("text-after-end", format!("{valid}\n")),
        ("two-starts", format!("{}{start}{}", &valid[..at], &valid[at + 1..])),
        ("row-too-long", format!("{}{open_cell}{}", &valid[..at], &valid[at..])),
        ("trailing-space", valid.replacen('\n', " \n", 1)),
    ];
    // This input is left out if the problem's limit is already the largest size that `Size` allows.
    let grown = |axis: usize| {
        let mut sides = dungeon.size().sides();
        sides[axis] = largest.sides()[axis] + 1;
        Size::checked(sides)
    };
    invalid.extend((0..3).find_map(grown).map(|size| ("too-large", dialect.file(&[open(size)]))));
    invalid
}

/// A size of two cells that fits in `largest`.
fn two_cell_size(largest: Size) -> Size {
    let beside = largest.neighbours([0; 3]).last().expect("both ends fit");
    Size::of(beside.map(|coordinate| coordinate + 1))
}
