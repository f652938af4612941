//! Lays out a failure's panels, side by side as far as they fit.

use crate::layout::Layout;
use grading::{Panel, Tone};
use terminal::{columns, visible};

const INDENT: usize = 6;
const GAP: usize = 4;

type Row = Vec<(String, Tone)>;

/// A first panel of one row and no title is a heading, which stands above the others.
pub fn draw(panels: &[Panel], layout: &Layout) -> String {
    match panels {
        [Panel { title, rows }, others @ ..] if title.is_empty() && rows.len() == 1 => {
            let words: String = rows[0].iter().map(|(text, _)| text.as_str()).collect();
            layout.prose(&words, Tone::Dim) + &in_bands(others, layout)
        }
        _ => in_bands(panels, layout),
    }
}

fn in_bands(panels: &[Panel], layout: &Layout) -> String {
    let mut bands: Vec<Vec<Vec<Row>>> = Vec::new();
    let mut used = 0;
    for panel in panels {
        let rows = rows_of(panel);
        match bands.last_mut() {
            Some(band) if used + width(&rows) <= layout.width => {
                used += width(&rows) + GAP;
                band.push(rows);
            }
            _ => {
                used = INDENT + width(&rows) + GAP;
                bands.push(vec![rows]);
            }
        }
    }
    bands
        .iter()
        .map(|band| draw_band(band, (INDENT, GAP), layout))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Those of the first panels that fit side by side, packed closely.
pub fn picture_row(panels: &[Panel], layout: &Layout) -> String {
    const CLOSE: usize = 2;
    let mut used = 0;
    let fitting = panels.iter().map(rows_of).take_while(|rows| {
        used += CLOSE + width(rows);
        used <= layout.width
    });
    draw_band(&fitting.collect::<Vec<_>>(), (CLOSE, CLOSE), layout)
}

fn rows_of(panel: &Panel) -> Vec<Row> {
    let title = vec![(panel.title.clone(), Tone::Dim)];
    [&title]
        .into_iter()
        .chain(&panel.rows)
        .map(made_visible)
        .collect()
}

fn draw_band(band: &[Vec<Row>], (indent, gap): (usize, usize), layout: &Layout) -> String {
    let height = band.iter().map(Vec::len).max().unwrap_or(0);
    let mut text = String::new();
    for index in 0..height {
        let mut line = " ".repeat(indent);
        for rows in band {
            let row = rows.get(index).map_or(&[][..], Vec::as_slice);
            line.extend(row.iter().map(|(text, tone)| layout.paint(text, *tone)));
            line += &" ".repeat(width(rows) - row_width(row) + gap);
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

fn made_visible(row: &Row) -> Row {
    let show = |text: &str| visible(text).replace('\n', "\\n");
    row.iter().map(|(text, tone)| (show(text), *tone)).collect()
}

fn row_width(row: &[(String, Tone)]) -> usize {
    row.iter().map(|(text, _)| columns(text)).sum()
}

fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row_width(row)).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_stands_above_the_panels() {
        let panels = [("", "A part."), ("map", "S G")].map(|(title, row)| Panel {
            title: title.to_string(),
            rows: vec![vec![(row.to_string(), Tone::Plain)]],
        });
        let drawn = draw(&panels, &Layout::plain());
        assert_eq!(drawn, "  A part.\n      map\n      S G\n");
    }

    #[test]
    fn panels_stand_side_by_side_until_the_width_runs_out() {
        let panels = ["one", "two"].map(|title| Panel {
            title: title.to_string(),
            rows: vec![vec![("迷路迷".to_string(), Tone::Plain)]],
        });
        let drawn = |width| {
            draw(
                &panels,
                &Layout {
                    width,
                    ..Layout::plain()
                },
            )
        };
        assert_eq!(drawn(22), "      one       two\n      迷路迷    迷路迷\n");
        assert_eq!(
            drawn(21),
            "      one\n      迷路迷\n\n      two\n      迷路迷\n"
        );
    }
}
