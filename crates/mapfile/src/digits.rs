//! Maps of 0 and 1: packed, split by spaces, or saved by a spreadsheet, with or without a header.

use crate::builder::{End, MapBuilder};
use crate::error::{quoted, size_limit};
use crate::text::{Line, trim};
use crate::{Error, Family, MAX_SIDE, Options};

/// In the order in which they are looked for. Without any, spaces split a line.
const SEPARATORS: [char; 3] = [';', ',', '\t'];

pub(crate) fn read<'a>(lines: &[Line], options: &'a Options) -> Result<MapBuilder<'a>, Error> {
    let mut builder = MapBuilder::new(Family::Digits, options);
    // Excel may name its separator on a first line, and writes an empty row as separators alone.
    let outside = |line: &Line| {
        let names_separator = line.number == 1 && line.text.starts_with("sep=");
        names_separator || Fields::of(line).values.is_empty()
    };
    let lines = trim(lines, outside);
    let header = header(lines);
    let rows = trim(&lines[header.map_or(0, |pairs| pairs.len())..], outside);
    let margin = rows.first().map_or(0, |line| Fields::of(line).margin);
    for line in rows {
        builder.push_row(line.number, &Fields::of(line).row(margin, line.number)?)?;
    }
    if let Some([(width, height), start, goal]) = header {
        builder.expect_size(height as usize, width as usize, lines[0].number)?;
        builder.mark(End::Start, (start.1, start.0), lines[1].number);
        builder.mark(End::Goal, (goal.1, goal.0), lines[2].number);
    }
    Ok(builder)
}

/// Width and height, the start's x and y, and the goal's. A size above 1 is what tells these from
/// the rows of a map that is two cells wide.
fn header(lines: &[Line]) -> Option<[(i32, i32); 3]> {
    let pair = |line: &Line| match Fields::of(line).values[..] {
        [x, y] => Some((x.parse().ok()?, y.parse().ok()?)),
        _ => None,
    };
    let [size, start, goal, ..] = lines else {
        return None;
    };
    let size = pair(size).filter(|&(x, y): &(i32, i32)| x.min(y) > 0 && x.max(y) > 1)?;
    Some([size, pair(start)?, pair(goal)?])
}

/// One line's values, without the empty cells that a spreadsheet leaves on either side.
struct Fields<'a> {
    margin: usize,
    values: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    fn of(line: &Line<'a>) -> Fields<'a> {
        // Enough to see that a line is too long, without splitting all of it.
        const MOST: usize = 2 * MAX_SIDE;
        let text = line.text;
        let separator = SEPARATORS.into_iter().find(|&separator| {
            let inside = if separator == '\t' { text.trim() } else { text };
            inside.contains(separator)
        });
        let mut values: Vec<&str> = match separator {
            Some(separator) => text.split(separator).take(MOST).map(unquoted).collect(),
            None => text.split_whitespace().take(MOST).map(unquoted).collect(),
        };
        while values.last() == Some(&"") && values.len() < MOST {
            values.pop();
        }
        let margin = values.iter().take_while(|value| value.is_empty()).count();
        values.drain(..margin);
        Fields { margin, values }
    }

    /// One character for each cell. `margin` is the number of empty cells that every row opens with.
    fn row(&self, margin: usize, line: usize) -> Result<String, Error> {
        let empty_cell = |place: usize| {
            let cause = format!("value {place} of the row is empty; fill it with 0 or 1");
            Error::at(line, cause)
        };
        match self.values[..] {
            [] => return Ok(String::new()),
            _ if self.margin > margin => return Err(empty_cell(margin + 1)),
            _ if self.margin < margin => {
                let cause = "this row starts left of the first row; fill that row's empty cells";
                return Err(Error::at(line, cause));
            }
            [packed] => return Ok(packed.into()),
            _ if self.values.len() > MAX_SIDE => {
                let cause = format!("the row is too long; {}", size_limit());
                return Err(Error::at(line, cause));
            }
            _ => {}
        }
        let mut row = String::with_capacity(self.values.len());
        for (&value, place) in self.values.iter().zip(margin + 1..) {
            match value.len() {
                0 => return Err(empty_cell(place)),
                1 => row.push_str(value),
                _ => row.push(decimal(value).ok_or_else(|| {
                    let cause = format!(
                        "value {place} of the row is {}, but a cell is one of 0, 1, S and F; \
                         remove any titles and labels",
                        quoted(value)
                    );
                    Error::at(line, cause)
                })?),
            }
        }
        Ok(row)
    }
}

fn unquoted(field: &str) -> &str {
    if let [b'0' | b'1'] = field.as_bytes() {
        return field;
    }
    let field = field.trim();
    let inside = field.strip_prefix('"').and_then(|f| f.strip_suffix('"'));
    inside.map_or(field, str::trim)
}

/// A 0 or a 1 that was saved from a table of floating-point numbers, such as `1.0`.
fn decimal(value: &str) -> Option<char> {
    match value.parse::<f64>() {
        Ok(0.0) if value.contains(['.', 'e', 'E']) => Some('0'),
        Ok(1.0) if value.contains(['.', 'e', 'E']) => Some('1'),
        _ => None,
    }
}
