//! Whom a row of adjustments.csv means. A person's name means that person, and a team's name or
//! its submission means every member.

use crate::claims::Claims;
use crate::identity::Owner;
use crate::intake::Submission;
use anyhow::{Result, bail, ensure};
use course::Points;
use gradebook::{Name, People, caseless};
use std::collections::BTreeSet;

/// Whoever has one mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Person(usize),
    /// One that marks nobody on the list, or any if there is no list.
    Submission(usize),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    pub subjects: Vec<Subject>,
    pub is_team: bool,
    /// The submission that was named, if one was.
    pub submission: Option<usize>,
}

impl Target {
    /// All that its students have handed in.
    pub fn submissions<'a>(&'a self, claims: &'a Claims) -> impl Iterator<Item = usize> {
        let of_each = self.subjects.iter().flat_map(|subject| match subject {
            Subject::Person(person) => &claims.claimants[*person][..],
            Subject::Submission(index) => std::slice::from_ref(index),
        });
        of_each.copied()
    }
}

/// Everyone whom a row may name.
pub struct Known<'a> {
    pub submissions: &'a [Submission],
    pub claims: &'a Claims,
    pub people: &'a People,
    pub max_score: Points,
}

impl Known<'_> {
    pub(super) fn target(&self, who: &str) -> Result<Target> {
        ensure!(!who.is_empty(), "it names no student");
        // grades.csv puts this before what would look like a formula.
        let who = who.trim_start_matches('\'');
        ensure!(
            !who.starts_with('#') || self.is_spelled_out(who),
            "# does not turn a row off. Remove the row, or the #"
        );
        let mut targets: Vec<Target> = self
            .people
            .meant_by(who)
            .into_iter()
            .map(of_person)
            .collect();
        for index in self.submissions_named(who) {
            let members = &self.claims.members[index];
            let is_member = |target: &Target| match target.subjects[..] {
                [Subject::Person(person)] => {
                    target.submission.is_none() && members.contains(&person)
                }
                _ => false,
            };
            if !targets.iter().any(is_member) {
                targets.push(self.of_submission(index, who));
            }
        }
        if targets.is_empty() {
            let teams = [self.people.in_team(who), self.people.in_group(who)];
            let team = teams.into_iter().find(|team| !team.is_empty());
            targets.extend(team.map(|team| Target {
                subjects: team.into_iter().map(Subject::Person).collect(),
                is_team: true,
                submission: None,
            }));
        }
        if targets.len() == 1 {
            return Ok(targets.remove(0));
        }
        if targets.is_empty() {
            let people = self.people.list.iter().map(|person| &*person.name);
            let submissions = self
                .submissions
                .iter()
                .map(|submission| &*submission.student);
            bail!(
                "{who:?} matches nobody.{} Use a name, an id or a source from grades.csv. A \
                 student with no submission needs --gradebook or --roster",
                course::suggest(who, &people.chain(submissions).collect::<Vec<_>>())
            );
        }
        let labels = targets.iter().map(|target| {
            self.label(
                target
                    .submission
                    .map_or(target.subjects[0], Subject::Submission),
            )
        });
        bail!(
            "{who:?} matches {}. Use an id, or a source from grades.csv",
            labels.collect::<Vec<_>>().join(" and ")
        )
    }

    /// Whether a team or a submission has just this name.
    fn is_spelled_out(&self, who: &str) -> bool {
        let teams = self
            .people
            .list
            .iter()
            .flat_map(|person| [&person.team, &person.group]);
        let sources = self.submissions.iter().map(|submission| &submission.source);
        teams.chain(sources).any(|name| name == who)
    }

    fn submissions_named(&self, who: &str) -> Vec<usize> {
        let such_that = |test: &dyn Fn(&Submission) -> bool| -> Vec<usize> {
            let all = 0..self.submissions.len();
            all.filter(|&at| test(&self.submissions[at])).collect()
        };
        let exact = such_that(&|submission| submission.source == who);
        if !exact.is_empty() {
            return exact;
        }
        let (key, lowered, number) = (Name::new(who).exact_key(), caseless(who), who.parse().ok());
        let has_number = |submission: &Submission| {
            let id = submission.account.map(|account| account.id);
            self.people.platform.is_none() && number.is_some() && id == number
        };
        such_that(&|submission| {
            caseless(&submission.source) == lowered
                || (!key.is_empty() && Name::new(&submission.student).exact_key() == key)
                || has_number(submission)
        })
    }

    fn of_submission(&self, index: usize, who: &str) -> Target {
        let members = &self.claims.members[index];
        let is_source = caseless(&self.submissions[index].source) == caseless(who);
        let mut named = members.iter().filter(|&&at| self.people.may_be(who, at));
        let person = match (&self.claims.owners[index], named.next(), named.next()) {
            (Owner::Team(_), ..) => None,
            (Owner::Person(owner, None), ..) if !is_source => Some(*owner),
            (_, Some(&only), None) if !is_source => Some(only),
            _ => None,
        };
        let subjects: Vec<Subject> = match person {
            Some(person) => vec![Subject::Person(person)],
            None if members.is_empty() => vec![Subject::Submission(index)],
            None => members.iter().copied().map(Subject::Person).collect(),
        };
        Target {
            is_team: subjects.len() > 1,
            subjects,
            submission: Some(index),
        }
    }

    pub(super) fn label(&self, subject: Subject) -> String {
        match subject {
            Subject::Person(person) => self.people.list[person].label(),
            Subject::Submission(index) => self.submissions[index].source.clone(),
        }
    }

    /// Stands for all that the target has handed in. Empty if nothing of it can be used.
    pub(super) fn work_of(
        &self,
        target: &Target,
        digest_of: impl Fn(&Submission) -> Option<String>,
    ) -> String {
        let submissions = target.submissions(self.claims);
        let digests = submissions.filter_map(|index| digest_of(&self.submissions[index]));
        digests.collect::<BTreeSet<_>>().into_iter().collect()
    }
}

fn of_person(person: usize) -> Target {
    Target {
        subjects: vec![Subject::Person(person)],
        is_team: false,
        submission: None,
    }
}
