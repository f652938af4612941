//! A map scaled down to fit: each dot stands for a square block of cells, two dots to a character.

use super::tile;
use crate::line::{Glyph, Line, Style};
use crate::palette::{self, Color};
use crate::table::Table;
use crate::timeline::Frame;
use crate::view::Window;
use maze::Cell;

/// What does not change from step to step, kept so that a frame costs one look-up a dot.
pub struct Overview {
    scale: i32,
    blocks: Table<Block>,
}

#[derive(Clone, Copy)]
struct Block {
    /// The open cell nearest the middle, which speaks for the block.
    sample: Option<Cell>,
    wall_share: f32,
}

#[derive(Clone, Copy)]
struct Dot {
    color: Color,
    symbol: char,
}

/// Without colour, a character shows whichever of its two dots comes later here.
const PRECEDENCE: &str = ".#+*?o@SG";

impl Overview {
    fn new(tiles: &Table<char>, scale: i32) -> Overview {
        let count = |size: i32| (size + scale - 1) / scale;
        let empty = Block {
            sample: None,
            wall_share: 1.0,
        };
        let mut blocks = Table::new(count(tiles.rows), count(tiles.cols), empty);
        for (row, col) in blocks.cells() {
            let (mut block, mut nearest) = (empty, i32::MAX);
            let (mut cells, mut walls) = (0, 0);
            for offset in 0..scale * scale {
                let (down, across) = (offset / scale, offset % scale);
                let cell = (row * scale + down, col * scale + across);
                let Some(tile) = tiles.get(cell) else {
                    continue;
                };
                let distance = (down - scale / 2).abs() + (across - scale / 2).abs();
                cells += 1;
                if tile == '#' {
                    walls += 1;
                } else if distance < nearest {
                    (block.sample, nearest) = (Some(cell), distance);
                }
            }
            block.wall_share = walls as f32 / cells as f32;
            blocks.set((row, col), block);
        }
        Overview { scale, blocks }
    }

    fn dots(&self, frame: &Frame) -> Table<Dot> {
        let wall = Dot {
            color: palette::WALL,
            symbol: '#',
        };
        let mut dots = Table::new(self.blocks.rows, self.blocks.cols, wall);
        for place in self.blocks.cells() {
            let Some(Block {
                sample: Some(cell),
                wall_share,
            }) = self.blocks.get(place)
            else {
                continue;
            };
            let (style, symbol) = match frame.aged_paint(cell) {
                Some((paint, age)) => (
                    tile::marked(frame, &paint, age),
                    tile::symbol(&paint, false),
                ),
                None => {
                    let tile = frame.timeline.tiles.get(cell).unwrap_or('.');
                    (
                        tile::terrain(tile),
                        if wall_share < 0.5 { '.' } else { '#' },
                    )
                }
            };
            let ground = style.bg.unwrap_or(palette::FLOOR);
            let color = ground.mixed(palette::WALL, wall_share * 0.49);
            dots.set(place, Dot { color, symbol });
        }
        // Thin things would slip between the samples, so they are laid on top.
        let mut lay = |cell: Cell, symbol: char, color: Color| {
            dots.set(
                (cell.0 / self.scale, cell.1 / self.scale),
                Dot { color, symbol },
            );
        };
        let is_searching = frame.film().rule.is_some() && frame.counts.path == 0;
        if is_searching && frame.counts.waiting <= MOST_LAID {
            for entry in frame.frontier() {
                lay(entry.cell, '?', palette::WAITING);
            }
        }
        let path = frame.path();
        for &cell in path.iter().step_by(path.len() / MOST_LAID + 1) {
            lay(cell, 'o', tile::path_color(frame.film()));
        }
        if let Some(cell) = frame.current() {
            lay(cell, '@', palette::CURRENT);
        }
        for &cell in &frame.film().starts {
            lay(cell, 'S', palette::START);
        }
        if let Some(cell) = frame.film().goal {
            lay(cell, 'G', palette::GOAL);
        }
        dots
    }
}

/// A frontier or a path with more cells than this is thick enough for the samples to find.
const MOST_LAID: usize = 10_000;

pub(super) fn draw(frame: &Frame, window: &Window) -> Vec<Line> {
    let tiles = &frame.timeline.tiles;
    let down = (tiles.rows as usize).div_ceil(2 * window.rows.max(1));
    let across = (tiles.cols as usize).div_ceil(window.cols.max(1));
    let scale = down.max(across).max(1) as i32;
    let mut kept = frame.timeline.overview.borrow_mut();
    kept.take_if(|overview| overview.scale != scale);
    let dots = kept
        .get_or_insert_with(|| Overview::new(tiles, scale))
        .dots(frame);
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
                ..Style::ink(upper.color)
            };
            line.glyphs.push(Glyph {
                symbol,
                style,
                cell: Some((row * scale, col * scale)),
            });
        }
        lines.push(line);
    }
    lines
}
