//! Finds the header, the students' numbers and the column for the marks in an exported sheet.

use super::sheet::{Row, Sheet};
use crate::class::intake::{Platform, one_line};
use anyhow::{Result, bail};

/// How far down a header may be, under titles that someone has added.
const HEADER_ROWS: usize = 20;

/// Moodle translates its headers. These are in lower case.
const MOODLE_GRADE: [&str; 8] = [
    "grade",
    "bewertung",
    "note",
    "calificación",
    "nota",
    "valutazione",
    "cijfer",
    "ocena",
];

pub struct Layout {
    pub platform: Platform,
    pub header: usize,
    pub id_column: usize,
}

impl Layout {
    pub fn find(sheet: &Sheet) -> Option<Layout> {
        sheet
            .rows
            .iter()
            .take(HEADER_ROWS)
            .enumerate()
            .find_map(|(header, row)| {
                let (platform, id_column) =
                    if let (Some(_), Some(id)) = (column(row, "student"), column(row, "id")) {
                        (Platform::Canvas, id)
                    } else if let Some(id) = column(row, "identifier") {
                        (Platform::Moodle, id)
                    } else if is_translated_worksheet(row, sheet.rows.get(header + 1)?) {
                        (Platform::Moodle, 0)
                    } else {
                        return None;
                    };
                (row.texts().count() > 1).then_some(Layout {
                    platform,
                    header,
                    id_column,
                })
            })
    }

    /// The student's number, or `None` in a row that is not a student's, such as Canvas's "Points Possible".
    pub fn id(&self, row: &Row) -> Result<Option<u64>> {
        let text = row.text(self.id_column);
        if !text.contains(|c: char| c.is_ascii_digit()) {
            return Ok(None);
        }
        let id = match self.platform {
            Platform::Canvas => text
                .trim_start_matches('\'')
                .trim_end_matches(".0")
                .parse()
                .ok(),
            Platform::Moodle => participant(&text),
        };
        match id {
            Some(id) => Ok(Some(id)),
            None => bail!(
                "line {} has {text:?} where a student's number should be. A spreadsheet may have changed it: export the sheet again",
                row.line
            ),
        }
    }

    /// The column named `asked`, or else the only one that can be meant.
    pub fn mark_column(&self, header: &Row, asked: Option<&str>, week: &str) -> Result<usize> {
        let titles: Vec<String> = header.texts().map(|title| title.to_lowercase()).collect();
        let such_that = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..titles.len())
                .filter(|&at| at != self.id_column && test(&titles[at]))
                .collect()
        };
        let assignments = such_that(&|title| assignment(title).is_some());
        let found = match (
            asked.map(|asked| asked.trim().to_lowercase()),
            self.platform,
        ) {
            (Some(asked), _) => {
                such_that(&|title| title == asked || assignment(title) == Some(&asked))
            }
            (None, Platform::Moodle) => such_that(&|title| MOODLE_GRADE.contains(&title)),
            (None, Platform::Canvas) => {
                let after_section = column(header, "section").map(|at| at + 1);
                match (&assignments[..], after_section) {
                    ([_], _) => assignments.clone(),
                    ([], Some(last)) if last + 1 == titles.len() => vec![last],
                    _ => such_that(&|title| {
                        squeeze(assignment(title).unwrap_or(title)) == squeeze(week)
                    }),
                }
            }
        };
        if let [only] = found[..] {
            return Ok(only);
        }
        let choices = if assignments.is_empty() {
            such_that(&|title| !title.is_empty())
        } else {
            assignments
        };
        let choices: Vec<String> = choices
            .iter()
            .map(|&at| format!("{:?}", header.text(at)))
            .collect();
        let trouble = match asked {
            Some(asked) => format!("{} of its columns are named {asked:?}", found.len()),
            None => "it is not clear which column takes the marks".to_owned(),
        };
        bail!(
            "{trouble}. Give --column with one of {}",
            one_line(&choices.join(", "), 2000)
        )
    }

    /// The columns that say who a student is.
    pub fn name_columns(&self, header: &Row) -> Vec<usize> {
        let titled = |titles: &[&str]| {
            titles
                .iter()
                .filter_map(|title| column(header, title))
                .collect()
        };
        match self.platform {
            Platform::Canvas => titled(&["student", "id", "sis user id", "sis login id"]),
            Platform::Moodle if column(header, "identifier").is_some() => {
                titled(&["full name", "email address", "id number"])
            }
            Platform::Moodle => vec![1],
        }
    }

    /// What the sheet says that the marks in `mark_column` are out of.
    pub fn maximum(&self, sheet: &Sheet, mark_column: usize) -> Option<f64> {
        let mut body = sheet.rows[self.header + 1..].iter();
        let number = |text: String| text.replace(',', ".").parse().ok();
        match self.platform {
            Platform::Canvas => {
                let points = body.find(|row| {
                    row.texts()
                        .any(|text| text.eq_ignore_ascii_case("points possible"))
                })?;
                number(points.text(mark_column))
            }
            Platform::Moodle => {
                let maximum =
                    column(&sheet.rows[self.header], "maximum grade").unwrap_or(mark_column + 1);
                number(body.next()?.text(maximum))
            }
        }
    }
}

fn column(header: &Row, title: &str) -> Option<usize> {
    header
        .texts()
        .position(|text| text.eq_ignore_ascii_case(title))
}

/// In any language a worksheet has several columns, and the first holds a word and a number.
fn is_translated_worksheet(header: &Row, first: &Row) -> bool {
    header.texts().filter(|title| !title.is_empty()).count() >= 4
        && participant(&header.text(0)).is_none()
        && participant(&first.text(0)).is_some()
}

/// The number in "Participant 12".
fn participant(text: &str) -> Option<u64> {
    let number = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    number.parse().ok().filter(|_| number.len() < text.len())
}

/// The name in Canvas's "Week 7 (1234)".
fn assignment(title: &str) -> Option<&str> {
    let (name, number) = title.strip_suffix(')')?.rsplit_once('(')?;
    number.parse::<u64>().ok().map(|_| name.trim_end())
}

/// Makes "week 7" and "week07" the same.
fn squeeze(name: &str) -> String {
    let mut squeezed = String::new();
    for c in name.chars().filter(|c| c.is_alphanumeric()) {
        if c != '0' || squeezed.ends_with(|c: char| c.is_ascii_digit()) {
            squeezed.push(c);
        }
    }
    squeezed
}
