//! Lays out a failure's panels, side by side as far as they fit.

use crate::layout::{Layout, columns, visible};
use grading::{Panel, Tone};

const INDENT: usize = 6;
const GAP: usize = 4;

type Row = Vec<(String, Tone)>;

pub fn draw(panels: &[Panel], layout: &Layout) -> String {
    let mut bands: Vec<Vec<Vec<Row>>> = Vec::new();
    let mut used = 0;
    for panel in panels {
        let title = vec![(panel.title.clone(), Tone::Dim)];
        let rows = Vec::from_iter([&title].into_iter().chain(&panel.rows).map(made_visible));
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
    Vec::from_iter(bands.iter().map(|band| draw_band(band, layout))).join("\n")
}

fn draw_band(band: &[Vec<Row>], layout: &Layout) -> String {
    let height = band.iter().map(Vec::len).max().unwrap_or(0);
    let mut text = String::new();
    for index in 0..height {
        let mut line = " ".repeat(INDENT);
        for rows in band {
            let row = rows.get(index).map_or(&[][..], Vec::as_slice);
            line.extend(row.iter().map(|(text, tone)| layout.paint(text, *tone)));
            line += &" ".repeat(width(rows) - row_width(row) + GAP);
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
