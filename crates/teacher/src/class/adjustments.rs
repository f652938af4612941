//! The teacher's own marks and comments. They are read from the output folder, and never written.

use super::identity::Owner;
use super::intake::Submission;
use super::name::Name;
use super::people::{People, caseless};
use super::sheet::{Row, Sheet, number};
use anyhow::{Context, Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub const FILE: &str = "adjustments.csv";
/// The header is the version: a later format will have another.
pub const EMPTY: &str = "student,mark,comment\n";
const MAX_COMMENT_CHARS: usize = 5000;

#[derive(Clone, Debug, PartialEq)]
pub struct Adjustment {
    /// In the week's points.
    pub mark: Option<f64>,
    pub comment: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Submission(usize),
    /// Someone with no submission of their own, or with several.
    Person(usize),
}

#[derive(Default)]
pub struct Adjustments {
    all: BTreeMap<Target, Adjustment>,
    /// A line for each, for the teacher.
    pub listed: Vec<String>,
}

/// Everyone whom a row may name.
pub struct Class<'a> {
    pub submissions: &'a [Submission],
    pub owners: &'a [Owner],
    pub people: &'a People,
    pub max_score: u32,
}

impl Adjustments {
    pub fn read(folder: &Path, class: &Class) -> Result<Adjustments> {
        let path = folder.join(FILE);
        if !path.exists() {
            return Ok(Adjustments::default());
        }
        Self::parse(&path, class).with_context(|| format!("cannot use {}", path.display()))
    }

    fn parse(path: &Path, class: &Class) -> Result<Adjustments> {
        let column =
            |row: &Row, titles: &[&str]| row.titles().position(|it| titles.contains(&&*it));
        let is_header = |row: &Row| column(row, &["student"]).is_some();
        let table = Sheet::table(path, is_header)?;
        let (header, rows) =
            table.with_context(|| format!("it needs the header {}", EMPTY.trim()))?;
        let titles: [&[&str]; 3] = [
            &["student"],
            &["mark", "marks", "score", "grade"],
            &["comment", "comments"],
        ];
        let columns = titles.map(|titles| column(&header, titles));
        // While one of ours is missing, another column may be it, misspelled.
        let is_teachers = |at| !columns.contains(&None) && !header.text(at).is_empty();
        let mut found = Adjustments::default();
        for row in rows {
            let [who, mark, comment] =
                columns.map(|it| it.map_or(String::new(), |at| row.text(at)));
            let is_stray = |(at, text): (usize, String)| {
                !text.is_empty() && !columns.contains(&Some(at)) && !is_teachers(at)
            };
            let added = if row.texts().enumerate().any(is_stray) {
                Err(anyhow::anyhow!(
                    "it has a cell that is not under student, mark or comment. A cell with a comma \
                     in it needs quotes around it"
                ))
            } else {
                found.add(&who, &mark, comment, class)
            };
            added.with_context(|| format!("line {}", row.line))?;
        }
        Ok(found)
    }

    fn add(&mut self, who: &str, written: &str, comment: String, class: &Class) -> Result<()> {
        let mark = number(written).filter(|it| *it >= 0.0);
        ensure!(
            mark.is_some() || written.is_empty(),
            "{written:?} is not a number of points. Leave the cell empty to keep the mark"
        );
        ensure!(
            comment.chars().count() <= MAX_COMMENT_CHARS,
            "the comment is longer than {MAX_COMMENT_CHARS} characters"
        );
        let target = class.target(who)?;
        let marked = mark.map(|mark| {
            let above = if mark > f64::from(class.max_score) {
                ", which is above the maximum"
            } else {
                ""
            };
            format!("{mark} of {}{above}. ", class.max_score)
        });
        self.listed
            .push(format!("{who}: {}{comment}", marked.unwrap_or_default()));
        let earlier = self.all.insert(target, Adjustment { mark, comment });
        ensure!(earlier.is_none(), "{who} has a row already. Join the two");
        Ok(())
    }

    pub fn of(&self, target: Target) -> Option<&Adjustment> {
        self.all.get(&target)
    }
}

impl Class<'_> {
    fn target(&self, who: &str) -> Result<Target> {
        ensure!(!who.is_empty(), "it names no student");
        // grades.csv puts this before what would look like a formula.
        let who = who.trim_start_matches('\'');
        let such_that = |test: &dyn Fn(usize, &Submission) -> bool| -> Vec<usize> {
            let all = self.submissions.iter().enumerate();
            all.filter(|(at, it)| test(*at, it))
                .map(|it| it.0)
                .collect()
        };
        let key = Name::new(who).exact_key();
        let mut named = such_that(&|_, it| it.source == who);
        if named.is_empty() {
            named = such_that(&|_, it| {
                caseless(&it.source) == caseless(who)
                    || (!key.is_empty() && Name::new(&it.student).exact_key() == key)
                    || (self.people.platform.is_none()
                        && it.account.is_some_and(|it| it.id.to_string() == who))
            });
        }
        let mut targets = BTreeSet::new();
        for person in self.people.meant_by(who) {
            let own = such_that(&|at, _| self.owners[at].person() == Some(person));
            named.retain(|it| !own.contains(it));
            targets.insert(match own[..] {
                [only] => Target::Submission(only),
                _ => Target::Person(person),
            });
        }
        targets.extend(named.into_iter().map(Target::Submission));
        let label = |target: &Target| match *target {
            Target::Submission(at) => self.submissions[at].source.clone(),
            Target::Person(at) => self.people.list[at].label(),
        };
        match Vec::from_iter(targets)[..] {
            [only] => Ok(only),
            [] => {
                let names: Vec<_> = self
                    .submissions
                    .iter()
                    .map(|it| it.student.as_str())
                    .collect();
                bail!(
                    "{who:?} matches nobody.{} Use a name, an id or a source from grades.csv. A \
                     student with no submission needs --gradebook or --roster",
                    course::suggest(who, &names)
                )
            }
            ref several => {
                let labels: Vec<_> = several.iter().map(label).collect();
                bail!(
                    "{who:?} matches {}. Use an id, or a source from grades.csv",
                    labels.join(" and ")
                )
            }
        }
    }
}
