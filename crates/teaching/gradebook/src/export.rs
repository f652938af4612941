//! A sheet that the teacher exported from Canvas or Moodle, and what it says of each student.

use crate::layout::Layout;
use crate::moodle::Worksheet;
use crate::sheet::{Row, Sheet, number};
use crate::{Lock, People, Person, Platform, Recorded, rounded};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::Path;

pub struct Gradebook {
    pub(crate) sheet: Sheet,
    pub(crate) layout: Layout,
    pub(crate) worksheet: Option<Worksheet>,
    pub(crate) mark_column: usize,
    /// Each student's number, and the index of their row.
    pub(crate) students: Vec<(u64, usize)>,
    /// What the week's points are multiplied by.
    pub(crate) scale: f64,
    pub(crate) max_score: f64,
}

pub struct Options<'a> {
    pub column: Option<&'a str>,
    /// The one that took this week's marks the last time.
    pub earlier_column: Option<&'a str>,
    pub week: &'a str,
    pub max_score: f64,
    pub scaling: Scaling,
}

/// What to do if the assignment is worth other points than the week.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Scaling {
    #[default]
    Refuse,
    ToMaximum,
    Never,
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
        sheet.ensure_quotes_close()?;
        let is_there = |column: &&str| {
            sheet.rows[layout.header]
                .texts()
                .any(|title| title == *column)
        };
        let earlier = options.earlier_column.filter(is_there);
        let mark_column = layout.mark_column(&sheet, options.column.or(earlier), options.week)?;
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
        let rows: Vec<&Row> = students.iter().map(|&(_, at)| &sheet.rows[at]).collect();
        let worksheet = match layout.platform {
            Platform::Moodle => Some(Worksheet::new(
                &sheet.rows[layout.header],
                &rows,
                layout.id_column,
                mark_column,
            )?),
            Platform::Canvas => None,
        };
        let maximum = layout.maximum(&sheet, mark_column);
        Ok(Gradebook {
            scale: scale(maximum.as_deref().and_then(number), options)?,
            sheet,
            layout,
            worksheet,
            mark_column,
            students,
            max_score: options.max_score,
        })
    }

    /// In the order of their rows.
    pub fn people(&self) -> People {
        let person = |&(id, at): &(u64, usize)| {
            let row = &self.sheet.rows[at];
            Person {
                id: Some(id),
                recorded: self.recorded(row),
                ..match &self.worksheet {
                    Some(worksheet) => worksheet.person(row),
                    None => self.layout.canvas_person(self.header(), row),
                }
            }
        };
        let mut people = People::default().with_list(self.students.iter().map(person).collect());
        people.platform = Some(self.layout.platform);
        if let Some(worksheet) = &self.worksheet {
            people.is_blind = worksheet.is_blind;
            people.participant.clone_from(&worksheet.participant);
            let maximum = self.layout.maximum(&self.sheet, self.mark_column);
            let maximum = maximum.as_deref().and_then(number);
            people.highest_mark = maximum.map(|maximum| rounded(maximum / self.scale));
        }
        people
    }

    /// The title of the column for the marks.
    pub fn column(&self) -> String {
        self.header().text(self.mark_column)
    }

    pub(crate) fn header(&self) -> &Row {
        &self.sheet.rows[self.layout.header]
    }

    pub(crate) fn recorded(&self, row: &Row) -> Recorded {
        let mut text = row.text(self.mark_column);
        let lock = if ["ex", "excused"].contains(&text.to_lowercase().as_str()) {
            Some(Lock::Excused)
        } else {
            self.worksheet.as_ref().and_then(|sheet| sheet.lock(row))
        };
        if text == "-" {
            text.clear();
        }
        let mark = number(&text).map(|mark| rounded(mark / self.scale));
        let most = self.max_score;
        let maximum = self.layout.maximum(&self.sheet, self.mark_column);
        // With `--no-scale`, an earlier mark may be out of the assignment's points.
        let has_other_scale = self.scale == 1.0 && maximum.as_deref().and_then(number) > Some(most);
        Recorded {
            mark: mark.filter(|&mark| !has_other_scale || mark <= most),
            text,
            lock,
        }
    }
}

fn scale(maximum: Option<f64>, options: &Options) -> Result<f64> {
    let points = options.max_score;
    let differs = maximum.is_some_and(|maximum| maximum != points);
    let is_scaled = match options.scaling {
        Scaling::Never => false,
        Scaling::Refuse => differs,
        Scaling::ToMaximum => true,
    };
    if !is_scaled {
        return Ok(1.0);
    }
    ensure!(
        options.max_score > 0.0,
        "{} is worth 0 points, which cannot be scaled to the assignment's. Give its exercises \
         `points` in week.toml",
        options.week
    );
    let Some(maximum) = maximum.filter(|&maximum| maximum > 0.0) else {
        bail!(
            "it does not say how many points the assignment is worth, so --scale cannot work. \
             Give the assignment a maximum and export the sheet again, or give --no-scale"
        );
    };
    ensure!(
        options.scaling == Scaling::ToMaximum,
        "the marks are out of {points}, but the assignment is out of {maximum}. Give --scale to \
         scale them to {maximum}, or --no-scale to enter them as they are"
    );
    Ok(maximum / points)
}
