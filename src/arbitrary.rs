//! Valid dungeons from a fuzzer's bytes. Which bytes give which dungeon is not frozen.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::dungeon::{Dungeon, MAX_SIDE, Position, Size, Turn};
use crate::generate::fan::fan;
use crate::generate::{Outcome, Random, corridor, maze, uniform};
use crate::simd::Engine;

/// The most cells of a dungeon that does not count as large.
const SMALL: usize = 160;

/// Most dungeons are tiny, with a bit of the input for each cell. Yet a dozen bytes can also name
/// a full cube, a maze, or a corridor thousands of cells long.
impl<'a> Arbitrary<'a> for Dungeon {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let may_be_large = may_be_large(bytes.peek_bytes(bytes.len()).unwrap_or_default());
        Ok(dungeon(bytes, may_be_large))
    }
}

/// True of one input in 64. A cube costs as much as a thousand tiny dungeons, and if a single byte
/// chose it, nearly every mutation of a cube would be another.
pub(crate) fn may_be_large(input: &[u8]) -> bool {
    input.iter().fold(0, |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x9E37_79B1))
        >> 26
        == 0
}

pub(crate) fn dungeon(bytes: &mut Unstructured<'_>, may_be_large: bool) -> Dungeon {
    let shape = byte(bytes);
    let size = size(bytes, shape / 8, may_be_large);
    let ends = ends(bytes, size);
    if shape % 8 < 4 {
        let rock: Vec<usize> = (0..size.cells().div_ceil(8).min(16)).map(|_| byte(bytes)).collect();
        let is_open =
            |index: usize| rock.get(index / 8).is_none_or(|bits| bits >> (index % 8) & 1 == 0);
        return Dungeon::from_fn(size, ends[0], ends[1], |cell| is_open(size.index(cell)));
    }

    let (amount, seed) = (byte(bytes), byte(bytes));
    let random = &mut Random::new(seed as u64, 0, Engine::best());
    let mut dungeon = match shape % 8 {
        5 => maze::dungeon(random, size, Outcome::Any),
        6 => corridor::quick(random, size, size.cells() * (256 - amount) / 384 + 1, Outcome::Any),
        7 if size.cells() == MAX_SIDE.pow(3) => {
            Turn::nth(seed % Turn::COUNT).dungeon(&fan(&[8, 4, 2][..=amount % 3]))
        }
        7 => uniform::dungeon(random, size, ends, amount * 3900, Outcome::Escape),
        _ => uniform::dungeon(random, size, ends, amount * 3900, Outcome::Any),
    };
    for _ in 0..byte(bytes) % 4 {
        let cell = position(bytes, size);
        dungeon.set_open(cell, !dungeon.is_open(cell));
    }
    dungeon
}

/// 0 once the input is used up.
pub(crate) fn byte(bytes: &mut Unstructured<'_>) -> usize {
    bytes.bytes(1).map_or(0, |taken| taken[0].into())
}

/// `scale` is under 32.
pub(crate) fn size(bytes: &mut Unstructured<'_>, scale: usize, may_be_large: bool) -> Size {
    let mut sides = [(); 3].map(|()| match (scale, byte(bytes)) {
        (0..20, side) => 1 + side % 4,
        (20..26, side) => 1 + side % 8,
        (26..30, side @ 0..192) => 1 + side % 3,
        (26..31, side) => 1 + side % MAX_SIDE,
        _ => MAX_SIDE,
    });
    for axis in 0..2 {
        if !may_be_large && sides.iter().product::<usize>() > SMALL {
            sides[axis] = 1 + sides[axis] % 2;
        }
    }
    if sides == [1; 3] {
        sides[2] = 2;
    }
    Size::of(sides)
}

fn ends(bytes: &mut Unstructured<'_>, size: Size) -> [Position; 2] {
    let [start, exit] = [(); 2].map(|()| position(bytes, size));
    [
        start,
        if exit == start {
            size.position((size.index(start) + size.cells() - 1) % size.cells())
        } else {
            exit
        },
    ]
}

/// High bytes mean the far face, whatever the side.
fn position(bytes: &mut Unstructured<'_>, size: Size) -> Position {
    size.sides().map(|side| {
        Some(byte(bytes)).filter(|&value| value < 224).map_or(side - 1, |value| value % side)
    })
}
