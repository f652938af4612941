//! Rows whose tiles are split by spaces, or saved by a spreadsheet.

use crate::builder::MapBuilder;
use crate::error::{quoted, size_limit};
use crate::legend::Legend;
use crate::text::{Line, trim};
use crate::{Error, MAX_SIDE};

/// In the order in which they are looked for. Without any, spaces split a line.
pub(crate) const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// The lines from the first row to the last.
pub(crate) fn table<'a, 'b>(lines: &'b [Line<'a>]) -> &'b [Line<'a>] {
    // Excel may name its separator on a first line, and writes an empty row as separators alone.
    trim(lines, |line| {
        let names_separator = line.number == 1 && line.text.starts_with("sep=");
        names_separator || Fields::of(line).values.is_empty()
    })
}

pub(crate) fn push_rows(lines: &[Line], builder: &mut MapBuilder) -> Result<(), Error> {
    let rows = table(lines);
    let margin = rows.first().map_or(0, |line| Fields::of(line).margin);
    for line in rows {
        let row = Fields::of(line).row(margin, line.number, &builder.legend)?;
        builder.push_row(line.number, &row)?;
    }
    Ok(())
}

/// One line's values, without the empty cells that a spreadsheet leaves on either side.
pub(crate) struct Fields<'a> {
    margin: usize,
    pub values: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    /// Whether a table may have this character between or around its values.
    pub fn is_punctuation(found: char) -> bool {
        SEPARATORS.contains(&found) || found == ' ' || found == '"'
    }

    pub fn of(line: &Line<'a>) -> Fields<'a> {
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
    fn row(&self, margin: usize, line: usize, legend: &Legend) -> Result<String, Error> {
        let empty_cell = |place: usize| {
            let cause = format!(
                "value {place} of the row is empty; fill every empty cell of the map, \
                 with '{}' for floor or '{}' for a wall",
                legend.floor, legend.walls
            );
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
                _ if value.parse::<char>().is_ok() => row.push_str(value),
                _ => row.push(decimal(value).ok_or_else(|| {
                    let cause = format!(
                        "value {place} of the row is {}, but a cell is one of {}; \
                         replace it, or if it is a label, remove all labels",
                        quoted(value),
                        legend.listed()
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
