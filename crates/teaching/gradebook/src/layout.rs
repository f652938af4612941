//! Finds the header, the students' numbers and the column for the marks in an exported sheet.

use crate::sheet::{HEADER_ROWS, Row, Sheet, number};
use crate::{Name, Person, Platform, one_line};
use anyhow::{Result, bail};

/// The columns of a Canvas export that say who a student is, besides the name and the id.
const CANVAS_LOGINS: [&str; 3] = ["sis user id", "sis login id", "integration id"];
const CANVAS_OTHERS: [&str; 6] = [
    "student",
    "lastname",
    "firstname",
    "id",
    "root account",
    "section",
];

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
                let (platform, id_column) = if let Some(id) = column(row, "student")
                    .or(column(row, "lastname"))
                    .and(column(row, "id"))
                {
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
    pub fn mark_column(&self, sheet: &Sheet, asked: Option<&str>, week: &str) -> Result<usize> {
        let header = &sheet.rows[self.header];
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
                let last = column(header, "section").map(|at| at + 1);
                let last = last.filter(|at| at + 1 == titles.len());
                let named = such_that(&|title| weeks_in(title, week) == [squeeze(week)]);
                let exact = such_that(&|title| {
                    squeeze(assignment(title).unwrap_or(title)) == squeeze(week)
                });
                // The only one will do, unless it has been marked or has another week's name.
                let is_free = |&at: &usize| {
                    let mut students = sheet.rows[self.header + 1..]
                        .iter()
                        .filter(|row| matches!(self.id(row), Ok(Some(_))));
                    weeks_in(&titles[at], week).is_empty()
                        && students.all(|row| number(&row.text(at)).is_none())
                };
                let only = match assignments[..] {
                    [only] => Some(only),
                    [] => last,
                    _ => None,
                };
                let choices = [exact, named, Vec::from_iter(only.filter(is_free))];
                choices
                    .into_iter()
                    .find(|it| !it.is_empty())
                    .unwrap_or_default()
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

    /// Who a row of a Canvas export is about.
    pub fn canvas_person(&self, header: &Row, row: &Row) -> Person {
        let cell = |title: &str| {
            column(header, title)
                .map(|at| row.text(at))
                .unwrap_or_default()
        };
        let name = match column(header, "student") {
            Some(at) => row.text(at),
            None => format!("{} {}", cell("firstname"), cell("lastname")),
        };
        Person {
            name,
            logins: CANVAS_LOGINS
                .map(cell)
                .into_iter()
                .filter(|it| !it.is_empty())
                .collect(),
            ..Person::default()
        }
    }

    /// Canvas compares every column that it is sent, so a stale one would offer to undo newer marks.
    pub fn canvas_columns(&self, header: &Row, mark_column: usize) -> Vec<usize> {
        let is_about_student =
            |title: &str| CANVAS_LOGINS.contains(&title) || CANVAS_OTHERS.contains(&title);
        let all = header.titles().enumerate();
        all.filter(|(at, title)| *at == mark_column || is_about_student(title))
            .map(|it| it.0)
            .collect()
    }

    /// What the sheet says that the marks in `mark_column` are out of.
    pub fn maximum(&self, sheet: &Sheet, mark_column: usize) -> Option<String> {
        let mut body = sheet.rows[self.header + 1..].iter();
        Some(match self.platform {
            Platform::Canvas => {
                let points = body.find(|row| row.titles().any(|it| it == "points possible"))?;
                points.text(mark_column)
            }
            Platform::Moodle => {
                let maximum = column(&sheet.rows[self.header], "maximum grade");
                let first = body.find(|row| matches!(self.id(row), Ok(Some(_))))?;
                first.text(maximum.unwrap_or(mark_column + 1))
            }
        })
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

/// Each name like `week`'s in a column's title: `week6` in "Week 06: Trees (78)".
fn weeks_in(title: &str, week: &str) -> Vec<String> {
    let stem = week.trim_end_matches(|it: char| it.is_ascii_digit());
    let name = Name::new(&assignment(title).unwrap_or(title).replace(',', " "));
    let pairs = name
        .words()
        .windows(2)
        .filter(|it| it[0] == stem)
        .map(|it| it.concat());
    let all = name.words().iter().cloned().chain(pairs);
    let is_numbered = |it: &String| {
        it.strip_prefix(stem)
            .is_some_and(|it| it.parse::<u32>().is_ok())
    };
    all.filter(|it| it == week || is_numbered(it))
        .map(|it| squeeze(&it))
        .collect()
}
