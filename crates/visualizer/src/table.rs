//! A value for each cell of a map: a `HashMap` is too slow for a million cells in a dev build.

use maze::{Cell, Grid};

#[derive(Clone)]
pub struct Table<T> {
    pub rows: i32,
    pub cols: i32,
    values: Vec<T>,
}

impl<T: Copy> Table<T> {
    pub fn new(rows: i32, cols: i32, value: T) -> Table<T> {
        let values = vec![value; rows as usize * cols as usize];
        Table { rows, cols, values }
    }

    pub fn like(grid: &Grid, value: T) -> Table<T> {
        Table::new(grid.rows(), grid.cols(), value)
    }

    pub fn contains(&self, (row, col): Cell) -> bool {
        row >= 0 && row < self.rows && col >= 0 && col < self.cols
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let cols = self.cols;
        (0..self.rows * cols).map(move |index| (index / cols, index % cols))
    }

    /// `None` off the map.
    pub fn get(&self, cell: Cell) -> Option<T> {
        match self.contains(cell) {
            true => Some(self.values[(cell.0 * self.cols + cell.1) as usize]),
            false => None,
        }
    }

    /// Does nothing off the map.
    pub fn set(&mut self, cell: Cell, value: T) {
        if self.contains(cell) {
            self.values[(cell.0 * self.cols + cell.1) as usize] = value;
        }
    }
}
