//! A dungeon and its size. No invalid one can be built.
//!
//! Throughout the source, a dungeon's two *ends* are its start and its exit.

mod error;
mod every;
mod grid;
mod one_line;
mod orientation;
mod size;
mod size_range;

pub use error::Error;
pub(crate) use every::{every_dungeon, sizes_with};
pub(crate) use grid::Grid;
pub(crate) use one_line::from_one_line;
pub(crate) use orientation::Orientation;
pub(crate) use size::{MAX_CELLS, MAX_SIDE, MOVES, manhattan};
pub use size::{Position, Size};
pub use size_range::SizeRange;

/// A 3D grid of rock and open cells with one start and one exit.
///
/// `Display` writes it in judge format, without the `0 0 0` that ends a file.
///
/// ```
/// use dungeon_smith::{Dungeon, Size};
///
/// let is_open = |[_, row, column]: [usize; 3]| row == 1 || column != 1;
/// let dungeon = Dungeon::new(Size::new(1, 2, 3)?, [0, 0, 0], [0, 0, 2], is_open)?;
/// assert_eq!(dungeon.rock_count(), 1);
/// assert_eq!(dungeon.to_string(), "1 2 3\nS#E\n...\n\n");
/// # Ok::<(), dungeon_smith::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Dungeon {
    size: Size,
    start: Position,
    exit: Position,
    /// One word per row, level by level. Bit `c` is set where column `c` is not rock. Bits past
    /// the last column are 0, which the solver and the derived `Eq` and `Hash` rely on.
    rows: Vec<u32>,
}

impl Dungeon {
    /// Builds a dungeon whose cells, other than the two ends, are open where `is_open` says so.
    ///
    /// # Errors
    /// If `start` and `exit` are not two different cells within `size`.
    pub fn new(
        size: Size,
        start: Position,
        exit: Position,
        is_open: impl FnMut(Position) -> bool,
    ) -> Result<Self, Error> {
        if start == exit || !size.contains(start) || !size.contains(exit) {
            return Err(Error::new(format!("S and E must be two different cells within {size}")));
        }
        Ok(Self::from_fn(size, start, exit, is_open))
    }

    /// [`Self::new`] for ends that are known to be valid.
    pub(crate) fn from_fn(
        size: Size,
        start: Position,
        exit: Position,
        mut is_open: impl FnMut(Position) -> bool,
    ) -> Self {
        let mut rows = vec![0; size.row_count()];
        for cell in size.positions() {
            rows[size.row_of(cell)] |= u32::from(is_open(cell)) << cell[2];
        }
        Self::from_rows(size, start, exit, rows)
    }

    /// Takes words as the field `rows` holds them, and opens the two ends.
    pub(crate) fn from_rows(size: Size, start: Position, exit: Position, rows: Vec<u32>) -> Self {
        debug_assert!(start != exit && size.contains(start) && size.contains(exit));
        debug_assert_eq!(rows.len(), size.row_count());
        let mut dungeon = Self { size, start, exit, rows };
        dungeon.set_open(start, true);
        dungeon.set_open(exit, true);
        dungeon
    }

    /// Becomes another dungeon without allocating. `rows` must have both ends open.
    #[inline]
    pub(crate) fn swap_in(&mut self, size: Size, ends: [Position; 2], rows: &mut Vec<u32>) {
        std::mem::swap(&mut self.rows, rows);
        self.size = size;
        [self.start, self.exit] = ends;
    }

    /// The number of levels, rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where `S` is.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where `E` is.
    pub fn exit(&self) -> Position {
        self.exit
    }

    /// Whether `cell` can be walked on. The start and the exit can; the outside cannot.
    #[inline]
    pub fn is_open(&self, cell: Position) -> bool {
        self.size.contains(cell) && (self.rows[self.size.row_of(cell)] >> cell[2]) & 1 == 1
    }

    /// The character of `cell` in judge format: `S`, `E`, `.` or `#`.
    pub fn symbol(&self, cell: Position) -> char {
        if cell == self.start {
            'S'
        } else if cell == self.exit {
            'E'
        } else if self.is_open(cell) {
            '.'
        } else {
            '#'
        }
    }

    /// The open cells one move from `cell`.
    #[inline]
    pub fn open_neighbours(&self, cell: Position) -> impl Iterator<Item = Position> {
        self.size.neighbours(cell).filter(|&next| self.is_open(next))
    }

    pub(crate) fn rows(&self) -> &[u32] {
        &self.rows
    }

    pub(crate) fn is_end(&self, cell: Position) -> bool {
        cell == self.start || cell == self.exit
    }

    /// Opens or fills a cell. The two ends stay open.
    pub(crate) fn set_open(&mut self, cell: Position, open: bool) {
        let bit = u32::from(open || self.is_end(cell)) << cell[2];
        let row = &mut self.rows[self.size.row_of(cell)];
        *row = (*row & !(1 << cell[2])) | bit;
    }

    /// The same cells with other ends, which must differ. The old ends stay open.
    pub(crate) fn with_ends(&self, start: Position, exit: Position) -> Self {
        Self::from_rows(self.size, start, exit, self.rows.clone())
    }

    /// How many cells are rock.
    pub fn rock_count(&self) -> usize {
        let open: usize = self.rows.iter().map(|row| row.count_ones() as usize).sum();
        self.size.cells() - open
    }
}

/// The cells of a file's dungeons together.
#[cfg(feature = "cli")]
pub(crate) fn cells_in(file: &[Dungeon]) -> usize {
    file.iter().map(|dungeon| dungeon.size().cells()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ends_must_be_two_cells_inside() {
        let size = Size::new(1, 2, 3).unwrap();
        let build = |start, exit| Dungeon::new(size, start, exit, |cell| cell[2] == 1);
        assert_eq!(build([0, 0, 0], [0, 1, 2]), Ok(from_one_line("S.#/#.E")));
        assert!(build([0, 0, 0], [0, 0, 0]).is_err());
        assert!(build([1, 0, 0], [0, 0, 0]).is_err());
        assert!(build([0, 0, 0], [0, 0, 3]).is_err());
    }

    #[test]
    fn the_outside_is_rock() {
        assert!(!from_one_line("SE").is_open([0, 0, usize::MAX]));
        assert_eq!(from_one_line("SE").symbol([1, 0, 0]), '#');
    }
}
