//! Given to you, finished. Read it, but there is nothing here to change.

use crate::*;

/// Where the `S` stands on `terrain()`.
pub const START: Cell = (1, 1);

/// Where the `G` stands on `terrain()`.
pub const GOAL: Cell = (1, 14);

/// Which question a search answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Which route has the fewest steps? Take the oldest entry.
    Steps,
    /// Which route costs least? Take the cheapest entry.
    Cheapest,
}

/// One way to reach a place: `(cost so far, place, came from)`.
/// A place is a `Cell` unless you say otherwise, as in `Entry<&str>`.
pub type Entry<T = Cell> = (u32, T, Option<T>);

/// Text that is written in the program, such as `"home"`. The warm-ups name things with it.
pub type Name = &'static str;

/// Is this square on the map?
pub fn in_bounds(grid: &Grid, cell: Cell) -> bool {
    (0..grid.rows()).contains(&cell.0) && (0..grid.cols()).contains(&cell.1)
}

/// Is this square anything but a wall? It must be on the map.
pub fn is_open(grid: &Grid, cell: Cell) -> bool {
    grid[cell] != '#'
}
