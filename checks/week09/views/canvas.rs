//! A rectangle of glyphs that can be written on anywhere. What falls outside it is dropped.

use maze::Cell;
use visualizer::{Line, Style};

pub struct Canvas {
    pub lines: Vec<Line>,
}

impl Canvas {
    pub fn new(rows: i32, cols: i32) -> Canvas {
        let lines = vec![Line::new().fitted(cols as usize); rows as usize];
        Canvas { lines }
    }

    pub fn put(&mut self, (row, col): Cell, text: &str, style: Style) {
        self.put_line((row, col), &Line::new().styled(text, style));
    }

    /// Writes text with its middle at a cell.
    pub fn centre(&mut self, (row, col): Cell, text: &str, style: Style) {
        self.put((row, col - text.chars().count() as i32 / 2), text, style);
    }

    /// Text with no background of its own keeps the one that was there.
    pub fn put_line(&mut self, (row, col): Cell, line: &Line) {
        let Some(target) = self.lines.get_mut(row as usize) else {
            return;
        };
        for (col, glyph) in (col..).zip(&line.glyphs) {
            if let Some(old) = target.glyphs.get_mut(col as usize) {
                let bg = glyph.style.bg.or(old.style.bg);
                *old = *glyph;
                old.style.bg = bg;
            }
        }
    }
}

/// Every cell of a track through these corners, which share rows and columns in turn, with its
/// piece as a single line and as a double one. The last piece is an arrow.
pub fn track(corners: &[Cell]) -> Vec<(Cell, [char; 2])> {
    let mut cells: Vec<_> = corners.iter().take(1).copied().collect();
    for leg in corners.windows(2) {
        let (down, across) = (leg[1].0 - leg[0].0, leg[1].1 - leg[0].1);
        let along = |count| {
            (
                leg[0].0 + down.signum() * count,
                leg[0].1 + across.signum() * count,
            )
        };
        cells.extend((1..=down.abs() + across.abs()).map(along));
    }
    let piece = |(index, &(row, col)): (usize, &Cell)| {
        let ends = [cells.get(index.wrapping_sub(1)), cells.get(index + 1)];
        let around = [
            (row - 1, col),
            (row + 1, col),
            (row, col - 1),
            (row, col + 1),
        ];
        let sides = around.map(|cell| ends.contains(&Some(&cell)));
        let symbols = match sides {
            _ if ends[1].is_none() => {
                [['▼', '▲', '▶', '◀'][sides.iter().position(|&it| it).unwrap_or(0)]; 2]
            }
            [true, _, true, _] => ['╯', '╝'],
            [true, _, _, true] => ['╰', '╚'],
            [_, true, true, _] => ['╮', '╗'],
            [_, true, _, true] => ['╭', '╔'],
            [false, false, ..] => ['─', '═'],
            _ => ['│', '║'],
        };
        ((row, col), symbols)
    };
    cells.iter().enumerate().map(piece).collect()
}
