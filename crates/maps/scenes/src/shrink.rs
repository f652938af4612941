//! Smaller and plainer versions of a scene.

use std::ops::Range;

use maze::{Cell, Grid};

use super::{
    Ends, Scene, USUAL_MOVES, cells, has_usual_moves, has_usual_prices, is_floor, on_map, redraw,
};

/// Past this many cells, tiles are not simplified one by one: each try is a call.
const FEW_CELLS: usize = 64;

impl Scene {
    /// Strictly simpler scenes, boldest first. Each named cell stays open, a wall or off the map
    /// as it was, and cells that differ stay different.
    pub fn shrink(&self) -> Vec<Scene> {
        let mut simpler = Vec::new();
        for (rows, cols) in cuts(self.grid.rows(), self.grid.cols()) {
            simpler.push(self.without(rows, cols));
        }
        simpler.retain(|scene| self.keeps_its_cells(scene));
        if self.ends == Ends::Starts {
            simpler.extend(self.with_fewer_starts());
        }
        if !has_usual_moves(&self.grid) {
            simpler.push(self.moving(&USUAL_MOVES));
        }
        if !has_usual_prices(&self.grid) {
            let usual = Grid::from_rows(&[]).with_directions(self.grid.directions());
            let size = (self.grid.rows(), self.grid.cols());
            simpler.push(self.on(redraw(&usual, size, &mut |cell| self.grid[cell])));
        }
        simpler.extend(self.with_plainer_tiles());
        simpler
    }

    /// Named cells in the rows or columns that go move to the nearest that stays.
    fn without(&self, rows: Range<i32>, cols: Range<i32>) -> Scene {
        let grid = &self.grid;
        let size = (grid.rows() - width(&rows), grid.cols() - width(&cols));
        let old = |at: i32, cut: &Range<i32>| if at < cut.start { at } else { at + width(cut) };
        let new = |at: i32, cut: &Range<i32>, left: i32| match at {
            _ if at < cut.start => at,
            _ if at >= cut.end => at - width(cut),
            _ => cut.start.min(left - 1),
        };
        let mut tile = |(row, col)| grid[(old(row, &rows), old(col, &cols))];
        let moved = |&(row, col): &Cell| (new(row, &rows, size.0), new(col, &cols, size.1));
        let cells: Vec<_> = self.cells.iter().map(moved).collect();
        Scene::new(redraw(grid, size, &mut tile), self.ends, &cells)
    }

    fn keeps_its_cells(&self, other: &Scene) -> bool {
        let standing = |scene: &Scene, index: usize| {
            let cell = scene.cells[index];
            let first = scene.cells.iter().position(|&it| it == cell);
            let grid = &scene.grid;
            (on_map(grid, cell), is_floor(grid, cell), first)
        };
        (0..self.cells.len()).all(|index| standing(self, index) == standing(other, index))
    }

    fn with_fewer_starts(&self) -> Vec<Scene> {
        let fewer = |gone: Range<i32>| {
            let mut scene = self.clone();
            scene.cells.drain(gone.start as usize..gone.end as usize);
            scene
        };
        spans(self.cells.len() as i32)
            .into_iter()
            .map(fewer)
            .collect()
    }

    /// The plainest tile is a named cell's letter, and after that `.`.
    fn with_plainer_tiles(&self) -> Vec<Scene> {
        let plainest = |cell: Cell, tile: char| match self.letter(cell) {
            _ if tile == '#' && self.cells.contains(&cell) => '#',
            Some(letter) => letter,
            None => '.',
        };
        let mut odd = cells(&self.grid);
        odd.retain(|&cell| self.grid[cell] != plainest(cell, self.grid[cell]));
        let mut plainer = Vec::new();
        if odd.len() > 1 {
            plainer.push(self.retiled(&plainest));
        }
        if self.grid.rows() * self.grid.cols() <= FEW_CELLS as i32 {
            for target in odd {
                let only_there = |cell, tile| {
                    if cell == target {
                        plainest(cell, tile)
                    } else {
                        tile
                    }
                };
                plainer.push(self.retiled(&only_there));
            }
        }
        plainer
    }
}

fn width(span: &Range<i32>) -> i32 {
    span.end - span.start
}

/// The rows and columns to take out, most cells first.
fn cuts(rows: i32, cols: i32) -> Vec<(Range<i32>, Range<i32>)> {
    let mut cuts: Vec<_> = spans(rows).into_iter().map(|span| (span, 0..0)).collect();
    cuts.extend(spans(cols).into_iter().map(|span| (0..0, span)));
    cuts.sort_by_key(|cut| -(width(&cut.0) * cols + width(&cut.1) * rows));
    cuts
}

/// Stretches of `0..length` that leave something: halves, quarters and so on from either end,
/// and each single place of a short length.
fn spans(length: i32) -> Vec<Range<i32>> {
    let mut spans = Vec::new();
    let mut size = length / 2;
    while size > 0 {
        spans.extend([length - size..length, 0..size]);
        size /= 2;
    }
    if length <= 12 {
        spans.extend((1..length - 1).map(|at| at..at + 1));
    }
    spans
}
