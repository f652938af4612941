//! What can be told of a call from the tiles that it read.

use mapfile::Map;
use maze::internal::{GridRead, TakenCell, Trace};
use maze::{Cell, Grid};
use visualizer::{CellMap, is_open};

/// `dfs` keeps to these, whatever the map's moves.
pub const CLOCKWISE: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The open cells that a call read, each at its first read.
pub fn first_reads(grid: &Grid, reads: &[GridRead]) -> Vec<Cell> {
    let mut is_listed = CellMap::like(grid, false);
    let mut cells = Vec::new();
    for cell in tiles(reads) {
        if is_open(grid, cell) && is_listed.get(cell) == Some(false) {
            is_listed.set(cell, true);
            cells.push(cell);
        }
    }
    cells
}

fn tiles(reads: &[GridRead]) -> impl Iterator<Item = Cell> {
    reads.iter().filter_map(|&read| match read {
        GridRead::Tile(cell) => Some(cell),
        _ => None,
    })
}

/// `dfs` returns only a path, so a read of a new cell beside the current one is counted as a push.
/// `None` if the reads end too soon, or if they do not lead to that path.
pub fn infer_trace(map: &Map, reads: &[GridRead], path: &[Cell]) -> Option<Trace> {
    let mut inference = Inference {
        map,
        trace: Trace {
            takes: Vec::new(),
            offers: Vec::new(),
            path: path.to_vec(),
        },
        read_from: CellMap::like(&map.grid, None),
        untaken: vec![map.start],
        expected: Vec::new(),
    };
    inference.advance();
    tiles(reads).for_each(|cell| inference.observe(cell));

    let last = inference.trace.takes.last()?;
    let follows_reads = |pair: &[Cell]| inference.read_from.get(pair[1]) == Some(Some(pair[0]));
    let agrees = last.cell != map.goal || path.windows(2).all(follows_reads);
    (inference.expected.is_empty() && agrees).then_some(inference.trace)
}

/// A trace that grows only as the student's reads are observed.
struct Inference<'a> {
    map: &'a Map,
    trace: Trace,
    /// For each cell that counts as pushed, the cell that was current then.
    read_from: CellMap<Option<Cell>>,
    untaken: Vec<Cell>,
    /// The reads that are still to come before the next take.
    expected: Vec<Cell>,
}

impl Inference<'_> {
    fn current(&self) -> Option<Cell> {
        self.trace.takes.last().map(|take| take.cell)
    }

    fn observe(&mut self, cell: Cell) {
        if let Some(index) = self.expected.iter().position(|&it| it == cell) {
            self.untaken.push(self.expected.remove(index));
            self.read_from.set(cell, self.current());
            self.trace.offers.push((cell, 1));
            self.advance();
        }
    }

    /// Adds takes until one has a read to wait for, or the goal is taken.
    fn advance(&mut self) {
        while self.expected.is_empty()
            && self.current() != Some(self.map.goal)
            && let Some(cell) = self.untaken.pop()
        {
            self.expected = self.reads_due_at(cell);
            self.trace.takes.push(TakenCell {
                cell,
                from: self.read_from.get(cell).flatten(),
                cost: None,
                offers: self.expected.len(),
            });
        }
    }

    fn reads_due_at(&self, cell: Cell) -> Vec<Cell> {
        let Map {
            grid, start, goal, ..
        } = self.map;
        let is_due = |next: &Cell| {
            next != start && is_open(grid, *next) && self.read_from.get(*next) == Some(None)
        };
        let around = CLOCKWISE.map(|(down, across)| (cell.0 + down, cell.1 + across));
        around
            .into_iter()
            .filter(|next| cell != *goal && is_due(next))
            .collect()
    }
}
