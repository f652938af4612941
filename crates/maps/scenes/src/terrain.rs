//! Plain facts about a map. All but the prices are safe to ask of any cell, however far off the map.

use maze::{Cell, Grid};

pub const USUAL_MOVES: [Cell; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

#[rustfmt::skip]
pub const DIAGONAL_MOVES: [Cell; 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

pub fn on_map(grid: &Grid, (row, col): Cell) -> bool {
    row >= 0 && col >= 0 && row < grid.rows() && col < grid.cols()
}

/// On the map, and not a wall.
pub fn is_floor(grid: &Grid, cell: Cell) -> bool {
    on_map(grid, cell) && grid[cell] != '#'
}

/// Every cell, in reading order.
pub fn cells(grid: &Grid) -> Vec<Cell> {
    let cols = grid.cols();
    (0..grid.rows() * cols)
        .map(|index| (index / cols, index % cols))
        .collect()
}

/// Every open cell, in reading order.
pub fn floor(grid: &Grid) -> Vec<Cell> {
    let mut open = cells(grid);
    open.retain(|&cell| grid[cell] != '#');
    open
}

/// Whether one of the map's moves leads from one open cell to the other.
pub fn is_move(grid: &Grid, from: Cell, to: Cell) -> bool {
    is_floor(grid, from)
        && is_floor(grid, to)
        && grid.directions().contains(&(to.0 - from.0, to.1 - from.1))
}

/// Where the map's moves lead from a cell, in their order.
pub fn exits(grid: &Grid, from: Cell) -> Vec<Cell> {
    let mut found = Vec::with_capacity(8);
    for step in grid.directions() {
        let to = (from.0.saturating_add(step.0), from.1.saturating_add(step.1));
        if is_floor(grid, to) {
            found.push(to);
        }
    }
    found
}

/// What it costs to step onto a cell, which must be on the map.
pub fn price(grid: &Grid, cell: Cell) -> u32 {
    grid.price(grid[cell])
}

/// What a walk on the map costs.
pub fn walk_cost(grid: &Grid, walk: &[Cell]) -> u64 {
    let paid = walk.iter().skip(1);
    paid.map(|&cell| u64::from(price(grid, cell))).sum()
}

pub fn has_usual_moves(grid: &Grid) -> bool {
    grid.directions() == USUAL_MOVES
}

pub fn has_usual_prices(grid: &Grid) -> bool {
    grid.__prices() == Grid::from_rows(&[]).__prices()
}

/// A map of the given `(rows, cols)` and tiles, with the moves and prices of `like`.
pub fn redraw(like: &Grid, size: (i32, i32), tile: &mut dyn FnMut(Cell) -> char) -> Grid {
    let mut lines = vec![String::new(); size.0 as usize];
    for (row, line) in (0..).zip(&mut lines) {
        line.extend((0..size.1).map(|col| tile((row, col))));
    }
    let plain = Grid::from_rows(&lines.iter().map(String::as_str).collect::<Vec<_>>());
    let mut grid = plain.clone().with_directions(like.directions());
    for &(tile, _) in plain.__prices().iter().chain(like.__prices()) {
        grid = grid.with_price(tile, like.price(tile));
    }
    grid
}
