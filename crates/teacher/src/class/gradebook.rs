//! Fills in the marks on a sheet that the teacher exported from Canvas or Moodle.

mod layout;
mod moodle;

use super::intake::Platform;
use super::people::{People, Person};
use super::sheet::{Sheet, number};
use anyhow::{Context, Result, bail, ensure};
use layout::Layout;
use moodle::Worksheet;
use std::collections::BTreeMap;
use std::path::Path;

/// By these a comment is known to be from an earlier run, and not the teacher's.
const COMMENT_ENDS: (&str, &str) = ("Score: ", "(Graded by Search Lab.)");

pub struct Gradebook {
    sheet: Sheet,
    layout: Layout,
    worksheet: Option<Worksheet>,
    mark_column: usize,
    /// Each student's number, and the index of their row.
    students: Vec<(u64, usize)>,
    /// What the week's points are multiplied by.
    scale: f64,
    max_score: u32,
    marked: usize,
    warnings: Vec<String>,
}

pub struct Options<'a> {
    pub column: Option<&'a str>,
    pub week: &'a str,
    pub max_score: u32,
    pub is_scaled: bool,
}

/// What is to go in one student's row.
#[derive(Default)]
pub struct Entry {
    /// In the week's points.
    pub mark: Option<f64>,
    /// A mark for work that could not be used goes only where there is none.
    pub is_for_unusable: bool,
    pub comment: String,
}

pub struct Filled {
    pub bytes: Vec<u8>,
    pub summary: String,
    pub warnings: Vec<String>,
}

