//! Whom each submission would mark: its owner, and their team.

use crate::identity::{self, Owner};
use crate::intake::Submission;
use gradebook::{Name, People, Person};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Claims {
    /// One for each submission.
    pub owners: Vec<Owner>,
    /// For each submission, the people whom it would mark.
    pub members: Vec<BTreeSet<usize>>,
    /// For each person, the submissions that would mark them, their own first.
    pub claimants: Vec<Vec<usize>>,
    pub warnings: Vec<String>,
}

/// For `--teams` with no list of students: all who share an archive.
pub fn people_from_authors(submissions: &[Submission]) -> People {
    let shared = submissions
        .iter()
        .filter(|submission| submission.authors.len() > 1);
    let mut seen = BTreeSet::new();
    let people = (shared.flat_map(|submission| &submission.authors))
        .filter(|author| seen.insert(Name::new(author).exact_key()))
        .map(|name| Person {
            name: name.clone(),
            ..Person::default()
        });
    People::default().with_list(people.collect())
}

impl Claims {
    pub fn of(people: &People, submissions: &[Submission], allows_teams: bool) -> Claims {
        let mut claims = Claims {
            claimants: vec![Vec::new(); people.list.len()],
            ..Claims::default()
        };
        let owners = identity::owners(people, submissions, allows_teams);
        for (index, (submission, owner)) in submissions.iter().zip(&owners).enumerate() {
            let members = claims.members_of(people, submission, owner, allows_teams);
            for &person in &members {
                claims.claimants[person].push(index);
            }
            claims.members.push(members);
        }
        for (person, claimants) in claims.claimants.iter_mut().enumerate() {
            claimants.sort_by_key(|&index| owners[index].person() != Some(person));
        }
        Claims { owners, ..claims }
    }

    fn members_of(
        &mut self,
        people: &People,
        submission: &Submission,
        owner: &Owner,
        allows_teams: bool,
    ) -> BTreeSet<usize> {
        let Submission {
            source, authors, ..
        } = submission;
        let (mut members, team) = match owner {
            Owner::Person(person, _) => (BTreeSet::from([*person]), people.team_of(*person)),
            Owner::Team(team) => (team.iter().copied().collect(), team.clone()),
            Owner::Unknown(_) | Owner::Doubted(_) => Default::default(),
        };
        if allows_teams {
            members.extend(&team);
        }
        let is_member = |author: &&String| members.iter().any(|&at| people.may_be(author, at));
        let (inside, outside): (Vec<_>, Vec<_>) = authors.iter().partition(is_member);
        // An archive that does not name whoever handed it in speaks for nobody.
        let is_believed = !inside.is_empty() || matches!(owner, Owner::Unknown(_));
        for author in if is_believed { outside } else { Vec::new() } {
            let why = match people.named(author)[..] {
                [] if authors.len() == 1 => continue,
                [] => "no row has that name",
                _ if !allows_teams => "give --teams to mark every author",
                _ if !team.is_empty() => "they are not in that team",
                [person] => {
                    members.insert(person);
                    continue;
                }
                _ => "several rows have that name",
            };
            self.warnings
                .push(format!("{source} does not mark its author {author}: {why}"));
        }
        match owner {
            Owner::Person(_, Some(remark)) => self.warnings.push(format!("{source} {remark}")),
            Owner::Unknown(why) | Owner::Doubted(why) if members.is_empty() => {
                self.warnings.push(format!("{source} is not in it: {why}"));
            }
            _ => {}
        }
        members
    }
}
