//! Writes the sheets that go back to the platform.

use crate::moodle::Worksheet;
use crate::sheet::{self, Row, number};
use crate::{Gradebook, People, comment, rounded};
use anyhow::Result;

/// What is to go in one student's row.
pub struct Entry {
    /// In the week's points. `None` leaves the mark that is there.
    pub mark: Option<f64>,
    pub comment: String,
}

#[derive(Default)]
pub struct Filled {
    /// Holds every new mark.
    pub marks: Vec<u8>,
    /// Moodle rewrites the comment of every row in a sheet that has that column. So if a new mark
    /// stands beside a comment of the teacher's, `marks` lacks the column, and this has the other rows.
    pub comments: Option<Vec<u8>>,
    pub summary: String,
    pub remarks: Vec<String>,
    /// Whether the platform had a mark or a comment in a row that changes.
    pub replaces_any: bool,
}

/// A student's row as it should be.
struct Revised {
    row: Row,
    is_changed: bool,
    has_teachers_comment: bool,
}

impl Gradebook {
    /// `entries` has one for each of `people`. `None` leaves their row alone.
    pub fn fill(&self, people: &People, entries: &[Option<Entry>]) -> Result<Filled> {
        let mut filled = Filled::default();
        let takes_numbers = self.worksheet.as_ref().is_none_or(|sheet| !sheet.has_scale);
        if !takes_numbers {
            filled.remarks.push(
                "the assignment is marked on a scale of words, so Moodle would skip a number. \
                 Enter the marks by hand, or change it to points"
                    .to_owned(),
            );
        }
        let (mut revised, mut marked) = (Vec::new(), 0);
        for ((&(_, at), person), entry) in self.students.iter().zip(&people.list).zip(entries) {
            let mut student = Revised {
                row: self.sheet.rows[at].clone(),
                is_changed: false,
                has_teachers_comment: false,
            };
            if let Some(entry) = entry.as_ref().filter(|_| takes_numbers) {
                marked += usize::from(entry.mark.is_some());
                let remarks = [
                    self.enter_mark(&mut student, entry),
                    self.enter_comment(&mut student, entry),
                ];
                let (line, who) = (student.row.line, person.label());
                let remarks = remarks.into_iter().flatten();
                (filled.remarks).extend(remarks.map(|text| format!("line {line}, {who}: {text}")));
                filled.replaces_any |= student.is_changed && !person.recorded.text.is_empty();
            }
            revised.push(student);
        }
        filled.summary = format!(
            "{marked} of {} students marked under {:?}",
            self.students.len(),
            self.column()
        );
        match &self.worksheet {
            Some(worksheet) => self.write_for_moodle(worksheet, &revised, &mut filled)?,
            None => filled.marks = self.write_for_canvas(revised)?,
        }
        Ok(filled)
    }

    fn write_for_canvas(&self, revised: Vec<Revised>) -> Result<Vec<u8>> {
        let mut rows = self.sheet.rows.clone();
        for (&(_, at), student) in self.students.iter().zip(revised) {
            rows[at] = student.row;
        }
        let columns = self.layout.canvas_columns(self.header(), self.mark_column);
        // The only two that Canvas reads.
        let delimiter = if self.sheet.delimiter == b';' {
            b';'
        } else {
            b','
        };
        sheet::write(&rows[self.layout.header..], &columns, delimiter)
    }

    /// Moodle leaves alone what a sheet leaves out.
    fn write_for_moodle(
        &self,
        worksheet: &Worksheet,
        revised: &[Revised],
        filled: &mut Filled,
    ) -> Result<()> {
        let write = |students: &[&Revised], has_comments: bool| {
            // Moodle takes `\"` for a quote inside the cell, and then imports nothing.
            let escaped = |cell: &String| cell.replace('\\', "&#92;");
            let rows: Vec<Row> = students
                .iter()
                .map(|student| student.row.mapped(escaped))
                .collect();
            let rows = [self.header()].into_iter().chain(&rows);
            sheet::write(rows, &worksheet.columns_to_send(has_comments), b',')
        };
        let mut changed: Vec<_> = revised.iter().filter(|row| row.is_changed).collect();
        if changed.is_empty() {
            filled.summary += ", and no row changes";
        }
        let is_split = changed.iter().any(|row| row.has_teachers_comment);
        filled.marks = write(&changed, !is_split)?;
        changed.retain(|row| !row.has_teachers_comment);
        if is_split && !changed.is_empty() {
            filled.comments = Some(write(&changed, true)?);
        }
        Ok(())
    }

    /// Gives what the teacher should know of the change.
    fn enter_mark(&self, student: &mut Revised, entry: &Entry) -> Option<String> {
        let scaled = rounded(entry.mark? * self.scale);
        let old = self.recorded(&student.row).text;
        if number(&old) == Some(scaled) {
            return None;
        }
        let maximum = self.layout.maximum(&self.sheet, self.mark_column);
        let has_comma = maximum.is_some_and(|maximum| maximum.contains(','));
        let point = if has_comma { "," } else { "." };
        let spelled = scaled.to_string().replace('.', point);
        student.row.set(self.mark_column, spelled);
        student.is_changed = true;
        (!old.is_empty()).then(|| format!("{old} is replaced by {scaled}"))
    }

    /// Gives what the teacher should know of the change.
    fn enter_comment(&self, student: &mut Revised, entry: &Entry) -> Option<String> {
        let column = self.worksheet.as_ref()?.comments?;
        let old = student.row.text(column);
        let score = match entry.mark.or(self.recorded(&student.row).mark) {
            Some(mark) => format!("{mark} of {}", self.max_score),
            None => "none".to_owned(),
        };
        let new = comment::signed(&score, &entry.comment);
        let is_same = comment::says_the_same(&old, &new);
        if !is_same && !old.is_empty() && !comment::is_as_we_wrote_it(&old) {
            student.has_teachers_comment = true;
            return Some("the comment that is there stays, and ours is left out".to_owned());
        }
        student.is_changed |= !is_same;
        // Moodle exports a comment as plain text, and imports it as HTML.
        student.row.set(column, course::escape_markup(&new));
        None
    }
}
