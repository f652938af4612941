//! Given to you, finished. Read it, but there is nothing here to change.

use crate::*;
use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::path::{Path, PathBuf};

/// Where the `S` stands on `trap()`.
pub const START: Cell = (7, 4);

/// Where the `G` stands on `trap()`.
pub const GOAL: Cell = (7, 14);

/// The open cells one move away.
pub fn neighbors(grid: &Grid, cell: Cell) -> Vec<Cell> {
    let moves = grid.directions().iter();
    moves
        .map(|(down, right)| (cell.0 + down, cell.1 + right))
        .filter(|(row, col)| (0..grid.rows()).contains(row) && (0..grid.cols()).contains(col))
        .filter(|&next| grid[next] != '#')
        .collect()
}

/// What it costs to step onto this cell.
pub fn step_cost(grid: &Grid, cell: Cell) -> u32 {
    grid.price(grid[cell])
}

/// The cells from the start to the goal, or none if the goal was not reached.
pub fn rebuild_path(came_from: &CameFrom, goal: Cell) -> Vec<Cell> {
    let last = came_from.contains_key(&goal).then_some(goal);
    let mut path: Vec<Cell> = std::iter::successors(last, |cell| came_from[cell]).collect();
    path.reverse();
    path
}

/// Where one of this week's mazes is kept: `"maze1"` to `"maze5"`, or `"no_route"`.
pub fn maze_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("mazes/{name}.txt"))
}

/// The map that the rows from `read_file` describe: 0 is open, and 1 is a wall.
pub fn to_grid(rows: &[Vec<u8>]) -> Grid {
    let tile = |&digit: &u8| if digit == 0 { '.' } else { '#' };
    let line = |row: &Vec<u8>| row.iter().map(tile).collect();
    let lines: Vec<String> = rows.iter().map(line).collect();
    Grid::from_rows(&lines.iter().map(String::as_str).collect::<Vec<_>>())
}

/// A waiting line in which the lowest priority leaves first. On a tie, the oldest does.
pub struct PriorityQueue<T> {
    heap: BinaryHeap<Waiting<T>>,
    pushes: u64,
}

impl<T> PriorityQueue<T> {
    /// An empty queue.
    pub fn new() -> Self {
        PriorityQueue {
            heap: BinaryHeap::new(),
            pushes: 0,
        }
    }

    /// Adds an item. The lower its priority, the sooner it leaves.
    pub fn push(&mut self, priority: f64, item: T) {
        self.pushes += 1;
        self.heap.push(Waiting {
            priority,
            ticket: self.pushes,
            item,
        });
    }

    /// Takes out the item with the lowest priority, or gives `None` if there is none.
    /// Only the item comes back, so put in it everything that you will need.
    pub fn pop(&mut self) -> Option<T> {
        self.heap.pop().map(|waiting| waiting.item)
    }

    /// How many items are waiting.
    pub fn len(&self) -> usize {
        self.heap.len()
    }

    /// Is nothing waiting?
    pub fn is_empty(&self) -> bool {
        self.heap.is_empty()
    }
}

impl<T> Default for PriorityQueue<T> {
    fn default() -> Self {
        PriorityQueue::new()
    }
}

struct Waiting<T> {
    priority: f64,
    ticket: u64,
    item: T,
}

// A heap hands out its greatest item, so this order is backwards: `other` comes before `self`.
impl<T> Ord for Waiting<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_priority = other.priority.total_cmp(&self.priority);
        by_priority.then(other.ticket.cmp(&self.ticket))
    }
}

impl<T> PartialOrd for Waiting<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Waiting<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<T> Eq for Waiting<T> {}
