//! The teacher's own marks and comments. They are read from the output folder, and never written.

mod target;

pub use target::{Known, Subject};

use crate::claims::Claims;
use crate::digest;
use crate::output::{Grounds, Manifest};
use crate::score::Score;
use anyhow::{Context, Result, bail, ensure};
use gradebook::{Row, Table, caseless};
use std::collections::BTreeMap;
use std::path::Path;
use target::Target;

pub const FILE: &str = "adjustments.csv";
/// The header is the version: a later format will have another.
pub const EMPTY: &str = "student,mark,comment\n";
const MAX_COMMENT_CHARS: usize = 5000;
const TITLES: [&[&str]; 3] = [
    &["student"],
    &["mark", "marks", "score", "grade"],
    &["comment", "comments"],
];

pub struct Adjustment {
    pub line: u64,
    /// In the week's points.
    pub mark: Option<f64>,
    pub comment: String,
    /// Why the teacher should look at the mark again.
    pub doubt: Option<Doubt>,
    /// Stands for the row, however it is spelled.
    key: String,
    target: Target,
}

/// What has changed since a mark was given.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    Work,
    /// The week is worth other points, or the checks now give more than the mark.
    Checks,
}

#[derive(Default)]
pub struct Adjustments {
    all: Vec<Adjustment>,
    /// The rows that hold for each student, as indices in `all`: their own, and then their team's.
    by_subject: BTreeMap<Subject, Vec<usize>>,
    /// A line for each, for the teacher.
    pub listed: Vec<String>,
    /// For each row with a mark, by its key.
    pub grounds: BTreeMap<String, Grounds>,
}

impl Adjustments {
    pub fn read(folder: &Path, known: &Known, earlier: &Manifest) -> Result<Adjustments> {
        let path = folder.join(FILE);
        if !path.exists() {
            return Ok(Adjustments::default());
        }
        Self::parse(&path, known, earlier).with_context(|| format!("cannot use {}", path.display()))
    }

    fn parse(path: &Path, known: &Known, earlier: &Manifest) -> Result<Adjustments> {
        let table = Table::read(path, |row| column(row, TITLES[0]).is_some())?;
        let table = table.with_context(|| format!("it needs the header {}", EMPTY.trim()))?;
        let mut found = Adjustments::default();
        for row in &table.rows {
            let added = cells(&table, row, known)
                .and_then(|cells| found.add(row.line, cells, known, earlier));
            added.with_context(|| format!("line {}", row.line))?;
        }
        Ok(found)
    }

    fn add(
        &mut self,
        line: u64,
        [who, written, comment]: [String; 3],
        known: &Known,
        earlier: &Manifest,
    ) -> Result<()> {
        let mark = parse_mark(&written, known)?;
        ensure!(
            comment.chars().count() <= MAX_COMMENT_CHARS,
            "the comment is longer than {MAX_COMMENT_CHARS} characters"
        );
        let target = known.target(&who)?;
        for &subject in &target.subjects {
            let rows = self.by_subject.entry(subject).or_default();
            let is_alike = |&&other: &&usize| self.all[other].target.is_team == target.is_team;
            if let Some(&other) = rows.iter().find(is_alike) {
                let other = &self.all[other];
                ensure!(
                    target.is_team && other.mark == mark,
                    "{} has a row already, on line {}. Join the two",
                    if target.is_team {
                        known.label(subject)
                    } else {
                        who
                    },
                    other.line
                );
            }
            rows.insert(if target.is_team { rows.len() } else { 0 }, self.all.len());
        }

        let key = digest(&[
            format!("{} {mark:?}", caseless(&who)).as_bytes(),
            comment.as_bytes(),
        ]);
        let mut doubt = None;
        if let Some(mark) = mark {
            let now = known.work_of(&target, |submission| submission.digest.clone());
            let grounds = earlier
                .adjustments
                .get(&key)
                .cloned()
                .unwrap_or_else(|| Grounds {
                    // A 0 is most often for work that was missing when the teacher last looked.
                    work: if mark == 0.0 && !earlier.submissions.is_empty() {
                        known.work_of(&target, |submission| earlier.digest_of(submission))
                    } else {
                        now.clone()
                    },
                    max_score: known.max_score,
                    points: None,
                });
            if !now.is_empty() && now != grounds.work {
                doubt = Some(Doubt::Work);
            } else if mark > 0.0 && known.max_score != grounds.max_score {
                doubt = Some(Doubt::Checks);
            }
            self.grounds.insert(key.clone(), grounds);
        }

        let members: Vec<String> = target.subjects.iter().map(|&at| known.label(at)).collect();
        let whom = if target.is_team {
            format!("{who}, which is {}", members.join(" and "))
        } else {
            who
        };
        let marked = mark.map(|mark| format!("{mark} of {}. ", known.max_score));
        (self.listed).push(format!("{whom}: {}{comment}", marked.unwrap_or_default()));
        self.all.push(Adjustment {
            line,
            mark,
            comment,
            doubt,
            key,
            target,
        });
        Ok(())
    }

