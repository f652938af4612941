//! How one cell looks. Every state has its own symbol, so none is told by colour alone.

use crate::film::{Film, Mark, Paint};
use crate::layout::arrow;
use crate::palette::{self, Color, DARK, LIGHT};
use crate::timeline::Frame;
use crate::window::Window;
use maze::Cell;
use terminal::Style;

pub(super) struct Look {
    pub text: String,
    style: Style,
    /// A column that keeps the colours of the terrain.
    terrain: Option<(usize, Style)>,
}

impl Look {
    fn new(text: String, style: Style) -> Look {
        Look {
            text,
            style,
            terrain: None,
        }
    }

    pub fn style_at(&self, column: usize) -> Style {
        match self.terrain {
            Some((own, style)) if own == column => style,
            _ => self.style,
        }
    }
}

/// A cell, `width` columns wide.
pub(super) fn appearance(frame: &Frame, cell: Cell, width: usize, window: &Window) -> Look {
    let look = without_cursor(frame, cell, width, window);
    if window.cursor != Some(cell) {
        return look;
    }
    // Part of a number would read as another number.
    let (shown, room) = (look.text.trim(), width - 2);
    let text = match shown.chars().count() {
        length if length <= room => format!("[{shown:>room$}]"),
        _ if window.color && room > 0 => look.text,
        _ => format!("[{:room$}]", ""),
    };
    Look::new(text, Style::on(DARK, LIGHT).bold())
}

fn without_cursor(frame: &Frame, cell: Cell, width: usize, window: &Window) -> Look {
    let color = window.color;
    let tile = match frame.timeline.tiles.get(cell).unwrap_or('#') {
        '#' if color => return Look::new(" ".repeat(width), Style::on(DARK, palette::WALL)),
        '#' => return Look::new("#".repeat(width), Style::PLAIN),
        tile if is_road(tile) => '.',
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
    let is_done = paint.is_some_and(|paint| paint.mark == Mark::Reached) && !current;
    if width == 2 && is_done && style.fg == Some(LIGHT) && !style.bold {
        style.fg = style.bg.map(|ground| ground.mixed(LIGHT, 0.55));
    }
    let number = paint.and_then(|paint| Some((paint.number?, paint.group)));
    let label = match number.filter(|_| width > 2) {
        Some((number, _)) if current && !color => format!("@{number}"),
        Some((number, Some(group))) if !color => format!("{}{number}", letter(group)),
        Some((number, _)) => number.to_string(),
        None if symbol == '?' => waiting(frame.priority(cell), width, color),
        None => symbol.to_string(),
    };
    // A spare column keeps the terrain in sight. Piped numbers stay apart, for programs to split.
    let keeps_terrain = tile != '.'
        && symbol != tile
        && label.chars().count() < width
        && (width == 2 || !window.is_piped());
    let spare = width.saturating_sub(label.chars().count());
    let (text, column) = match (keeps_terrain, width) {
        (false, 2) => (format!("{label:<2}"), 1),
        (true, 2) => (format!("{label}{tile}"), 1),
        (true, _) if spare > 1 => (format!("{tile:>spare$}{label}"), spare - 1),
        // The last spare column parts two numbers, so it keeps only the terrain's colour.
        _ => (format!("{label:>width$}"), 0),
    };
    // Numbers that fill their cells would run together, so every second column is darker.
    let is_priority = symbol == '?' && label != "?";
    if is_priority && width == 2 && cell.1 % 2 == 1 && frame.counts.path == 0 {
        style.bg = Some(palette::WAITING.mixed(DARK, 0.2));
    }
    let is_apart = is_done || (is_priority && width > 2);
    let terrain = (keeps_terrain && is_apart).then(|| (column, terrain(tile)));
    Look {
        text,
        style,
        terrain,
    }
}

/// A waiting cell's priority, rounded, or `?` if it has none that fits.
fn waiting(priority: Option<f64>, width: usize, color: bool) -> String {
    let Some(priority) = priority else {
        return "?".into();
    };
    let number = (priority.round() as i64).to_string();
    // Without colour, only the `?` tells it from a cost. Cells of two columns show no costs.
    match number.len() {
        digits if digits < width && !color => format!("?{number}"),
        digits if digits <= width && (color || width == 2) => number,
        _ => "?".into(),
    }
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

pub(super) fn is_road(tile: char) -> bool {
    matches!(tile, '.' | 'S' | 'G' | ' ')
}

pub(super) fn ground(tile: char) -> Color {
    match tile {
        '~' => palette::MUD,
        '^' => palette::HILL,
        _ if is_road(tile) => palette::FLOOR,
        _ => palette::WATER,
    }
}

pub(super) fn terrain(tile: char) -> Style {
    let (ground, strength) = (ground(tile), if is_road(tile) { 0.3 } else { 0.6 });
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
