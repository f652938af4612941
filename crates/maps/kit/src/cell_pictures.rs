//! Pictures of recorded calls that ask about one cell.

use crate::call_pictures::{result_layers, results_picture};
use crate::layer::{Layer, arrows};
use crate::panels::aligned;
use crate::part::{Part, heading};
use crate::picture::draw;
use checker::{Example, Panel, Tone};
use maze::{CameFrom, Cell, Grid};
use scenes::{Ends, Scene, on_map, open_floor};

/// A cell that is more steps than this off the map is not drawn.
const MAX_STEPS_OFF: i32 = 5;
/// The most rows and columns of a map that are drawn with such a cell.
const MAX_SIZE: (i32, i32) = (6, 12);

/// For `f(grid, cell)`: the map with its row and column numbers, and the cell in brackets.
pub fn numbered_map_picture(example: &Example) -> Option<Vec<Panel>> {
    let (grid, asked): (Grid, Cell) = (example.argument(0)?, example.argument(1)?);
    let (last_row, last_col) = (grid.rows() - 1, grid.cols() - 1);
    let steps_off = |at: i32, last: i32| (at - at.clamp(0, last)).abs();
    let is_near = steps_off(asked.0, last_row) + steps_off(asked.1, last_col) <= MAX_STEPS_OFF;
    let centre = if is_near { asked } else { (0, 0) };
    let part = Part::around(&grid, centre, MAX_SIZE);
    let rows = centre.0.min(part.rows.start)..=centre.0.max(part.rows.end - 1);
    let cols = centre.1.min(part.cols.start)..=centre.1.max(part.cols.end - 1);

    let number = |at: i32| (format!("{at} "), Tone::Dim);
    let mark = |cell| {
        let tile = if on_map(&grid, cell) { grid[cell] } else { ' ' };
        if cell == asked {
            (format!("[{tile}]"), Tone::Focus)
        } else {
            (format!("{tile} "), Tone::Plain)
        }
    };
    let mut lines = vec![vec![(String::new(), Tone::Dim)]];
    lines[0].extend(cols.clone().map(number));
    for row in rows {
        let mut line = vec![number(row)];
        line.extend(cols.clone().map(|col| mark((row, col))));
        lines.push(line);
    }
    let mut picture = vec![aligned("map", lines)];
    if grid.rows() > MAX_SIZE.0 || grid.cols() > MAX_SIZE.1 {
        picture.insert(0, heading(&grid, centre));
    }
    Some(picture)
}

/// For `f(grid, cell)` that lists cells. The cell is in brackets even if it stands on an S.
pub fn neighbors_picture(example: &Example) -> Option<Vec<Panel>> {
    let scene = Scene::new(example.argument(0)?, Ends::Cell, &[example.argument(1)?]);
    Some(results_picture(example, &scene, "list", "numbers"))
}

/// For `f(came_from, goal)`, which has no map: the arrows and both paths, on an open floor.
pub fn rebuilt_path_picture(example: &Example) -> Option<Vec<Panel>> {
    let (came_from, goal): (CameFrom, Cell) = (example.argument(0)?, example.argument(1)?);
    let grid = floor_of(&came_from, goal);
    let given = Layer::new("came_from").with(arrows(&grid, &came_from), Tone::Plain);
    let mut layers = vec![given.around(Some(goal))];
    layers.extend(result_layers(example, &grid, "path", "numbers"));
    Some(draw(example, &grid, &layers))
}

/// An open floor that holds these cells, with the moves that lead between them.
pub fn floor_of(came_from: &CameFrom, goal: Cell) -> Grid {
    let last = came_from
        .keys()
        .fold(goal, |last, cell| (last.0.max(cell.0), last.1.max(cell.1)));
    let moves: Vec<Cell> = came_from
        .iter()
        .filter_map(|(to, from)| from.map(|from| (to.0 - from.0, to.1 - from.1)))
        .collect();
    open_floor(last.0 + 1, last.1 + 1).with_directions(&moves)
}
