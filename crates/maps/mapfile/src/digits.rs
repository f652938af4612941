//! Maps of 0 and 1: packed, split by spaces, or saved by a spreadsheet, with or without a header.

use crate::Error;
use crate::builder::MapBuilder;
use crate::end::End;
use crate::fields::{self, Fields};
use crate::legend::Legend;
use crate::text::Line;

pub(crate) fn read<'a>(lines: &[Line], legend: Legend<'a>) -> Result<MapBuilder<'a>, Error> {
    let mut builder = MapBuilder::new(legend);
    let lines = fields::table(lines);
    let header = header(lines);
    fields::push_rows(
        &lines[header.map_or(0, |pairs| pairs.len())..],
        &mut builder,
    )?;
    if let Some([(width, height), start, goal]) = header {
        builder.expect_size(height as usize, width as usize, lines[0].number)?;
        builder.mark(End::Start, (start.1, start.0), lines[1].number);
        builder.mark(End::Goal, (goal.1, goal.0), lines[2].number);
    }
    Ok(builder)
}

/// Width and height, the start's x and y, and the goal's. A size above 1 is what tells these from
/// the rows of a map that is two cells wide.
pub(crate) fn header(lines: &[Line]) -> Option<[(i32, i32); 3]> {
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
