//! The maps of the Moving AI benchmarks: four lines of header, then the rows.

use crate::builder::MapBuilder;
use crate::error::{quoted, size_limit};
use crate::legend::Legend;
use crate::text::{Line, trim};
use crate::{Error, MAX_SIDE};

pub(crate) fn read<'a>(lines: &[Line], legend: Legend<'a>) -> Result<MapBuilder<'a>, Error> {
    let lines = trim(lines, |line| line.is_blank());
    let last_line = lines.last().map_or(1, |line| line.number);
    let Some(([kind, one_side, other_side, opening], rows)) = lines.split_first_chunk() else {
        let cause = "the file ends inside its header, which is: type, height, width, map";
        return Err(Error::at(last_line, cause));
    };
    value(kind, "type")?;
    let (height, width) = match value(one_side, "width") {
        Ok(_) => (other_side, one_side),
        Err(_) => (one_side, other_side),
    };
    let size = (side(height, "height")?, side(width, "width")?);
    value(opening, "map")?;

    let names_water = legend.options.names('W');
    let mut builder = MapBuilder::new(legend);
    for line in rows {
        builder.push_row(line.number, line.text.trim_end())?;
    }
    builder.expect_size(size.0, size.1, one_side.number)?;
    if !names_water && rows.iter().any(|line| line.text.contains('W')) {
        let note = "Water cannot be entered from land, so it is a wall. --price W=N opens it.";
        builder.notes.push(note.into());
    }
    Ok(builder)
}

pub(crate) fn is_header(line: &Line) -> bool {
    let key = line.text.split_whitespace().next();
    matches!(key, Some("type" | "height" | "width")) || line.text.trim() == "map"
}

/// What follows `key` on a line of the header.
fn value<'a>(line: &Line<'a>, key: &str) -> Result<&'a str, Error> {
    let text = line.text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    if word != key {
        let cause = format!("a Moving AI header has {key:?} here, not {}", quoted(text));
        return Err(Error::at(line.number, cause));
    }
    Ok(rest.trim())
}

fn side(line: &Line, key: &str) -> Result<usize, Error> {
    let text = value(line, key)?;
    let cause = match text.parse() {
        Ok(side @ 1..=MAX_SIDE) => return Ok(side),
        Ok(0) | Err(_) => format!("the {key} is {}, not a number from 1 up", quoted(text)),
        Ok(side) => format!("a {key} of {side} is too large; {}", size_limit()),
    };
    Err(Error::at(line.number, cause))
}
