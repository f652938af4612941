//! Draws one step of a film in the room there is: whole, scrolled, or scaled down.

mod cell_text;
mod legend;
mod overview;
mod rulers;
mod tile;

pub use cell_text::CellText;
pub use legend::legend;
pub(crate) use legend::{legend_for, sample, tile_name};

use crate::timeline::{Frame, Timeline};
use crate::window::Window;
use maze::Cell;
use rulers::Shown;
use terminal::{Glyph, Line};

/// The columns that a map needs, for [`Window::arranged`]. A wide one makes do, scaled or scrolled.
pub fn width(timeline: &Timeline, cells: CellText) -> usize {
    const WIDEST: usize = 70;
    let tiles = &timeline.tiles;
    (tiles.cols as usize * cells.width(timeline) + rulers::gutter(tiles.rows)).min(WIDEST)
}

/// The map at this step, within `window.cols` by `window.rows`. Its rows and columns are numbered
/// if there is room.
///
/// A map that does not fit is scaled down. If the window is zoomed or has a cursor, it is scrolled.
pub fn draw(frame: &Frame, cells: CellText, window: &Window) -> Vec<Line> {
    let tiles = &frame.timeline.tiles;
    let (rows, cols) = (tiles.rows as usize, tiles.cols as usize);
    let preferred = cells.width(frame.timeline);
    let fits = |width: usize| rows <= window.rows && cols * width <= window.cols;
    // One more column lets a cell show its terrain and its number, and still stand apart.
    let has_room_for_terrain = cells == CellText::Numbers
        && !window.is_piped()
        && rows <= window.rows
        && cols * (preferred + 1) + rulers::gutter(tiles.rows) <= window.cols;
    if has_room_for_terrain && has_terrain(frame.timeline) {
        close_up(frame, preferred + 1, window)
    } else if fits(preferred) || window.zoomed {
        close_up(frame, preferred, window)
    } else if fits(2) || window.cursor.is_some() {
        close_up(frame, 2, window)
    } else {
        overview::draw(frame, window)
    }
}

fn has_terrain(timeline: &Timeline) -> bool {
    let mut tiles = timeline.film.map.iter().flat_map(|row| row.chars());
    tiles.any(|tile| tile != '#' && !tile::is_road(tile))
}

/// The cell that a scrolled map follows unless the viewer scrolls it.
pub(crate) fn followed_cell(frame: &Frame) -> Cell {
    let film = frame.film();
    let mut earlier = film.steps[..=frame.step].iter().rev();
    let followed = frame.current().or(frame.path().last().copied());
    followed
        .or_else(|| earlier.find_map(|step| step.current))
        .or(film.starts.first().copied())
        .unwrap_or((0, 0))
}

fn close_up(frame: &Frame, width: usize, window: &Window) -> Vec<Line> {
    let tiles = &frame.timeline.tiles;
    let centre = window
        .focus
        .or(window.cursor)
        .unwrap_or_else(|| followed_cell(frame));
    let span = |centre: i32, room: usize, size: i32| {
        let shown = room.clamp(1, size.max(1) as usize) as i32;
        let first = (centre - shown / 2).min(size - shown).max(0);
        first..(first + shown).min(size)
    };
    // A map that scrolls anyway gives up a little more for its rulers.
    let less = |room: usize, needed: usize, ruler: usize| {
        if needed > room && room > 4 * ruler && !window.is_piped() {
            room - ruler
        } else {
            room
        }
    };
    let across = less(
        window.cols,
        tiles.cols as usize * width,
        rulers::gutter(tiles.rows),
    );
    let shown = Shown {
        rows: span(
            centre.0,
            less(window.rows, tiles.rows as usize, 1),
            tiles.rows,
        ),
        cols: span(centre.1, across / width, tiles.cols),
        width,
    };
    let mut lines = Vec::new();
    for row in shown.rows.clone() {
        let mut glyphs = Vec::with_capacity(shown.cols.len() * width);
        for col in shown.cols.clone() {
            let cell = (row, col);
            let look = tile::appearance(frame, cell, width, window);
            for (column, symbol) in look.text.chars().enumerate() {
                glyphs.push(Glyph::new(symbol, look.style_at(column), Some(cell)));
            }
        }
        lines.push(Line { glyphs });
    }
    rulers::add(&mut lines, frame, &shown, window);
    lines
}

#[cfg(test)]
mod tests;
