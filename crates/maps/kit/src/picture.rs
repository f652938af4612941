//! Draws layers over a map, side by side. A large map is cut down to the part around the fault.

use crate::layer::Layer;
use crate::panels::aligned;
use crate::part::{Part, heading};
use checker::{Example, Panel, Tone};
use harness::protocol::Accident;
use maze::{Cell, Grid};
use scenes::is_floor;

/// With no more rows and columns than this, cells are easily counted, and need no numbers.
const SMALL_SIDE: i32 = 7;
/// A map with more rows is never drawn whole.
const MOST_ROWS: i32 = 10;
const PART_ROWS: i32 = 5;
const MOST_COLS: i32 = 30;
const FEWEST_COLS: i32 = 3;
/// What a report leaves of 80 columns, and what it puts between two panels.
const ROOM: usize = 74;
const GAP: usize = 4;

pub fn is_small(grid: &Grid) -> bool {
    grid.rows().max(grid.cols()) <= SMALL_SIDE
}

/// A panel for each layer. An open cell with no mark is a dot.
///
/// Of a large map, they show the part around the cell that the failure's words name, or else the
/// part that the last layer asks for.
pub fn draw(call: &Example, grid: &Grid, layers: &[Layer]) -> Vec<Panel> {
    let whole = Part::whole(grid);
    if is_small(grid) {
        let panels = layers.iter().map(|layer| bare(grid, layer, &whole));
        return panels.collect();
    }
    let asked_for = layers.iter().rev().find_map(|layer| layer.focus);
    let (row, col) = named_cell(call).or(asked_for).unwrap_or_default();
    let centre = (
        row.min(grid.rows() - 1).max(0),
        col.min(grid.cols() - 1).max(0),
    );
    let panels_of = |part: &Part| -> Vec<Panel> {
        let panels = layers.iter().map(|layer| ruled(grid, layer, part, centre));
        panels.collect()
    };
    if grid.rows() <= MOST_ROWS && grid.cols() <= MOST_COLS {
        let panels = panels_of(&whole);
        if fit_side_by_side(&panels) {
            return panels;
        }
    }
    let with_cols = |cols| panels_of(&Part::around(grid, centre, (PART_ROWS, cols)));
    let mut widest_first = (FEWEST_COLS..=MOST_COLS).rev().map(with_cols);
    let fitting = widest_first.find(|panels| fit_side_by_side(panels));
    let mut panels = fitting.unwrap_or_else(|| with_cols(FEWEST_COLS));
    panels.insert(0, heading(grid, centre));
    panels
}

/// The first `(row, col)` in what the checker says of the result, or in the message of a panic.
fn named_cell(call: &Example) -> Option<Cell> {
    let words = match (&call.broken, &call.outcome) {
        (Some(broken), _) => &broken.detail,
        (_, Err(Accident::Panicked { message, .. })) => message,
        _ => return None,
    };
    words.split('(').skip(1).find_map(|rest| {
        let (row, col) = rest.split_once(')')?.0.split_once(", ")?;
        Some((row.parse().ok()?, col.parse().ok()?))
    })
}

fn bare(grid: &Grid, layer: &Layer, part: &Part) -> Panel {
    let mark = |cell| {
        let unmarked = if is_floor(grid, cell) { "." } else { "#" };
        let marked = layer.marks.get(&cell).cloned();
        marked.unwrap_or_else(|| (unmarked.to_owned(), Tone::Dim))
    };
    let line = |row| part.cols.clone().map(|col| mark((row, col))).collect();
    aligned(&layer.title, part.rows.clone().map(line).collect())
}

/// With its rows and columns numbered. Column numbers that are too long to stand side by side are
/// given for every second or third column, and always for that of `centre`.
fn ruled(grid: &Grid, layer: &Layer, part: &Part, centre: Cell) -> Panel {
    let mut panel = bare(grid, layer, part);
    let first = panel.rows.first().and_then(|row| row.first());
    let cell_width = first.map_or(1, |(text, _)| text.chars().count());
    let digits = |number: i32| number.to_string().len();
    let gutter = digits(part.rows.end - 1);
    for (row, line) in part.rows.clone().zip(&mut panel.rows) {
        line.insert(0, (format!("{row:>gutter$}│"), Tone::Dim));
    }
    let stride = (digits(part.cols.end - 1) + 1).div_ceil(cell_width) as i32;
    let has_brackets = layer.marks.values().any(|(text, _)| text.ends_with(']'));
    let mut ruler = String::new();
    for (index, col) in part.cols.clone().enumerate() {
        // A number ends above the last character of its column. One that is no wider than a
        // bracket and a tile ends above the tile.
        let inset = usize::from(has_brackets && digits(col) <= 2);
        let end = gutter + (index + 1) * cell_width - inset;
        if (col - centre.1) % stride == 0 {
            ruler += &format!("{col:>0$}", end.saturating_sub(ruler.len()));
        }
    }
    panel.rows.insert(0, vec![(ruler, Tone::Dim)]);
    panel
}

fn fit_side_by_side(panels: &[Panel]) -> bool {
    let row_width = |row: &Vec<(String, Tone)>| -> usize {
        row.iter().map(|(text, _)| text.chars().count()).sum()
    };
    let width = |panel: &Panel| {
        let widths = panel.rows.iter().map(row_width);
        widths.fold(panel.title.len(), usize::max)
    };
    let used: usize = panels.iter().map(|panel| width(panel) + GAP).sum();
    used <= ROOM + GAP
}
