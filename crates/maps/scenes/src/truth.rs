//! Least costs, found by relaxation: no frontier, just lowering totals until none can be lowered.

use maze::{Cell, Grid};

use super::{exits, floor};

/// For nodes numbered from 0 and edges `(from, to, price)`: each node's least total from any
/// source, with the node before it on such a route. A source comes after itself.
pub fn relax(
    nodes: usize,
    edges: &[(usize, usize, u32)],
    sources: &[usize],
) -> Vec<Option<(u32, usize)>> {
    let mut best: Vec<Option<(u32, usize)>> = vec![None; nodes];
    for &source in sources {
        best[source] = Some((0, source));
    }
    // Sweeping both ways settles a long corridor in a few passes, whichever way it runs.
    let mut backwards = false;
    loop {
        let mut lowered = false;
        for index in 0..edges.len() {
            let last = edges.len() - 1;
            let (from, to, price) = edges[if backwards { last - index } else { index }];
            let Some((paid, _)) = best[from] else {
                continue;
            };
            let total = paid.saturating_add(price);
            if !matches!(best[to], Some((known, _)) if known <= total) {
                best[to] = Some((total, from));
                lowered = true;
            }
        }
        if !lowered {
            return best;
        }
        backwards = !backwards;
    }
}

/// The least total from some starts to every cell that they reach.
pub struct Least {
    cols: i32,
    best: Vec<Option<(u32, usize)>>,
}

impl Least {
    /// Every move counts 1.
    pub fn steps(grid: &Grid, starts: &[Cell]) -> Least {
        Least::paying(grid, starts, &|_, _| 1)
    }

    /// A move costs the price of the tile that it steps onto.
    pub fn costs(grid: &Grid, starts: &[Cell]) -> Least {
        Least::paying(grid, starts, &|_, to| grid.price(grid[to]))
    }

    /// A move costs `price(from, to)`. The starts must be on the map.
    pub fn paying(grid: &Grid, starts: &[Cell], price: &dyn Fn(Cell, Cell) -> u32) -> Least {
        let cols = grid.cols();
        let node = |(row, col): Cell| (row * cols + col) as usize;
        let mut edges = Vec::new();
        for from in floor(grid) {
            for to in exits(grid, from) {
                edges.push((node(from), node(to), price(from, to)));
            }
        }
        let sources: Vec<_> = starts.iter().map(|&start| node(start)).collect();
        let best = relax((grid.rows() * cols) as usize, &edges, &sources);
        Least { cols, best }
    }

    /// `None` for a cell that is out of reach, a wall, or off the map.
    pub fn get(&self, cell: Cell) -> Option<u32> {
        Some(self.best[self.node(cell)?]?.0)
    }

    /// Every cell in reach with its total, in reading order.
    pub fn entries(&self) -> Vec<(Cell, u32)> {
        let reached = |(node, best): (usize, &Option<(u32, usize)>)| {
            Some((self.cell(node), best.as_ref()?.0))
        };
        self.best.iter().enumerate().filter_map(reached).collect()
    }

    /// One route of the least total, both ends included; empty if there is none.
    pub fn route_to(&self, goal: Cell) -> Vec<Cell> {
        let before = |&node: &usize| Some(self.best[node]?.1).filter(|&other| other != node);
        let last = self.node(goal).filter(|_| self.get(goal).is_some());
        let nodes: Vec<_> = std::iter::successors(last, before).collect();
        nodes.iter().rev().map(|&node| self.cell(node)).collect()
    }

    fn node(&self, (row, col): Cell) -> Option<usize> {
        if row < 0 || col < 0 || col >= self.cols {
            return None;
        }
        let node = i64::from(row) * i64::from(self.cols) + i64::from(col);
        (node < self.best.len() as i64).then_some(node as usize)
    }

    fn cell(&self, node: usize) -> Cell {
        (node as i32 / self.cols, node as i32 % self.cols)
    }
}
