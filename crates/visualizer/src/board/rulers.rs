//! The numbers of the rows and the columns, by which captions name a cell.

use crate::palette;
use crate::timeline::Frame;
use crate::window::Window;
use maze::Cell;
use std::ops::Range;
use terminal::{Line, Style};

/// The columns that the rows' numbers take, on a map of this many rows.
pub(super) fn gutter(rows: i32) -> usize {
    (rows - 1).max(0).to_string().len() + 1
}

/// The part of a map that is on show.
pub(super) struct Shown {
    pub rows: Range<i32>,
    pub cols: Range<i32>,
    /// The columns that each cell takes.
    pub width: usize,
}

/// Adds each ruler that there is room for. Piped frames stay bare, for programs to compare.
pub(super) fn add(lines: &mut Vec<Line>, frame: &Frame, shown: &Shown, window: &Window) {
    if window.is_piped() {
        return;
    }
    let tiles = &frame.timeline.tiles;
    let named: Option<Cell> = window.cursor.or(frame.current());
    let has_spare_row = lines.len() < window.rows;
    let is_wall = |col| tiles.get((shown.rows.start, col)) == Some('#');
    let hides_cursor = window.cursor.is_some_and(|cell| cell.0 == shown.rows.start);
    let ruler = |plain| columns(shown, named.map(|cell| cell.1), plain);
    // With no row to spare, a wall along the top carries the numbers, and can still be clicked.
    let uses_wall = !has_spare_row && !hides_cursor && shown.cols.clone().all(is_wall);
    if uses_wall {
        let numbers = ruler(Style::on(palette::LIGHT, palette::WALL));
        for (wall, mut number) in lines[0].glyphs.iter_mut().zip(numbers.glyphs) {
            number.target = wall.target;
            *wall = number;
        }
    }
    let mut gutter = gutter(tiles.rows);
    if gutter + shown.cols.len() * shown.width <= window.cols {
        for (row, line) in shown.rows.clone().zip(lines.iter_mut()) {
            let is_named = named.is_some_and(|cell| cell.0 == row);
            let label = if uses_wall && row == shown.rows.start {
                " ".repeat(gutter)
            } else {
                format!("{row:>0$} ", gutter - 1)
            };
            let style = emphasised(Style::MUTED, is_named);
            *line = Line::new().styled(&label, style).then(line);
        }
    } else {
        gutter = 0;
    }
    if has_spare_row {
        lines.insert(0, Line::new().fitted(gutter).then(&ruler(Style::MUTED)));
    }
}

/// Numbers too long to stand side by side are given for every second column, or every third.
fn columns(shown: &Shown, named: Option<i32>, plain: Style) -> Line {
    let total = shown.cols.len() * shown.width;
    let mut line = Line::new();
    for (index, col) in shown.cols.clone().enumerate() {
        let label = col.to_string();
        let stride = (label.len() + 1).div_ceil(shown.width) as i32;
        // As in the cells below: a symbol is at the left, and a number at the right.
        let indent = match shown.width {
            2 => 0,
            width => width.saturating_sub(label.len()),
        };
        let (start, used) = (index * shown.width + indent, line.glyphs.len());
        if col % stride == 0 && (used == 0 || start > used) && start + label.len() <= total {
            line.push(&" ".repeat(start - used), plain);
            line.push(&label, emphasised(plain, named == Some(col)));
        }
    }
    let rest = total - line.glyphs.len();
    line.styled(&" ".repeat(rest), plain)
}

fn emphasised(plain: Style, is_named: bool) -> Style {
    match plain.bg {
        _ if !is_named => plain,
        Some(_) => plain.bold(),
        None => Style::colored(palette::MAGENTA).bold(),
    }
}
