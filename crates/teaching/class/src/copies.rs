//! Facts about who wrote what: code that is the same in several submissions, and archives that name
//! another author. Neither proves anything, and neither changes a mark.

use crate::digest;
use crate::identity::Owner;
use crate::intake::Submission;
use course::{Answers, Week, lex};
use gradebook::{Name, People};
use std::collections::BTreeMap;

/// Characters of code beyond the stub's. Many would write a shorter answer in the same way.
const LONG_ANSWER: usize = 300;
/// A long answer that more than this share of a class has is the usual one.
const USUAL_PERCENT: usize = 5;
const ALWAYS_FEW: usize = 3;

/// One file, apart from its comments and spacing.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Print {
    digest: u64,
    added: usize,
}

pub fn prints(week: &Week, answers: &Answers) -> Vec<Print> {
    let files = week.exercises.iter().zip(&answers.files);
    let prints = files.map(|(exercise, file)| {
        let given = lex::bare_code(&week.stub_listing(exercise));
        let code = file
            .text()
            .map_or_else(|| given.clone(), |_| lex::bare_code(&file.listing()));
        Print {
            digest: u64::from_str_radix(&digest(&[&code])[..16], 16).unwrap_or_default(),
            added: code.len().saturating_sub(given.len()),
        }
    });
    prints.collect()
}

/// A line for each set of submissions that share code. `prints` has those of each submission.
pub fn identical(week: &Week, submissions: &[Submission], prints: &[&[Print]]) -> Vec<String> {
    let mut wholes: BTreeMap<&[Print], Vec<usize>> = BTreeMap::new();
    let mut files: BTreeMap<(usize, &Print), Vec<usize>> = BTreeMap::new();
    for (index, &own) in prints.iter().enumerate() {
        if own.iter().map(|print| print.added).sum::<usize>() >= LONG_ANSWER {
            wholes.entry(own).or_default().push(index);
        }
        for (exercise, print) in own.iter().enumerate() {
            if print.added >= LONG_ANSWER {
                files.entry((exercise, print)).or_default().push(index);
            }
        }
    }
    let mut shared: BTreeMap<Vec<usize>, Vec<&str>> = BTreeMap::new();
    for ((exercise, _), sharers) in files {
        if sharers.len() <= ALWAYS_FEW.max(prints.len() * USUAL_PERCENT / 100) {
            shared
                .entry(sharers)
                .or_default()
                .push(&week.exercises[exercise].name);
        }
    }
    shared.extend(
        wholes
            .into_values()
            .map(|sharers| (sharers, vec!["every file"])),
    );
    let lines = shared
        .into_iter()
        .filter(|it| it.0.len() > 1)
        .map(|(sharers, what)| {
            let authors = &submissions[sharers[0]].authors;
            let is_a_team = authors.len() >= sharers.len()
                && sharers
                    .iter()
                    .all(|&it| submissions[it].authors == *authors);
            let team = if is_a_team {
                ", and name the same authors"
            } else {
                ""
            };
            let sources: Vec<_> = sharers.iter().map(|&it| &*submissions[it].source).collect();
            format!(
                "{} have the same code in {}{team}",
                sources.join(", "),
                what.join(", ")
            )
        });
    lines.collect()
}

/// A line for each archive that does not name whoever handed it in.
pub fn other_authors(people: &People, submissions: &[Submission], owners: &[Owner]) -> Vec<String> {
    let lines = submissions
        .iter()
        .zip(owners)
        .filter_map(|(submission, owner)| {
            let name = Name::new(&submission.student);
            let fits = |author: &String| match owner {
                Owner::Person(person, _) => people.may_be(author, *person),
                Owner::Team(team) => team.iter().any(|&it| people.may_be(author, it)),
                // A number or a team's name says nothing of who it is.
                _ => {
                    submission.student.contains(|it: char| it.is_ascii_digit())
                        || name.mentions(&Name::new(author))
                        || name.agrees_with(&Name::new(author))
                }
            };
            let is_others = !submission.authors.is_empty() && !submission.authors.iter().any(fits);
            is_others.then(|| {
                format!(
                    "{} says that it is by {}",
                    submission.source,
                    submission.authors.join(" and ")
                )
            })
        });
    lines.collect()
}
