//! A value for each cell of a map: a `HashMap` is too slow for a million cells in a dev build.

use maze::{Cell, Grid};

#[derive(Clone)]
pub struct CellMap<T> {
    pub rows: i32,
    pub cols: i32,
    values: Vec<T>,
}

impl<T: Copy> CellMap<T> {
    pub fn new(rows: i32, cols: i32, value: T) -> CellMap<T> {
        let values = vec![value; rows as usize * cols as usize];
        CellMap { rows, cols, values }
    }

    pub fn like(grid: &Grid, value: T) -> CellMap<T> {
        CellMap::new(grid.rows(), grid.cols(), value)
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
        if self.contains(cell) {
            Some(self.values[(cell.0 * self.cols + cell.1) as usize])
        } else {
            None
        }
    }

    /// Does nothing off the map.
    pub fn set(&mut self, cell: Cell, value: T) {
        if self.contains(cell) {
            self.values[(cell.0 * self.cols + cell.1) as usize] = value;
        }
    }
}
