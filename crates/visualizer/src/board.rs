//! Draws one step of a film in the room there is: whole, scrolled, or scaled down.

mod legend;
mod overview;
mod tile;

pub use legend::legend;
pub(crate) use legend::{sample, tile_name};

use crate::palette;
use crate::timeline::Frame;
use crate::window::Window;
use maze::Cell;
use terminal::{Glyph, Line, Style};

/// What a cell shows, when there is room.
#[derive(Clone, Copy, PartialEq)]
pub enum CellText {
    /// Two columns, with a symbol.
    Marks,
    /// Three columns or more, with its number.
    Numbers,
}

/// The map at this step, within `window.cols` by `window.rows`.
///
/// A map that does not fit is scaled down. If the window is zoomed or has a cursor, it is scrolled.
pub fn draw(frame: &Frame, cells: CellText, window: &Window) -> Vec<Line> {
    let tiles = &frame.timeline.tiles;
    let (rows, cols) = (tiles.rows as usize, tiles.cols as usize);
    let numbered = (frame.timeline.largest.to_string().len() + 1).max(3);
    let preferred = if cells == CellText::Numbers {
        numbered
    } else {
        2
    };
    let fits = |width: usize| rows <= window.rows && cols * width <= window.cols;
    if fits(preferred) || window.zoomed {
        close_up(frame, preferred, window)
    } else if fits(2) || window.cursor.is_some() {
        close_up(frame, 2, window)
    } else {
        overview::draw(frame, window)
    }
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
    let cols = span(centre.1, window.cols / width, tiles.cols);
    let mut lines = Vec::new();
    for row in span(centre.0, window.rows, tiles.rows) {
        let mut glyphs = Vec::with_capacity(cols.len() * width);
        for col in cols.clone() {
            let cell = (row, col);
            let (mut text, mut style) = tile::appearance(frame, cell, width, window.color);
            if window.cursor == Some(cell) {
                text = format!("[{}]", text.chars().skip(2).collect::<String>());
                style = Style::on(palette::DARK, palette::LIGHT).bold();
            }
            for symbol in text.chars() {
                glyphs.push(Glyph::new(symbol, style, Some(cell)));
            }
        }
        lines.push(Line { glyphs });
    }
    lines
}
