//! Arranges lines into the shapes that views share: columns, bars and tables.

use maze::Cell;
use terminal::color::Color;
use terminal::{Line, Style, columns, widest};

/// Two blocks of lines side by side, `gap` columns apart.
pub fn beside(left: &[Line], right: &[Line], gap: usize) -> Vec<Line> {
    let width = widest(left) + gap;
    let row = |block: &[Line], index: usize| block.get(index).cloned().unwrap_or_default();
    (0..left.len().max(right.len()))
        .map(|index| row(left, index).fitted(width).then(&row(right, index)))
        .collect()
}

/// A bar of `width` columns, filled to `share` (0 to 1).
pub fn bar(share: f64, width: usize, color: Color) -> Line {
    let filled = ((share * width as f64).round() as usize).min(width);
    Line::new()
        .colored(&"█".repeat(filled), color)
        .muted(&"·".repeat(width - filled))
}

/// A table with a ruled header. The first column is aligned left, and the others right.
pub fn table(header: &[&str], rows: &[Vec<String>]) -> Vec<Line> {
    let header: Vec<String> = header.iter().map(|name| name.to_string()).collect();
    let mut widths = vec![0; header.len()];
    for row in rows.iter().chain([&header]) {
        for (width, text) in widths.iter_mut().zip(row) {
            *width = columns(text).max(*width);
        }
    }
    let draw = |row: &[String], first: Style, others: Style| {
        let mut line = Line::new();
        for (column, (text, &width)) in row.iter().zip(&widths).enumerate() {
            let padding = " ".repeat(width - columns(text));
            match column {
                0 => line.push(&format!("{text}{padding}"), first),
                _ => line.push(&format!("   {padding}{text}"), others),
            }
        }
        line
    };
    let top = draw(&header, Style::MUTED, Style::MUTED);
    let rule = Line::new().muted(&"─".repeat(top.width()));
    let body = rows.iter().map(|row| draw(row, Style::BOLD, Style::PLAIN));
    [top, rule].into_iter().chain(body).collect()
}

/// Items set side by side, on as many lines of `width` as they need. None is broken.
pub fn flow(items: &[Line], width: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.width() + 2 + item.width() <= width => {
                *line = std::mem::take(line).plain("  ").then(item);
            }
            _ => lines.push(item.clone()),
        }
    }
    lines
}

/// A cell as captions write it: `(8,1)`.
pub fn coordinates((row, col): Cell) -> String {
    format!("({row},{col})")
}

/// The arrow that points from one cell towards another.
pub fn arrow(cell: Cell, towards: Cell) -> char {
    const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', '+', '→'], ['↙', '↓', '↘']];
    let side = |to: i32, at: i32| (to.cmp(&at) as i32 + 1) as usize;
    ARROWS[side(towards.0, cell.0)][side(towards.1, cell.1)]
}