impl Gradebook {
    pub fn open(path: &Path, options: &Options) -> Result<Gradebook> {
        Self::read(path, options)
            .with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    fn read(path: &Path, options: &Options) -> Result<Gradebook> {
        let (layout, sheet) = Sheet::readings(path)?
            .find_map(|sheet| Some((Layout::find(&sheet)?, sheet)))
            .context(
                "it has neither Canvas's columns Student and ID, nor Moodle's column Identifier. \
             Export Canvas's gradebook, or download the assignment's grading worksheet from Moodle",
            )?;
        let mark_column = layout.mark_column(&sheet, options.column, options.week)?;
        let (mut students, mut lines) = (Vec::new(), BTreeMap::new());
        for (index, row) in sheet.rows.iter().enumerate().skip(layout.header + 1) {
            let Some(id) = layout.id(row)? else { continue };
            if let Some(earlier) = lines.insert(id, row.line) {
                bail!(
                    "lines {earlier} and {} are both for student {id}. Remove one",
                    row.line
                );
            }
            students.push((id, index));
        }
        ensure!(!students.is_empty(), "it lists no students");
        let maximum = layout
            .maximum(&sheet, mark_column)
            .and_then(|it| number(&it));
        let (max_score, mut scale, mut warnings) = (options.max_score, 1.0, Vec::new());
        if options.is_scaled {
            let maximum = maximum.filter(|it| *it > 0.0).context(
                "it does not say how many points the assignment is worth, so --scale cannot work. \
                 Give the assignment a maximum, and export the sheet again",
            )?;
            scale = maximum / f64::from(max_score.max(1));
        } else if let Some(maximum) = maximum.filter(|it| *it != f64::from(max_score)) {
            warnings.push(format!(
                "the marks are out of {max_score}, but the assignment is out of {maximum}. Give --scale, or change its maximum"
            ));
        }
        let is_moodle = layout.platform == Platform::Moodle;
        Ok(Gradebook {
            worksheet: is_moodle.then(|| Worksheet::new(&sheet.rows[layout.header], mark_column)),
            sheet,
            layout,
            mark_column,
            students,
            scale,
            max_score,
            marked: 0,
            warnings,
        })
    }

    /// In the order of their rows.
    pub fn people(&self) -> People {
        let header = &self.sheet.rows[self.layout.header];
        let person = |&(id, row): &(u64, usize)| Person {
            id: Some(id),
            ..match &self.worksheet {
                Some(worksheet) => worksheet.person(&self.sheet.rows[row]),
                None => self.layout.canvas_person(header, &self.sheet.rows[row]),
            }
        };
        People::new(
            self.students.iter().map(person).collect(),
            Some(self.layout.platform),
        )
    }

    /// `entries` has, for each person, what to write or why nothing can be.
    pub fn fill(mut self, people: &People, entries: Vec<Result<Entry, String>>) -> Result<Filled> {
        for (index, entry) in entries.into_iter().enumerate() {
            let (row, who) = (self.students[index].1, people.list[index].label());
            let line = self.sheet.rows[row].line;
            match entry.and_then(|entry| self.fill_row(row, &entry)) {
                Ok(remarks) => self
                    .warnings
                    .extend(remarks.iter().map(|it| format!("line {line}, {who}: {it}"))),
                Err(why) => self
                    .warnings
                    .push(format!("line {line} is left as it was: {who}: {why}")),
            }
        }
        let header = self.sheet.rows[self.layout.header].clone();
        let (marked, title) = (self.marked, header.text(self.mark_column));
        let summary = format!(
            "{marked} of {} students marked under {title:?}",
            self.students.len()
        );
        self.sheet.rows.drain(..self.layout.header);
        if self.worksheet.is_none() {
            self.sheet
                .keep_columns(&self.layout.canvas_columns(&header, self.mark_column));
        }
        Ok(Filled {
            bytes: self.sheet.to_bytes()?,
            summary,
            warnings: self.warnings,
        })
    }

    /// What the teacher should know of the change, or why none was made.
    fn fill_row(&mut self, row: usize, entry: &Entry) -> Result<Vec<String>, String> {
        let mut remarks = Vec::new();
        if entry.mark.is_none() && entry.comment.is_empty() {
            return Ok(remarks);
        }
        let old = self.sheet.rows[row].text(self.mark_column);
        let has_mark = !matches!(old.as_str(), "" | "-");
        if ["ex", "excused"].contains(&old.to_lowercase().as_str()) {
            return Err(format!("they are excused ({old})"));
        }
        if let Some(why) = self
            .worksheet
            .as_ref()
            .and_then(|it| it.refusal(&self.sheet.rows[row]))
        {
            return Err(why.to_string());
        }
        if let Some(mark) = entry.mark {
            let scaled = (mark * self.scale * 100.0).round() / 100.0;
            if number(&old) != Some(scaled) {
                if has_mark && entry.is_for_unusable {
                    return Err(format!("their submission cannot be used, so {old} stays"));
                }
                remarks.extend(has_mark.then(|| format!("{old} is replaced by {scaled}")));
                self.sheet.set(row, self.mark_column, &self.spelled(scaled));
            }
            self.marked += 1;
        }
        remarks.extend(self.comment(row, entry));
        Ok(remarks)
    }

    /// With a decimal comma if the sheet has one.
    fn spelled(&self, mark: f64) -> String {
        let maximum = self.layout.maximum(&self.sheet, self.mark_column);
        let has_comma = maximum.is_some_and(|it| it.contains(','));
        mark.to_string()
            .replace('.', if has_comma { "," } else { "." })
    }

    fn comment(&mut self, row: usize, entry: &Entry) -> Option<String> {
        let column = self.worksheet.as_ref()?.comments?;
        let (old, (opening, ending)) = (self.sheet.rows[row].text(column), COMMENT_ENDS);
        let is_ours = old.starts_with(opening) && old.ends_with(ending);
        if !old.is_empty() && !is_ours {
            return Some("the comment that is there stays, and ours is left out".to_string());
        }
        let score = entry.mark.map_or("none".to_string(), |it| {
            format!("{it} of {}", self.max_score)
        });
        // Moodle reads a comment as HTML.
        let comment = course::escape_markup(&terminal::visible(&entry.comment));
        let parts = [&format!("{opening}{score}."), comment.as_str(), ending];
        let parts: Vec<_> = parts.into_iter().filter(|it| !it.is_empty()).collect();
        self.sheet.set(row, column, &parts.join(" "));
        None
    }
}
