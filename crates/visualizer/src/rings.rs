//! Films in which cells appear in order of a number: a distance, a price or a minute.

use crate::failure::Failure;
use crate::film::{Film, Mark, Paint};
use crate::search::is_open;
use maze::{Cell, Grid};

/// With more different numbers than this, a step covers several of them.
const MOST_STEPS: usize = 400;

/// A cell that is reached, with its number.
pub fn numbered(cell: Cell, number: u32) -> Paint {
    Paint {
        number: Some(number),
        ..Paint::new(cell, Mark::Reached)
    }
}

/// Fails unless every cell that the student's function `name` gave is open.
pub fn check_open(name: &str, grid: &Grid, paints: &[Paint]) -> Result<(), Failure> {
    match paints
        .iter()
        .map(|paint| paint.cell)
        .filter(|&cell| !is_open(grid, cell))
        .min()
    {
        Some(cell) => Err(Failure::at(name, "listed", cell, "is not an open cell")),
        None => Ok(()),
    }
}

/// Adds a step for each number in turn. `caption` is given the number, and how many cells are new.
/// Unless the cells are in groups, they are coloured by number.
pub fn add_rings(film: &mut Film, mut paints: Vec<Paint>, caption: &dyn Fn(u32, usize) -> String) {
    let number = |paint: &Paint| paint.number.unwrap_or(0);
    let key = |paint: &Paint| {
        (number(paint) as u64) << 32 | (paint.cell.0 as u64) << 16 | paint.cell.1 as u64
    };
    // A map has no order of its own, and a film must be the same on every run.
    paints.sort_by_cached_key(key);
    if paints.iter().all(|paint| paint.group.is_none()) {
        film.heat = paints.last().map(number);
    }
    let rings: Vec<_> = paints.chunk_by(|a, b| number(a) == number(b)).collect();
    for rings in rings.chunks(rings.len().div_ceil(MOST_STEPS).max(1)) {
        let paints = rings.concat();
        paints.iter().for_each(|&paint| film.paint(paint));
        film.end_step(None, caption(paints.last().map_or(0, number), paints.len()));
    }
}
