//! The key to a map's symbols and colours.

use super::cell_text::CellText;
use super::tile;
use crate::film::{Mark, Rule};
use crate::layout::flow;
use crate::palette::{self, Color};
use crate::timeline::Timeline;
use crate::window::{PAGE_WIDTH, Window};
use terminal::{Line, Style};

/// A line for the marks that the film uses, and one for its terrain if that has prices. In a short
/// window they share a line if they can.
pub fn legend(timeline: &Timeline, window: &Window) -> Vec<Line> {
    legend_for(timeline, CellText::suiting(timeline), window)
}

pub fn legend_for(timeline: &Timeline, cells: CellText, window: &Window) -> Vec<Line> {
    let film = &timeline.film;
    let mut marks = Vec::new();
    if !film.starts.is_empty() {
        marks.push(legend_item("S ", palette::START, "start"));
    }
    if film.goal.is_some() {
        marks.push(legend_item("G ", palette::GOAL, "goal"));
    }
    if timeline.uses(Mark::Waiting) || timeline.uses(Mark::Trail) {
        marks.push(legend_item("@ ", palette::CURRENT, "current"));
    }
    if timeline.uses(Mark::Waiting) {
        marks.push(waiting(timeline, window));
    }
    if timeline.uses(Mark::Trail) {
        marks.push(legend_item("* ", palette::TRAIL, "open call"));
    }
    if timeline.uses(Mark::Reached) && !timeline.grouped {
        marks.push(finished(timeline, cells, window));
    }
    if timeline.uses(Mark::Path) {
        let name = if film.heat.is_some() { "route" } else { "path" };
        marks.push(legend_item("o ", tile::path_color(film), name));
    }
    let width = window.cols.min(window.page.max(PAGE_WIDTH));
    let mut lines = flow(&marks, width);
    if film
        .prices
        .iter()
        .any(|&(tile, price)| price != 1 || !matches!(tile, '.' | 'S' | 'G'))
    {
        let terrain = film
            .prices
            .iter()
            .filter(|(tile, _)| !matches!(tile, 'S' | 'G'));
        let terrain = terrain
            .map(|&(tile, price)| sample(tile).muted(&format!(" {} {price}", tile_name(tile))));
        lines.extend(flow(&terrain.collect::<Vec<_>>(), width));
    }
    if window.short {
        flow(&lines, width)
    } else {
        lines
    }
}

fn waiting(timeline: &Timeline, window: &Window) -> Line {
    if !timeline.has_priorities() {
        return legend_item("? ", palette::WAITING, "waiting");
    }
    let number = match timeline.film.rule {
        _ if timeline.film.has_estimates() => "f",
        Some(Rule::Lowest) => "priority",
        _ => "cost",
    };
    let rounded = if timeline.has_fractions {
        " rounded"
    } else {
        ""
    };
    let meaning = format!("waiting, with its {number}{rounded}");
    legend_item(
        if window.color { "9 " } else { "?9" },
        palette::WAITING,
        &meaning,
    )
}

/// The key to [`Mark::Reached`], which means what the kind of film makes it mean.
fn finished(timeline: &Timeline, cells: CellText, window: &Window) -> Line {
    let film = &timeline.film;
    let is_numbered = cells == CellText::Numbers && film.heat.is_some();
    let meaning = match film.rule {
        Some(_) if is_numbered && film.has_estimates() => "taken, with its g",
        Some(_) => "taken",
        None if timeline.uses(Mark::Trail) => "returned",
        None if film.heat.is_none() => "seen",
        None => "reached",
    };
    let symbol = match window.color {
        true if film.heat.is_some() => return heat_scale(meaning),
        true => "← ",
        false if is_numbered => "7 ",
        false => "+ ",
    };
    legend_item(symbol, palette::REACHED, meaning)
}

/// A tile, as a key shows it.
pub fn sample(tile: char) -> Line {
    match tile {
        '#' => Line::new().styled("# ", Style::on(palette::LIGHT, palette::WALL)),
        _ => Line::new().styled(&format!("{tile} "), tile::terrain(tile)),
    }
}

pub fn tile_name(tile: char) -> &'static str {
    match tile {
        '#' => "wall",
        '.' => "road",
        '~' => "mud",
        '^' => "hill",
        'W' => "water",
        _ => "terrain",
    }
}

fn legend_item(symbol: &str, tile: Color, meaning: &str) -> Line {
    Line::new()
        .styled(symbol, Style::on(palette::text_on(tile), tile))
        .muted(&format!(" {meaning}"))
}

fn heat_scale(meaning: &str) -> Line {
    let mut line = Line::new().muted(&format!("{meaning}: low "));
    for fifth in 0..5 {
        line.push(
            " ",
            Style::on(palette::LIGHT, palette::heat(fifth as f32 / 4.0)),
        );
    }
    line.muted(" high")
}
