//! A map scaled down to fit: each dot stands for a square block of cells, two dots to a character.

use super::tile;
use crate::cell_map::CellMap;
use crate::palette::{self, Color};
use crate::scaled_map::{Block, ScaledMap};
use crate::timeline::Frame;
use crate::window::Window;
use maze::Cell;
use terminal::{Glyph, Line, Style};

#[derive(Clone, Copy)]
struct Dot {
    color: Color,
    symbol: char,
}

/// Without colour, a character shows whichever of its two dots comes later here.
const PRECEDENCE: &str = ".#+*?o@SG";

fn dots(map: &ScaledMap, frame: &Frame) -> CellMap<Dot> {
    let wall = Dot {
        color: palette::WALL,
        symbol: '#',
    };
    let mut dots = CellMap::new(map.blocks.rows, map.blocks.cols, wall);
    for place in map.blocks.cells() {
        let Some(Block {
            sample: Some(cell),
            tile,
            wall_share,
        }) = map.blocks.get(place)
        else {
            continue;
        };
        let (style, symbol) = match frame.aged_paint(cell) {
            Some((paint, age)) => (
                tile::marked(frame, &paint, age),
                tile::symbol(&paint, false),
            ),
            None => (
                tile::terrain(tile),
                if wall_share < 0.5 { '.' } else { '#' },
            ),
        };
        let mut ground = style.bg.unwrap_or(palette::FLOOR);
        if !tile::is_road(tile) {
            ground = ground.mixed(tile::ground(tile), 0.49);
        }
        let color = ground.mixed(palette::WALL, wall_share * 0.49);
        dots.set(place, Dot { color, symbol });
    }
    // The samples would miss a thin frontier or path, so those are drawn on top.
    let mut overlay = |cell: Cell, symbol: char, color: Color| {
        dots.set(
            (cell.0 / map.scale, cell.1 / map.scale),
            Dot { color, symbol },
        );
    };
    let is_searching = frame.film().rule.is_some() && frame.counts.path == 0;
    if is_searching && frame.counts.waiting <= MOST_OVERLAID {
        for entry in frame.frontier() {
            overlay(entry.cell, '?', palette::WAITING);
        }
    }
    let path = frame.path();
    for &cell in path.iter().step_by(path.len() / MOST_OVERLAID + 1) {
        overlay(cell, 'o', tile::path_color(frame.film()));
    }
    if let Some(cell) = frame.current() {
        overlay(cell, '@', palette::CURRENT);
    }
    for &cell in &frame.film().starts {
        overlay(cell, 'S', palette::START);
    }
    if let Some(cell) = frame.film().goal {
        overlay(cell, 'G', palette::GOAL);
    }
    dots
}

/// A frontier or a path with more cells than this is thick enough for the samples to find.
const MOST_OVERLAID: usize = 10_000;

pub(super) fn draw(frame: &Frame, window: &Window) -> Vec<Line> {
    let tiles = &frame.timeline.tiles;
    let down = (tiles.rows as usize).div_ceil(2 * window.rows.max(1));
    let across = (tiles.cols as usize).div_ceil(window.cols.max(1));
    let scale = down.max(across).max(1) as i32;
    let mut cached = frame.timeline.scaled.borrow_mut();
    cached.take_if(|map| map.scale != scale);
    let dots = dots(
        cached.get_or_insert_with(|| ScaledMap::new(tiles, scale)),
        frame,
    );
    let mut lines = Vec::new();
    for row in (0..dots.rows).step_by(2) {
        let mut line = Line::new();
        for col in 0..dots.cols {
            let Some(upper) = dots.get((row, col)) else {
                continue;
            };
            let lower = dots.get((row + 1, col));
            let rank = |dot: Dot| PRECEDENCE.find(dot.symbol).unwrap_or(2);
            let symbol = match lower {
                _ if window.color => '▀',
                Some(lower) if rank(lower) > rank(upper) => lower.symbol,
                _ => upper.symbol,
            };
            let style = Style {
                bg: lower.map(|dot| dot.color),
                ..Style::colored(upper.color)
            };
            line.glyphs
                .push(Glyph::new(symbol, style, Some((row * scale, col * scale))));
        }
        lines.push(line);
    }
    lines
}
