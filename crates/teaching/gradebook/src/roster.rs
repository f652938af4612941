//! The teacher's own list of whose each submission is, and of the teams.

use crate::{People, Person, Row, Table};
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Submission,
    Name,
    Id,
    Login,
    Team,
}

/// Titles, as `Row::title` gives them.
const TITLES: [(Column, &[&str]); 5] = [
    (
        Column::Submission,
        &[
            "submission",
            "folder",
            "file",
            "repository",
            "repo",
            "github",
            "github username",
        ],
    ),
    (Column::Name, &["student", "name", "full name"]),
    (Column::Id, &["id", "student id"]),
    (
        Column::Login,
        &[
            "login",
            "username",
            "identifier",
            "email",
            "e mail",
            "email address",
            "sis user id",
            "sis login id",
        ],
    ),
    (Column::Team, &["team", "group", "team name", "group name"]),
];

/// `people` with what the roster adds. Without a gradebook, the roster's rows are the people.
pub fn read(path: &Path, people: People) -> Result<(People, Vec<String>)> {
    add(path, people).with_context(|| format!("cannot use the roster {}", path.display()))
}

fn add(path: &Path, people: People) -> Result<(People, Vec<String>)> {
    let kind = |title: &str| {
        TITLES
            .iter()
            .find(|it| it.1.contains(&title))
            .map(|it| it.0)
    };
    let is_about_student = |it: &Column| matches!(it, Column::Name | Column::Id | Column::Login);
    let is_header = |row: &Row| {
        row.titles()
            .filter_map(|it| kind(&it))
            .any(|it| is_about_student(&it))
    };
    let Table { header, rows, .. } = Table::read(path, is_header)?.context(
        "no line of it is a header. It needs a column student, id, login or email, and may have \
         the columns submission and team",
    )?;
    let columns: Vec<Option<Column>> = header.titles().map(|it| kind(&it)).collect();
    ensure!(!rows.is_empty(), "it lists no students");
    let (mut list, mut warnings) = (people.list.clone(), Vec::new());
    for row in &rows {
        let cells = |wanted: &dyn Fn(&Column) -> bool| -> Vec<String> {
            let cells = row.texts().zip(&columns);
            let cells =
                cells.filter(|(text, kind)| !text.is_empty() && kind.as_ref().is_some_and(wanted));
            cells.map(|it| it.0).collect()
        };
        let first = |kind| {
            cells(&|it| *it == kind)
                .into_iter()
                .next()
                .unwrap_or_default()
        };
        let (who, line) = (cells(&is_about_student), row.line);
        ensure!(
            !who.is_empty(),
            "line {line} does not say which student it is about"
        );
        let index = if people.platform.is_none() {
            let person = Person {
                name: first(Column::Name),
                id: first(Column::Id).parse().ok(),
                logins: cells(&|it| matches!(it, Column::Id | Column::Login)),
                ..Person::default()
            };
            list.push(person);
            list.len() - 1
        } else if let Some(index) =
            in_gradebook(&who, &people).with_context(|| format!("line {line}"))?
        {
            index
        } else {
            warnings.push(format!(
                "line {line} of the roster, {}, is in no row of the gradebook",
                who[0]
            ));
            continue;
        };
        let (person, mut team) = (&mut list[index], first(Column::Team));
        if !names_a_team(&team) {
            team.clear();
        }
        let is_second_team = !team.is_empty() && !person.team.is_empty() && person.team != team;
        ensure!(
            !is_second_team,
            "line {line} puts {} in a second team. Remove one",
            who[0]
        );
        if !team.is_empty() {
            person.team = team;
        }
        person
            .aliases
            .extend(cells(&|it| *it == Column::Submission));
        person.aliases.sort();
        person.aliases.dedup();
    }
    Ok((people.with_list(list), warnings))
}

/// The one person whom every cell fits, of the cells that fit anyone.
fn in_gradebook(cells: &[String], people: &People) -> Result<Option<usize>> {
    let mut meanings = cells
        .iter()
        .map(|it| people.meant_by(it))
        .filter(|it| !it.is_empty());
    let Some(first) = meanings.next() else {
        return Ok(None);
    };
    let mut shared = first.clone();
    for other in meanings {
        shared.retain(|it| other.contains(it));
        ensure!(
            !shared.is_empty(),
            "it names both {} and {}. Correct it",
            people.labels(&first),
            people.labels(&other)
        );
    }
    match shared[..] {
        [only] => Ok(Some(only)),
        _ => bail!("it fits {}. Give an id or a login", people.labels(&shared)),
    }
}

/// People fill the cell of a student who works alone with words such as these.
fn names_a_team(cell: &str) -> bool {
    #[rustfmt::skip]
    const NO_TEAM: &[&str] = &[
        "", "alone", "individual", "na", "nil", "no", "nogroup", "none", "noteam", "null", "solo",
        "tba", "tbd", "unassigned",
    ];
    let word = cell.to_lowercase().replace(
        |sign: char| sign.is_ascii_punctuation() || " –—".contains(sign),
        "",
    );
    !NO_TEAM.contains(&word.as_str())
}
