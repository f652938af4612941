use maze::{Cell, Grid};

/// A number for some cells of a map. It is many times faster than a `HashMap`.
#[derive(Clone, PartialEq)]
pub struct Table {
    rows: i32,
    cols: i32,
    slots: Vec<Option<u32>>,
}

impl Table {
    pub fn new(grid: &Grid) -> Table {
        let (rows, cols) = (grid.rows(), grid.cols());
        let slots = vec![None; (rows * cols) as usize];
        Table { rows, cols, slots }
    }

    /// Where each cell first stands in a list, counting from 0.
    pub fn positions(grid: &Grid, list: &[Cell]) -> Table {
        let mut table = Table::new(grid);
        for (position, &cell) in list.iter().enumerate().rev() {
            table.set(cell, position as u32);
        }
        table
    }

    pub fn get(&self, cell: Cell) -> Option<u32> {
        self.slots[self.slot(cell)?]
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.get(cell).is_some()
    }

    /// Does nothing for a cell off the map.
    pub fn set(&mut self, cell: Cell, value: u32) {
        if let Some(slot) = self.slot(cell) {
            self.slots[slot] = Some(value);
        }
    }

    /// The cells that have a number, in reading order.
    pub fn entries(&self) -> Vec<(Cell, u32)> {
        let cells = (0..).map(|index| (index / self.cols, index % self.cols));
        let slots = self.slots.iter().zip(cells);
        slots
            .filter_map(|(slot, cell)| Some((cell, (*slot)?)))
            .collect()
    }

    fn slot(&self, (row, col): Cell) -> Option<usize> {
        if row < 0 || col < 0 || row >= self.rows || col >= self.cols {
            return None;
        }
        Some((row * self.cols + col) as usize)
    }
}
