//! One value for each cell.

use std::ops::{Index, IndexMut};

use super::size::{Position, Size};

pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub(crate) fn new(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.cells()] }
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Position) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    fn index_mut(&mut self, cell: Position) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}
