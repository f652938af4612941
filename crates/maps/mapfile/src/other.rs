//! Pictures of no fixed family. Their floor, and whether their tiles are split, are read off the file.

use crate::builder::MapBuilder;
use crate::census::Census;
use crate::drawn::{every_second_column_is_blank, rows_where_space_is_floor};
use crate::fields::{self, Fields, SEPARATORS};
use crate::legend::Legend;
use crate::text::{Line, trim};
use crate::{Error, Family, MAX_SIDE, Options};

/// Enough rows to see how a file is laid out.
const SAMPLE_ROWS: usize = 50;

pub(crate) struct Picture<'a, 'b> {
    lines: &'b [Line<'b>],
    legend: Legend<'a>,
    is_split: bool,
}

impl<'a, 'b> Picture<'a, 'b> {
    pub fn of(lines: &'b [Line<'b>], census: &Census, options: &'a Options) -> Self {
        let mut legend = Legend::of(Family::Other, census, options);
        let is_split = is_split(fields::table(lines), census, &legend);
        let is_unknown = |&found: &char| {
            legend.meaning(found).is_none() && !(is_split && Fields::is_punctuation(found))
        };
        let unknown: Vec<char> = census.characters().filter(is_unknown).collect();
        let named_walls = census.count(&options.walls);
        let inked = trim(lines, |line| line.is_blank());
        let indents = indent(inked) * inked.len();
        if !is_split && census.count(" ").saturating_sub(indents) > census.count(&legend.floor) {
            legend.floor = " ".into();
            if !census.any_of("#") && census.count("*") > named_walls {
                legend.walls = "*".into();
            }
        } else if let [only] = unknown[..]
            && named_walls > 0
            && !census.any_of(&legend.floor)
            && !only.is_control()
        {
            legend.floor = only.into();
        }
        Picture {
            lines,
            legend,
            is_split,
        }
    }

    pub fn explains(&self, found: char) -> bool {
        let is_layout = if self.is_split {
            Fields::is_punctuation(found)
        } else {
            found == ' ' && indent(trim(self.lines, |line| line.is_blank())) > 0
        };
        is_layout || self.legend.meaning(found).is_some()
    }

    /// Whether it is too large to look split by chance.
    pub fn is_plainly_split(&self) -> bool {
        let rows = fields::table(self.lines);
        let width = rows.first().and_then(split_width);
        let is_even = || (rows.iter().take(SAMPLE_ROWS)).all(|row| split_width(row) == width);
        self.is_split && rows.len() > 2 && width > Some(2) && is_even()
    }

    pub fn read(self) -> Result<MapBuilder<'a>, Error> {
        let floor = self.legend.floor.clone();
        let mut builder = MapBuilder::new(self.legend);
        if !" .".contains(&floor) {
            let note = format!("'{floor}' is read as floor: it is the only tile left.");
            builder.notes.push(note);
        }
        let inked = trim(self.lines, |line| line.is_blank());
        if self.is_split {
            fields::push_rows(self.lines, &mut builder)?;
        } else if floor == " " {
            push_rows_of_spaces(self.lines, inked, &mut builder)?;
        } else {
            let indent = indent(inked);
            for line in inked {
                let row = line.text.trim_end().get(indent..).unwrap_or_default();
                builder.push_row(line.number, row)?;
            }
        }
        Ok(builder)
    }
}

/// Whether most rows are single characters with something between them that cannot be the floor.
fn is_split(table: &[Line], census: &Census, legend: &Legend) -> bool {
    if SEPARATORS.iter().any(|&sign| legend.options.names(sign)) {
        return false;
    }
    let sample = &table[..table.len().min(SAMPLE_ROWS)];
    let widths: Vec<usize> = sample.iter().filter_map(split_width).collect();
    let has_separator = census.characters().any(|found| SEPARATORS.contains(&found));
    let may_be_floor =
        |found| found != ' ' && !matches!(legend.meaning(found), Some(b'#' | b'S' | b'G'));
    let is_even = widths.len() == sample.len() && widths.iter().all(|&width| width == widths[0]);
    // Stars are walls where a space is the floor.
    let has_floor = census
        .characters()
        .any(|found| found != '*' && may_be_floor(found));
    2 * widths.len() > sample.len()
        && (has_separator || census.any_of(".") || (is_even && has_floor))
}

/// How many tiles a line has, if they are evenly split.
fn split_width(line: &Line) -> Option<usize> {
    let values = Fields::of(line).values;
    if values.len() < 2 || values.iter().any(|value| value.chars().nth(1).is_some()) {
        return None;
    }
    let text = line.text.trim();
    let mut gaps = text
        .split(|found| found != ' ')
        .filter(|gap| !gap.is_empty());
    let first = gaps.next();
    (text.contains(SEPARATORS) || gaps.all(|gap| Some(gap) == first)).then_some(values.len())
}

/// The spaces that every row opens with, if all open with equally many.
fn indent(inked: &[Line]) -> usize {
    let spaces = |line: &Line| line.text.len() - line.text.trim_start_matches(' ').len();
    let first = inked.first().map_or(0, spaces);
    let is_even = inked.iter().all(|line| spaces(line) == first);
    if is_even { first } else { 0 }
}

/// Spaces beyond an outer wall are outside the map. Elsewhere they are floor.
fn push_rows_of_spaces(
    lines: &[Line],
    inked: &[Line],
    builder: &mut MapBuilder,
) -> Result<(), Error> {
    if every_second_column_is_blank(inked) {
        let cause = "every second column is blank, so a space may be floor or may only split the \
                     tiles; write each cell of floor as '.'";
        return Err(Error::at(inked[0].number, cause));
    }
    let length = |text: &str| text.chars().count();
    let ends: Vec<usize> = inked
        .iter()
        .map(|line| length(line.text.trim_end()))
        .collect();
    let last_ink = ends.iter().copied().max().unwrap_or(0);
    let widest = inked
        .iter()
        .map(|line| length(line.text))
        .max()
        .unwrap_or(0);
    let has_sides = inked.len() > 2;
    let left = if has_sides { indent(inked) } else { 0 };
    let has_corners = has_sides && ends[0] == last_ink && ends[ends.len() - 1] == last_ink;
    let right = if has_corners { last_ink } else { widest };
    if left > 0 || right < widest {
        let note = "Spaces beside the outer wall are left out.";
        builder.notes.push(note.into());
    }
    let rows = rows_where_space_is_floor(lines, right, &mut builder.notes);
    if let Some(short) = rows.iter().find(|line| length(line.text) < right) {
        let note = format!(
            "Short rows, the first on line {}, are filled with floor.",
            short.number
        );
        builder.notes.push(note);
    }
    // A row past the limit is refused on its own line, not on one padded to match it.
    let width = (right - left).min(MAX_SIDE);
    for line in rows {
        let row: String = line
            .text
            .chars()
            .take(right)
            .skip(left)
            .take(MAX_SIDE + 1)
            .collect();
        let padded = if row.is_empty() { 0 } else { width };
        builder.push_row(line.number, &format!("{row:padded$}"))?;
    }
    Ok(())
}
