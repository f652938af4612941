//! The rows and columns of a map that a picture shows.

use checker::{Panel, Tone};
use maze::{Cell, Grid};
use std::ops::Range;

pub struct Part {
    pub rows: Range<i32>,
    pub cols: Range<i32>,
}

impl Part {
    pub fn whole(grid: &Grid) -> Part {
        Part {
            rows: 0..grid.rows(),
            cols: 0..grid.cols(),
        }
    }

    /// At most so many rows and columns, with `centre` as near their middle as the edges allow.
    pub fn around(grid: &Grid, centre: Cell, (rows, cols): (i32, i32)) -> Part {
        let span = |centre: i32, most: i32, length: i32| {
            let start = centre.saturating_sub(most / 2);
            let start = start.clamp(0, (length - most).max(0));
            start..length.min(start + most)
        };
        Part {
            rows: span(centre.0, rows, grid.rows()),
            cols: span(centre.1, cols, grid.cols()),
        }
    }
}

/// The line above the panels that show a part of this map.
pub fn heading(grid: &Grid, centre: Cell) -> Panel {
    let counted = |count: i32, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let (rows, cols) = (counted(grid.rows(), "row"), counted(grid.cols(), "column"));
    let words = format!("The map has {rows} and {cols}. This is the part around {centre:?}.");
    Panel {
        title: String::new(),
        rows: vec![vec![(words, Tone::Plain)]],
    }
}
