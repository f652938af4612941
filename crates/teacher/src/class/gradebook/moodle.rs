//! What a Moodle grading worksheet says of each student, in the languages that are known here.

use crate::class::people::Person;
use crate::class::sheet::{Row, number};

const STATUS: [&str; 5] = ["status", "statut", "estado", "stato", "stan"];
const GROUP: [&str; 7] = [
    "group", "gruppe", "groupe", "grupo", "gruppo", "groep", "grupa",
];
const LOGINS: [&str; 3] = ["id number", "username", "email address"];
const IN_COMMENTS: [&str; 5] = ["feedback", "comment", "kommentar", "coment", "komentarz"];
const LATE: [&str; 8] = [
    "late",
    "spät",
    "verspätet",
    "retard",
    "retraso",
    "atraso",
    "ritardo",
    "laat",
];
const DRAFT: [&str; 7] = [
    "draft",
    "entwurf",
    "brouillon",
    "borrador",
    "rascunho",
    "bozza",
    "concept",
];
const NO: [&str; 6] = ["no", "nein", "non", "não", "nee", "nie"];

pub struct Worksheet {
    name: Option<usize>,
    logins: Vec<usize>,
    status: Option<usize>,
    group: Option<usize>,
    /// The maximum, or the words of a scale.
    range: Option<usize>,
    can_change: usize,
    pub comments: Option<usize>,
    mark_column: usize,
}

impl Worksheet {
    pub fn new(header: &Row, mark_column: usize) -> Worksheet {
        let titles: Vec<String> = header.titles().collect();
        let titled = |names: &[&str]| titles.iter().position(|it| names.contains(&it.as_str()));
        let is_english = titled(&["identifier"]).is_some();
        let (status, group) = (titled(&STATUS), titled(&GROUP));
        // In any language the columns have one order.
        let second = Some(1).filter(|&it| ![status, group, Some(mark_column)].contains(&Some(it)));
        let is_comments = |title: &String| IN_COMMENTS.iter().any(|it| title.contains(it));
        Worksheet {
            name: if is_english {
                titled(&["full name"])
            } else {
                second
            },
            logins: LOGINS.iter().filter_map(|it| titled(&[it])).collect(),
            status,
            group,
            range: if is_english {
                titled(&["scale", "maximum grade"])
            } else {
                Some(mark_column + 1)
            },
            can_change: titled(&["grade can be changed"]).unwrap_or(mark_column + 2),
            comments: titles
                .iter()
                .rposition(is_comments)
                .filter(|&it| it != mark_column),
            mark_column,
        }
    }

    pub fn person(&self, row: &Row) -> Person {
        let cell = |column: Option<usize>| column.map(|at| row.text(at)).unwrap_or_default();
        let before_mark = row.texts().take(self.mark_column);
        let addresses = before_mark.filter(|it| it.contains('@') && !it.contains(' '));
        let logins = self.logins.iter().map(|&at| row.text(at)).chain(addresses);
        Person {
            name: cell(self.name),
            logins: logins.filter(|it| !it.is_empty()).collect(),
            group: cell(self.group),
            is_late: self.status_has(row, &LATE),
            ..Person::default()
        }
    }

    /// Why this row takes no mark.
    pub fn refusal(&self, row: &Row) -> Option<&'static str> {
        let range = self.range.map(|at| row.text(at)).unwrap_or_default();
        if NO.contains(&row.text(self.can_change).to_lowercase().as_str()) {
            Some("its grade is locked, so Moodle would skip it")
        } else if !range.is_empty() && number(&range).is_none() {
            Some("it is marked on a scale of words, so Moodle would skip a number")
        } else if self.status_has(row, &DRAFT) {
            Some("Moodle has its work as a draft, which was never handed in")
        } else {
            None
        }
    }

    fn status_has(&self, row: &Row, words: &[&str]) -> bool {
        let status = self
            .status
            .map(|at| row.text(at).to_lowercase())
            .unwrap_or_default();
        status
            .split(|it: char| !it.is_alphabetic())
            .any(|it| words.contains(&it))
    }
}
