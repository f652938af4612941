//! The key to a map's symbols and colours.

use super::tile;
use crate::film::Mark;
use crate::layout::flow;
use crate::palette::{self, Color};
use crate::timeline::Timeline;
use crate::window::Window;
use terminal::{Line, Style};

/// A line for the marks that the film uses, and one for its terrain if that has prices.
pub fn legend(timeline: &Timeline, window: &Window) -> Vec<Line> {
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
        marks.push(legend_item("? ", palette::WAITING, "frontier"));
    }
    if timeline.uses(Mark::Trail) {
        marks.push(legend_item("* ", palette::TRAIL, "open call"));
    }
    match film.heat {
        _ if timeline.grouped => {}
        Some(_) if window.color => marks.push(heat_scale()),
        Some(_) => {}
        None if timeline.uses(Mark::Reached) => {
            marks.push(legend_item(
                if window.color { "← " } else { "+ " },
                palette::REACHED,
                "reached",
            ));
        }
        None => {}
    }
    if timeline.uses(Mark::Path) {
        let name = if film.heat.is_some() { "route" } else { "path" };
        marks.push(legend_item("o ", tile::path_color(film), name));
    }
    let mut lines = flow(&marks, window.cols);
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
        lines.extend(flow(&terrain.collect::<Vec<_>>(), window.cols));
    }
    lines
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

fn heat_scale() -> Line {
    let mut line = Line::new().muted("low ");
    for fifth in 0..5 {
        line.push(
            " ",
            Style::on(palette::LIGHT, palette::heat(fifth as f32 / 4.0)),
        );
    }
    line.muted(" high")
}
