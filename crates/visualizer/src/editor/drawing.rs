//! The map being edited, and its earlier states.

use mapfile::{MAX_SIDE, Map};
use maze::Cell;
use std::collections::VecDeque;

/// Undo keeps as many states as fit in this many bytes.
const HISTORY_BYTES: usize = 32 << 20;
/// A border on each side, and a line between.
const MIN_SIDE: i32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Start,
    Goal,
}

/// The start and the goal lie on top of the tiles, so moving one disturbs nothing.
#[derive(Clone, PartialEq)]
pub struct Drawing {
    /// Row after row, each with its newline.
    tiles: Vec<u8>,
    pub rows: i32,
    pub cols: i32,
    pub start: Cell,
    pub goal: Cell,
}

impl Drawing {
    pub fn of(map: &Map) -> Drawing {
        Drawing {
            tiles: format!("{}\n", map.grid)
                .replace(['S', 'G'], ".")
                .into_bytes(),
            rows: map.grid.rows(),
            cols: map.grid.cols(),
            start: map.start,
            goal: map.goal,
        }
    }

    /// The contents of its map file.
    pub fn text(&self) -> Vec<u8> {
        let mut text = self.tiles.clone();
        text[self.index(self.goal)] = b'G';
        text[self.index(self.start)] = b'S';
        text
    }

    /// The nearest cell that is on the map.
    pub fn clamp(&self, (row, col): Cell) -> Cell {
        (row.clamp(0, self.rows - 1), col.clamp(0, self.cols - 1))
    }

    fn index(&self, cell: Cell) -> usize {
        let (row, col) = self.clamp(cell);
        (row * (self.cols + 1) + col) as usize
    }

    pub fn tile(&self, cell: Cell) -> char {
        self.tiles[self.index(cell)].into()
    }

    pub fn end_at(&self, cell: Cell) -> Option<End> {
        match cell {
            _ if cell == self.start => Some(End::Start),
            _ if cell == self.goal => Some(End::Goal),
            _ => None,
        }
    }

    /// Does nothing if the other end is there.
    pub fn place(&mut self, end: End, cell: Cell) {
        match end {
            End::Start if cell != self.goal => self.start = cell,
            End::Goal if cell != self.start => self.goal = cell,
            _ => {}
        }
    }

    /// Paints a straight line, and passes over the two ends. A quick drag skips cells, so this fills
    /// them in.
    pub fn paint(&mut self, from: Cell, to: Cell, tile: char) {
        let (down, across) = (to.0 - from.0, to.1 - from.1);
        let steps = down.abs().max(across.abs()).max(1);
        for step in 0..=steps {
            let cell = (from.0 + down * step / steps, from.1 + across * step / steps);
            if self.end_at(cell).is_none() {
                let index = self.index(cell);
                self.tiles[index] = tile as u8;
            }
        }
    }

    /// The drawing with one row or column more, or one fewer. The last but one is doubled or
    /// removed, so that a border stays.
    pub fn resized(&self, (down, across): Cell) -> Result<Drawing, String> {
        let (rows, cols) = (self.rows + down, self.cols + across);
        if (down < 0 && rows < MIN_SIDE) || (across < 0 && cols < MIN_SIDE) {
            return Err(format!("A side cannot shrink below {MIN_SIDE} cells."));
        }
        if rows.max(cols) > MAX_SIDE as i32 {
            return Err(format!("A side cannot grow past {MAX_SIDE} cells."));
        }
        let source = |at: i32, old: i32, new: i32| match at {
            _ if at == new - 1 => old - 1,
            _ => at.min(old - 2),
        };
        let target = |at: i32, old: i32, new: i32| match at {
            _ if at == old - 1 => new - 1,
            _ => at.min(new - 2),
        };
        let [start, goal] = [self.start, self.goal]
            .map(|(row, col)| (target(row, self.rows, rows), target(col, self.cols, cols)));
        if start == goal {
            return Err("S and G would be on one cell. Move one of them first.".into());
        }
        let mut tiles = Vec::new();
        for row in (0..rows).map(|row| source(row, self.rows, rows)) {
            let cells = (0..cols).map(|col| (row, source(col, self.cols, cols)));
            tiles.extend(cells.map(|cell| self.tiles[self.index(cell)]));
            tiles.push(b'\n');
        }
        Ok(Drawing {
            tiles,
            rows,
            cols,
            start,
            goal,
        })
    }

    /// Makes floor of everything but the outermost cells.
    pub fn clear(&mut self) {
        for row in (1..self.rows - 1).filter(|_| self.cols > 2) {
            let inside = self.index((row, 1))..self.index((row, self.cols - 1));
            self.tiles[inside].fill(b'.');
        }
    }
}

/// The states on either side of the present one.
#[derive(Default)]
pub struct History {
    past: VecDeque<Drawing>,
    undone: Vec<Drawing>,
}

impl History {
    pub fn remember(&mut self, before: Drawing) {
        if self.past.len() * before.tiles.len() > HISTORY_BYTES {
            self.past.pop_front();
        }
        self.past.push_back(before);
        self.undone.clear();
    }

    /// Says whether there was anything to take back.
    pub fn undo(&mut self, present: &mut Drawing) -> bool {
        let earlier = self.past.pop_back();
        let replaced = earlier.map(|earlier| std::mem::replace(present, earlier));
        replaced.map(|later| self.undone.push(later)).is_some()
    }

    pub fn redo(&mut self, present: &mut Drawing) -> bool {
        let later = self.undone.pop();
        let replaced = later.map(|later| std::mem::replace(present, later));
        replaced
            .map(|earlier| self.past.push_back(earlier))
            .is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawing(text: &[u8]) -> Drawing {
        Drawing::of(&mapfile::parse(text, &mapfile::Options::default()).unwrap())
    }

    #[test]
    fn resizing_keeps_the_border_and_the_ends() {
        let room = drawing(b"#####\n#S.~#\n#.#G#\n#####\n");
        let text = |by| String::from_utf8(room.resized(by).unwrap().text()).unwrap();
        assert_eq!(text((0, 1)), "######\n#S.~~#\n#.#G.#\n######\n");
        assert_eq!(text((0, -1)), "####\n#S.#\n#.G#\n####\n");
        assert_eq!(text((-1, 0)), "#####\n#S.G#\n#####\n");
    }

    #[test]
    fn any_resizing_leaves_a_map() {
        let mut rng = fastrand::Rng::with_seed(1);
        for first in [&b"SG\n"[..], b"G\nS\n", b"#S##\n#..#\n#.~G\n####\n"] {
            let mut present = drawing(first);
            for _ in 0..200 {
                let by = [(0, 1), (0, -1), (1, 0), (-1, 0)][rng.usize(..4)];
                let size = (present.rows + by.0, present.cols + by.1);
                if let Ok(resized) = present.resized(by) {
                    let read = drawing(&resized.text());
                    assert_eq!((read.rows, read.cols), size);
                    assert_eq!((read.start, read.goal), (resized.start, resized.goal));
                    present = resized;
                }
            }
        }
    }
}
