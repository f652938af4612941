//! What a Moodle grading worksheet says of each student. Its columns have one order in every
//! language, so those whose titles are not known here are found by their place and their cells.

use crate::sheet::{Row, number};
use crate::{Lock, Person};
use anyhow::{Result, ensure};

const STATUS: &[&str] = &["status", "statut", "estado", "stato", "stan"];
const GROUP: &[&str] = &[
    "group", "gruppe", "groupe", "grupo", "gruppo", "groep", "grupa",
];
const LOGINS: &[&str] = &["id number", "username", "email address"];
const IN_COMMENTS: &[&str] = &["feedback", "comment", "kommentar", "coment", "komentarz"];
#[rustfmt::skip]
const LATE: &[&str] = &[
    "late", "spät", "später", "verspätet", "retard", "después", "retraso", "atrasado", "atraso",
    "ritardo", "laat",
];
#[rustfmt::skip]
const NOT_HANDED_IN: &[&str] = &[
    "draft", "reopened", "entwurf", "brouillon", "borrador", "rascunho", "bozza", "concept",
];
const YES: &[&str] = &["yes", "ja", "oui", "sí", "si", "sì", "sim", "tak"];
const NO: &[&str] = &["no", "nein", "non", "não", "nee", "nie", "nej", "nei", "ei"];

pub struct Worksheet {
    id: usize,
    name: Option<usize>,
    logins: Vec<usize>,
    status: Option<usize>,
    group: Option<usize>,
    mark: usize,
    can_change: Option<usize>,
    pub comments: Option<usize>,
    /// Where the columns begin that Moodle imports as feedback.
    feedback: usize,
    /// Whether the marks are words.
    pub has_scale: bool,
    pub is_blind: bool,
    /// The "Participant" of "Participant 12".
    pub participant: String,
}

impl Worksheet {
    /// `rows` are the students', of whom there is at least one.
    pub fn new(header: &Row, rows: &[&Row], id: usize, mark: usize) -> Result<Worksheet> {
        let titles: Vec<String> = header.titles().collect();
        let titled = |names: &[&str]| titles.iter().position(|title| names.contains(&&**title));
        let is_english = titled(&["identifier"]).is_some();
        let all =
            |column: usize, test: fn(&str) -> bool| rows.iter().all(|row| test(&row.text(column)));

        let status = titled(STATUS).or((0..mark).find(|&at| all(at, |text| text.ends_with(" -"))));
        let group = titled(GROUP);
        let name = if is_english {
            titled(&["full name"])
        } else {
            Some(1).filter(|&at| ![status, group, Some(mark)].contains(&Some(at)))
        };
        // An administrator's copy has "Participant 16 (Ann Ash)" as the name.
        let hides_name = |at: usize| rows[0].text(at).starts_with(&rows[0].text(id));

        let dates: Vec<usize> = (mark + 1..titles.len())
            .filter(|&at| all(at, is_date))
            .collect();
        let is_yes_or_no = |text: &str| is_one_of(text, YES) || is_one_of(text, NO);
        let can_change = titled(&["grade can be changed"])
            .or((mark + 1..titles.len()).find(|&at| all(at, is_yes_or_no)));
        if let (None, Some(&date), false) = (can_change, dates.first(), is_english) {
            ensure!(
                rows.iter()
                    .all(|row| row.text(date - 1) == rows[0].text(date - 1)),
                "it is not clear from {:?} which grades are locked. Switch Moodle to English, and \
                 download the worksheet again",
                header.text(date - 1)
            );
        }

        let is_comments = |title: &String| IN_COMMENTS.iter().any(|word| title.contains(word));
        let titled_comments = titles
            .iter()
            .rposition(is_comments)
            .filter(|&at| at != mark);
        let feedback = titled(&["last modified (grade)"])
            .or(dates
                .iter()
                .copied()
                .rfind(|&at| Some(at) != titled_comments))
            .map_or(titles.len(), |last_date| last_date + 1);
        let is_only_feedback = !is_english && feedback + 1 == titles.len();

        let range = if is_english {
            titled(&["scale", "maximum grade"])
        } else {
            Some(mark + 1)
        };
        let range = range.map(|at| rows[0].text(at)).unwrap_or_default();
        Ok(Worksheet {
            id,
            name,
            logins: LOGINS.iter().filter_map(|title| titled(&[title])).collect(),
            status,
            group,
            mark,
            can_change,
            comments: titled_comments.or(is_only_feedback.then_some(feedback)),
            feedback,
            has_scale: !range.is_empty() && number(&range).is_none(),
            is_blind: name.is_none_or(hides_name),
            participant: rows[0].text(id).replace(|c: char| c.is_ascii_digit(), ""),
        })
    }

    pub fn person(&self, row: &Row) -> Person {
        let cell = |column: Option<usize>| column.map(|at| row.text(at)).unwrap_or_default();
        let mut person = Person {
            name: row.text(self.id),
            group: cell(self.group),
            is_late: self.status_has(row, LATE),
            ..Person::default()
        };
        if !self.is_blind {
            // A marker's address may stand further right.
            let about_student = row.texts().take(self.status.unwrap_or(self.mark));
            let addresses = about_student.filter(|text| text.contains('@') && !text.contains(' '));
            let logins = self.logins.iter().map(|&at| row.text(at)).chain(addresses);
            person.logins = logins.filter(|login| !login.is_empty()).collect();
            person.name = cell(self.name);
        }
        person
    }

    pub fn lock(&self, row: &Row) -> Option<Lock> {
        if self
            .can_change
            .is_some_and(|at| is_one_of(&row.text(at), NO))
        {
            Some(Lock::Locked)
        } else if self.status_has(row, NOT_HANDED_IN) {
            Some(Lock::NotHandedIn)
        } else {
            None
        }
    }

    pub fn columns_to_send(&self, has_comments: bool) -> Vec<usize> {
        let may_name_student = |at: usize| at != self.id && at < self.status.unwrap_or(self.mark);
        let mut columns: Vec<usize> = (0..self.feedback).collect();
        columns.retain(|&at| Some(at) != self.comments && !(self.is_blind && may_name_student(at)));
        if has_comments {
            columns.extend(self.comments);
        }
        columns
    }

    fn status_has(&self, row: &Row, words: &[&str]) -> bool {
        let status = self.status.map(|at| row.text(at)).unwrap_or_default();
        let mut said = status.split(|c: char| !c.is_alphabetic());
        said.any(|word| is_one_of(word, words))
    }
}

fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.contains(&text.to_lowercase().as_str())
}

/// Such as "Friday, 1 January 2027, 6:16 AM", or "-" for never.
fn is_date(text: &str) -> bool {
    let numbers = text.split(|c: char| !c.is_ascii_digit());
    let lengths: Vec<usize> = numbers.map(str::len).filter(|&length| length > 0).collect();
    text == "-" || (lengths.contains(&4) && (4..=6).contains(&lengths.len()) && text.len() < 100)
}
