//! A first line that gives the map's size: rows and columns in either order, or a square's side.

use crate::builder::MapBuilder;
use crate::error::Fault;
use crate::fields::{self, Fields};
use crate::text::{Line, below};
use crate::{Error, Family, Map, Options, digits, recognise};

/// Reads a map with or without one. An error has no advice on flags yet.
pub(crate) fn read_map(lines: &[Line], options: &Options) -> Result<Map, Error> {
    read_rows(lines, options)?.finish()
}

fn read_rows<'a>(lines: &[Line], options: &'a Options) -> Result<MapBuilder<'a>, Error> {
    let whole = recognise::read(lines, options);
    let table = fields::table(lines);
    let [first, second, ..] = table else {
        return whole;
    };
    let is_read = (whole.as_ref()).is_ok_and(|builder| builder.legend.family != Family::Other);
    let Some(stated) = size(first).filter(|_| !is_read) else {
        return whole;
    };
    let sized = below_size(below(lines, first.number), stated, first.number, options);
    // In a map of digits the line may as well be a row, or the start of the longer header.
    let is_tile = |found: char| "01".contains(found) || options.names(found);
    let in_row = |found: char| is_tile(found) || Fields::is_punctuation(found);
    let tiles_in = |line: &Line| Fields::of(line).values.concat().len();
    let may_be_row = (first.text.chars().all(in_row) || tiles_in(first) == tiles_in(second))
        && second.text.contains(is_tile);
    let has_only_strays = matches!(
        sized.as_ref().map_err(Error::fault),
        Err(Some(Fault::Strays(_)))
    );
    if sized.is_err() && !has_only_strays && (may_be_row || digits::header(table).is_some()) {
        return whole;
    }
    sized
}

/// Reads the rows under a size line, and holds them to it.
fn below_size<'a>(
    rows: &[Line],
    (one, other): (usize, usize),
    line: usize,
    options: &'a Options,
) -> Result<MapBuilder<'a>, Error> {
    let mut reading = recognise::read(rows, options);
    let (rows, cols) = match reading.as_ref().map_err(Error::fault) {
        Ok(builder) => builder.size(),
        Err(Some(Fault::Strays(strays))) => strays.size,
        Err(_) => return reading,
    };
    if ![(rows, cols), (cols, rows)].contains(&(one, other)) {
        let cause = format!(
            "the size line says {one} by {other}, but the map is {rows} by {cols}; \
             if no part of the map is missing, remove the line"
        );
        return Err(Error::at(line, cause).with_fault(Some(Fault::WrongSize(line))));
    }
    if let Ok(builder) = &mut reading
        && builder.legend.family == Family::Ours
    {
        builder.legend.family = Family::Other;
    }
    reading
}

pub(crate) fn size(line: &Line) -> Option<(usize, usize)> {
    let side = |text: &str| text.parse().ok().filter(|_| !text.starts_with(['0', '+']));
    let values = Fields::of(line).values;
    let (one, other) = match values[..] {
        [both] => both.split_once(['x', 'X', '×']).unwrap_or((both, both)),
        [one, other] | [one, "x" | "X" | "×", other] => (one, other),
        _ => return None,
    };
    side(one).zip(side(other))
}