    /// Doubts each mark that the checks have overtaken since it was given.
    pub fn compare_with(&mut self, scores: &[Score], claims: &Claims) {
        for row in &mut self.all {
            let (Some(mark), Some(grounds)) = (row.mark, self.grounds.get_mut(&row.key)) else {
                continue;
            };
            let submissions = row.target.submissions(claims);
            let Some(now) = submissions.map(|index| scores[index].points).max() else {
                continue;
            };
            let then = *grounds.points.get_or_insert(now);
            if now > then && f64::from(now) > mark && mark > 0.0 {
                row.doubt.get_or_insert(Doubt::Checks);
            }
        }
    }

    /// The rows that hold for a student: their own, and then their team's.
    pub fn of(&self, subject: Subject) -> Vec<&Adjustment> {
        let rows = self.by_subject.get(&subject).into_iter().flatten();
        rows.map(|&at| &self.all[at]).collect()
    }
}

impl Adjustment {
    pub fn is_for_team(&self) -> bool {
        self.target.is_team
    }

    /// The submission that the row names, if it names one.
    pub fn submission(&self) -> Option<usize> {
        self.target.submission
    }
}

fn column(header: &Row, titles: &[&str]) -> Option<usize> {
    header.titles().position(|title| titles.contains(&&*title))
}

/// A row's student, mark and comment, if no comma or quote has shifted them.
fn cells(table: &Table, row: &Row, known: &Known) -> Result<[String; 3]> {
    let columns = TITLES.map(|titles| column(&table.header, titles));
    let cells = columns.map(|column| column.map_or(String::new(), |at| row.text(at)));
    let [_, mark, comment] = &cells;
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|c| c.is_ascii_digit());
    if let Some(next) = columns[1].map(|at| at + 1)
        && (Some(next) == columns[2] || table.header.text(next).is_empty())
        && table.delimiter == b','
        && let after = row.text(next)
        && let decimals = after.split(' ').next().unwrap_or_default()
        && is_digits(mark)
        && is_digits(decimals)
    {
        bail!(
            "{mark},{decimals} is two cells, since a comma parts them. For one mark, write \
             {mark}.{decimals}. If the comment begins with {decimals}, write the mark as {mark}.0"
        );
    }
    ensure!(
        !mark.is_empty() || comment.parse::<f64>().is_err(),
        "its comment is only the number {comment}. If that is the mark, move it under `mark`"
    );
    // While one of ours is missing, another column may be it, misspelled.
    let is_teachers = |at| !columns.contains(&None) && !table.header.text(at).is_empty();
    let is_stray = |(at, text): (usize, String)| {
        !text.is_empty() && !columns.contains(&Some(at)) && !is_teachers(at)
    };
    ensure!(
        !row.texts().enumerate().any(is_stray),
        "it has a cell that is not under student, mark or comment. A cell with a comma in it needs \
         quotes around it"
    );
    // A quote that is left open may happen to be closed by one in a later row.
    let is_a_row = |line: &&str| match line.split(char::from(table.delimiter)).collect::<Vec<_>>()[..]
    {
        [who, mark, ..] => {
            parse_mark(mark.trim(), known).is_ok() && known.target(who.trim()).is_ok()
        }
        _ => false,
    };
    if let Some(swallowed) = comment.lines().skip(1).find(is_a_row) {
        bail!(
            "it opens a quote that it does not close, so its comment takes in {swallowed:?}. End the comment with \""
        );
    }
    Ok(cells)
}

/// Such as `14.5`, or `17 of 16` for one above the maximum. `None` for an empty cell.
fn parse_mark(written: &str, known: &Known) -> Result<Option<f64>> {
    let most = known.max_score;
    if written.is_empty() {
        return Ok(None);
    }
    ensure!(
        !written.starts_with(['+', '-', '−']),
        "{written:?} looks like a change of the mark. Write the whole mark, from 0 to {most}"
    );
    let bonus = written.strip_suffix(&format!(" of {most}"));
    let digits = bonus.unwrap_or(written).replace(',', ".");
    let is_plain = digits.bytes().all(|c| c.is_ascii_digit() || c == b'.');
    let (true, Ok(mark)) = (is_plain, digits.parse().map(gradebook::rounded)) else {
        bail!("{written:?} is not a number of points. Leave the cell empty to keep the mark");
    };
    if let Some(highest) = known.people.highest_mark {
        ensure!(
            mark <= highest,
            "{mark} is above the maximum of {highest}, and Moodle would skip it. Write a mark in \
             the week's points"
        );
    }
    ensure!(
        mark <= f64::from(most) || bonus.is_some(),
        "{mark} is above the maximum of {most}. Write a mark in the week's points, or \"{mark} of \
         {most}\" if you mean a bonus"
    );
    Ok(Some(mark))
}
