//! A map, whichever family it was read from.

use maze::{Cell, Grid};

use crate::{Family, Options};

/// The most rows, and the most columns, that a map may have.
pub const MAX_SIDE: usize = 2048;

/// A grid and the two ends of a search on it. Both ends are open cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// Walls are `#` and floor is `.`, whatever the family. The tiles `S` and `G` appear only where
    /// the file marked an end, so find the ends by `start` and `goal`.
    pub grid: Grid,
    pub start: Cell,
    pub goal: Cell,
    pub family: Family,
    /// What the reader had to decide, such as ends that the file left unmarked. Show each one.
    pub notes: Vec<String>,
    /// Those that it was read with.
    pub options: Options,
}

impl Map {
    /// The options that give another map the same moves and prices.
    pub fn rules(&self) -> Options {
        Options {
            from: None,
            to: None,
            ones_open: false,
            walls: String::new(),
            ..self.options.clone()
        }
    }

    /// The map in our format, where `S` and `G` take the place of the tiles at the two ends.
    /// Moves and prices are not part of the format.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for row in 0..self.grid.rows() {
            text.extend((0..self.grid.cols()).map(|col| match (row, col) {
                cell if cell == self.start => 'S',
                cell if cell == self.goal => 'G',
                cell => self.grid[cell],
            }));
            text.push('\n');
        }
        text
    }
}
