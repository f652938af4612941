use maze::{Cell, Grid};

use super::{Least, cells, floor, has_usual_moves, has_usual_prices, redraw};

/// Which cells a function is given along with the map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ends {
    Nothing,
    /// One cell that is not the start of anything.
    Cell,
    Start,
    StartGoal,
    StartViaGoal,
    /// One start or more, all different.
    Starts,
}

/// A map and the cells that a call names on it, in the order of the function's arguments.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub grid: Grid,
    pub ends: Ends,
    pub cells: Vec<Cell>,
}

impl Scene {
    pub fn new(grid: Grid, ends: Ends, cells: &[Cell]) -> Scene {
        let cells = cells.to_vec();
        Scene { grid, ends, cells }
    }

    /// From `S` to `G`, or to `S` itself on a map with no `G`.
    pub fn between_letters(grid: Grid) -> Scene {
        let find = |letter| cells(&grid).into_iter().find(|&cell| grid[cell] == letter);
        let start = find('S').unwrap_or((0, 0));
        let goal = find('G').unwrap_or(start);
        Scene::new(grid, Ends::StartGoal, &[start, goal])
    }

    /// The first named cell.
    pub fn start(&self) -> Cell {
        self.cells.first().copied().unwrap_or((0, 0))
    }

    /// The last named cell.
    pub fn goal(&self) -> Cell {
        self.cells.last().copied().unwrap_or((0, 0))
    }

    pub fn has_goal(&self) -> bool {
        matches!(self.ends, Ends::StartGoal | Ends::StartViaGoal)
    }

    /// Whether its map has the usual moves and prices.
    pub fn is_plain(&self) -> bool {
        has_usual_moves(&self.grid) && has_usual_prices(&self.grid)
    }

    /// Whether its map has at most 100 cells.
    pub fn is_small(&self) -> bool {
        self.grid.rows() * self.grid.cols() <= 100
    }

    /// Whether moves lead from each named cell to the next.
    pub fn has_route(&self) -> bool {
        let joined = |leg: &[Cell]| Least::steps(&self.grid, &leg[..1]).get(leg[1]).is_some();
        self.cells.windows(2).all(joined)
    }

    /// The same scene with other moves.
    pub fn moving(&self, moves: &[Cell]) -> Scene {
        self.on(self.grid.clone().with_directions(moves))
    }

    /// The same scene with each tile replaced by `tile(cell, old tile)`.
    pub fn retiled(&self, tile: &dyn Fn(Cell, char) -> char) -> Scene {
        let grid = &self.grid;
        let size = (grid.rows(), grid.cols());
        self.on(redraw(grid, size, &mut |cell| tile(cell, grid[cell])))
    }

    /// The same cells on another map.
    pub fn on(&self, grid: Grid) -> Scene {
        Scene::new(grid, self.ends, &self.cells)
    }

    /// The letter that stands for a cell's part in the call, if it has one.
    pub fn letter(&self, cell: Cell) -> Option<char> {
        match self.ends {
            _ if !self.cells.contains(&cell) => None,
            Ends::Nothing | Ends::Cell => None,
            Ends::Start | Ends::Starts => Some('S'),
            _ if cell == self.start() => Some('S'),
            _ if cell == self.goal() => Some('G'),
            _ => None,
        }
    }

    /// The reads that it takes to look around every open cell `passes` times, for `max_reads`.
    /// A right search needs one pass, or two if it looks at each tile twice.
    pub fn reads(&self, passes: u64) -> u64 {
        let around = self.grid.directions().len() as u64 + 1;
        let size = (self.grid.rows() * self.grid.cols()) as u64;
        passes * (floor(&self.grid).len() as u64 * around + size + 16)
    }
}
