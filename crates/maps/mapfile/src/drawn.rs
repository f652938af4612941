//! The families that are a plain picture, one character for each cell. They differ in what a space
//! at the edge means.

use crate::builder::MapBuilder;
use crate::legend::Legend;
use crate::text::{Line, trim};
use crate::{Error, Family, MAX_SIDE};

pub(crate) fn read<'a>(lines: &[Line], legend: Legend<'a>) -> Result<MapBuilder<'a>, Error> {
    let family = legend.family;
    let mut builder = MapBuilder::new(legend);
    let inked = trim(lines, |line| line.is_blank());
    match family {
        Family::Star | Family::Cs50 => {
            let boxed = width_of_box(inked);
            let widest = inked.iter().map(|line| line.text.len()).max();
            let width = boxed.or(widest).unwrap_or(0);
            if boxed.is_some() && boxed != widest {
                let note = "Spaces to the right of the outer wall are left out.";
                builder.notes.push(note.into());
            }
            if inked.len() > 2 && width > 4 && every_second_column_is_blank(inked) {
                let note = "Every second column is blank, and is read as floor. \
                            If the spaces only split the tiles, remove them.";
                builder.notes.push(note.into());
            }
            let rows = rows_where_space_is_floor(lines, width, &mut builder.notes);
            // A row past the limit is refused on its own line, not on one padded to match it.
            let padded = if family == Family::Cs50 { width } else { 0 }.min(MAX_SIDE);
            for line in rows {
                let row = line.text.get(..width).unwrap_or(line.text);
                builder.push_row(line.number, &format!("{row:padded$}"))?;
            }
        }
        _ => {
            let walled_in = family == Family::Pacman && inked.iter().all(has_side_walls);
            for line in inked {
                let row = match family {
                    Family::Pacman if walled_in => line.text.trim(),
                    Family::Pacman => line.text,
                    _ => line.text.trim_end(),
                };
                builder.push_row(line.number, row)?;
            }
        }
    }
    Ok(builder)
}

/// The map's width, if unbroken wall runs along its top, its right side and its bottom.
fn width_of_box(lines: &[Line]) -> Option<usize> {
    let [top, _, .., bottom] = lines else {
        return None;
    };
    let (top, bottom) = (top.text.trim_end(), bottom.text.trim_end());
    let wall = top
        .chars()
        .next()
        .filter(|tile| ['*', '#'].contains(tile))?;
    let ends_in_wall = |line: &Line| {
        let row = line.text.trim_end();
        row.len() == top.len() && row.ends_with(wall)
    };
    let solid = top.len() > 1 && top == bottom && top.trim_start_matches(wall).is_empty();
    (solid && lines.iter().all(ends_in_wall)).then_some(top.len())
}

/// Spaces beyond such walls are outside the layout. Where a side is open, they are floor.
fn has_side_walls(line: &Line) -> bool {
    let row = line.text.trim();
    row.is_empty() || (row.starts_with('%') && row.ends_with('%'))
}

/// Whether the spaces might be there only to split the tiles.
pub(crate) fn every_second_column_is_blank(lines: &[Line]) -> bool {
    let mut inked = lines.iter().flat_map(|line| {
        let columns = line.text.chars().take(2 * MAX_SIDE).enumerate();
        columns.filter_map(|(col, tile)| (tile != ' ').then_some(col))
    });
    let Some(first) = inked.next() else {
        return false;
    };
    inked.all(|col| col % 2 == first % 2)
}

/// Above and below the map, a line of spaces is a row of floor if it is as wide as the map.
pub(crate) fn rows_where_space_is_floor<'a, 'b>(
    lines: &'b [Line<'a>],
    width: usize,
    notes: &mut Vec<String>,
) -> &'b [Line<'a>] {
    let rows = trim(lines, |line| line.is_blank() && line.text.len() != width);
    let first = rows.first().map_or(0, |line| line.number);
    let skipped = |line: &&Line| !(first..first + rows.len()).contains(&line.number);
    if let Some(line) = lines.iter().filter(skipped).find(|l| !l.text.is_empty()) {
        notes.push(format!(
            "Line {} is left out: it is blank, and a row of floor would be {width} spaces.",
            line.number
        ));
    }
    rows
}
