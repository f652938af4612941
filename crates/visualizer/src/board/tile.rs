//! How one cell looks. Every state has its own symbol, so none is told by colour alone.

use crate::film::{Film, Mark, Paint};
use crate::layout::arrow;
use crate::palette::{self, Color, DARK, LIGHT};
use crate::timeline::Frame;
use maze::Cell;
use terminal::Style;

/// The text of a cell, `width` columns wide, and its style.
pub(super) fn appearance(frame: &Frame, cell: Cell, width: usize, color: bool) -> (String, Style) {
    let tile = match frame.timeline.tiles.get(cell).unwrap_or('#') {
        '#' if color => return (" ".repeat(width), Style::on(DARK, palette::WALL)),
        '#' => return ("#".repeat(width), Style::PLAIN),
        'S' | 'G' | ' ' => '.',
        tile if tile.is_control() => char::REPLACEMENT_CHARACTER,
        tile => tile,
    };
    // Among costs, the finished picture shows what the route avoids, not what was still waiting.
    let is_over = frame.film().heat.is_some() && frame.counts.path > 0;
    let aged = frame.aged_paint(cell);
    let aged = aged.filter(|(paint, _)| !(is_over && paint.mark == Mark::Waiting));
    let paint = aged.map(|(paint, _)| paint);
    let (mut symbol, mut style) = match aged {
        Some((paint, age)) => (symbol(&paint, color), marked(frame, &paint, age)),
        None => (if color && tile == '.' { '·' } else { tile }, terrain(tile)),
    };
    let current = frame.current() == Some(cell);
    if current {
        (symbol, style) = ('@', Style::on(DARK, palette::CURRENT).bold());
    }
    if let Some((letter, end)) = end_of_route(frame, cell) {
        symbol = letter;
        style = if current { style } else { end };
    }
    if width == 2 {
        // The second column keeps the terrain in sight under the path and the frontier.
        let is_done = paint.is_some_and(|paint| paint.mark == Mark::Reached) && !current;
        if is_done && style.fg == Some(LIGHT) && !style.bold {
            style.fg = style.bg.map(|ground| ground.mixed(LIGHT, 0.55));
        }
        let under = if tile != '.' && symbol != tile && !is_done {
            tile
        } else {
            ' '
        };
        return (format!("{symbol}{under}"), style);
    }
    let text = match paint.and_then(|paint| Some((paint.number?, paint.group))) {
        Some((number, _)) if current && !color => format!("@{number}"),
        Some((number, Some(group))) if !color => format!("{}{number}", letter(group)),
        Some((number, _)) => number.to_string(),
        None => symbol.to_string(),
    };
    (format!("{text:>width$}"), style)
}

/// The letter and style of a start or of the goal.
fn end_of_route(frame: &Frame, cell: Cell) -> Option<(char, Style)> {
    if frame.film().starts.contains(&cell) {
        Some(('S', Style::on(DARK, palette::START).bold()))
    } else if frame.film().goal == Some(cell) {
        Some(('G', Style::on(LIGHT, palette::GOAL).bold()))
    } else {
        None
    }
}

pub(super) fn symbol(paint: &Paint, color: bool) -> char {
    match (paint.mark, paint.group, paint.from) {
        (Mark::Waiting, ..) => '?',
        (Mark::Trail, ..) => '*',
        (Mark::Path, ..) => 'o',
        (Mark::Reached, Some(group), _) => letter(group),
        (Mark::Reached, _, Some(from)) if color => arrow(paint.cell, from),
        (Mark::Reached, ..) => '+',
    }
}

fn letter(group: u32) -> char {
    (b'a' + (group % 26) as u8) as char
}

pub(super) fn marked(frame: &Frame, paint: &Paint, age: usize) -> Style {
    let heat = frame.film().heat;
    match (paint.mark, paint.group, heat.zip(paint.number)) {
        // Once the search is over, the frontier is dimmed so that the path stands out.
        (Mark::Waiting, ..) if frame.counts.path > 0 => Style::on(
            palette::WAITING,
            palette::WAITING.mixed(palette::FLOOR, 0.72),
        ),
        (Mark::Waiting, ..) => Style::on(DARK, palette::WAITING),
        (Mark::Trail, ..) => Style::on(DARK, palette::TRAIL),
        (Mark::Path, ..) => Style::on(DARK, path_color(frame.film())).bold(),
        (Mark::Reached, Some(group), _) => Style::on(LIGHT, palette::group(group)),
        (Mark::Reached, _, Some((highest, number))) => {
            Style::on(LIGHT, palette::heat(number as f32 / highest.max(1) as f32))
        }
        (Mark::Reached, ..) => {
            // Cells are bright when taken and then fade, which shows the order in a still picture.
            let fade_steps = (frame.timeline.last_step() / 5).max(12);
            let tile = palette::FRESH.mixed(palette::REACHED, age as f32 / fade_steps as f32);
            Style::on(
                tile.mixed(LIGHT, if paint.number.is_some() { 0.9 } else { 0.55 }),
                tile,
            )
        }
    }
}

pub(super) fn terrain(tile: char) -> Style {
    let (ground, strength) = match tile {
        '.' | 'S' | 'G' | ' ' => (palette::FLOOR, 0.3),
        '~' => (palette::MUD, 0.6),
        '^' => (palette::HILL, 0.6),
        _ => (palette::WATER, 0.6),
    };
    Style::on(ground.mixed(LIGHT, strength).or_basic(LIGHT), ground)
}

/// Green, unless green already means cheap.
pub(super) fn path_color(film: &Film) -> Color {
    if film.heat.is_some() {
        palette::ROUTE
    } else {
        palette::PATH
    }
}
