//! Settles which submission marks each student, once the archives' authors are known.

use super::identity::Owner;
use super::intake::ProblemKind;
use super::name::Name;
use super::people::{People, Person};
use super::table::Row;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    NoSubmission,
    /// By the row at this index.
    Marked(usize),
    /// With the reason why none of their submissions can be chosen.
    Unsettled(String),
}

pub struct Claims {
    /// One for each person.
    pub standings: Vec<Standing>,
    pub warnings: Vec<String>,
}

/// For `--teams` with no list of students: all who share an archive.
pub fn people_from_authors(rows: &[Row]) -> People {
    let shared = rows.iter().filter(|row| row.authors.len() > 1);
    let mut seen = BTreeSet::new();
    let authors = shared.flat_map(|row| &row.authors);
    let people = authors
        .filter(|it| seen.insert(Name::new(it).exact_key()))
        .map(|name| Person {
            name: name.clone(),
            ..Person::default()
        });
    People::new(people.collect(), None)
}

impl Claims {
    /// `owners` has one for each row.
    pub fn settle(people: &People, rows: &[Row], owners: &[Owner], allows_teams: bool) -> Claims {
        let mut claims = Claims {
            standings: Vec::new(),
            warnings: Vec::new(),
        };
        let all = rows.iter().zip(owners);
        let members: Vec<_> = all
            .map(|(row, owner)| claims.members(people, row, owner, allows_teams))
            .collect();
        let mut claimants = vec![Vec::new(); people.list.len()];
        for (row, members) in members.iter().enumerate() {
            members
                .iter()
                .for_each(|&person| claimants[person].push(row));
        }
        for (person, mut claiming) in claimants.into_iter().enumerate() {
            let is_own = |row: usize| owners[row].person() == Some(person);
            claiming.sort_by_key(|&row| !is_own(row));
            let Some(&first) = claiming.first() else {
                claims.standings.push(Standing::NoSubmission);
                continue;
            };
            // The teacher's word on their own submission settles it.
            if is_own(first) && rows[first].is_adjusted() {
                claims.standings.push(Standing::Marked(first));
                continue;
            }
            let is_rival = |&&other: &&usize| {
                rows[other].mark() != rows[first].mark()
                    || (!is_own(first) && members[other] != members[first])
            };
            let is_ungraded =
                |&&row: &&usize| rows[row].has(ProblemKind::Ungraded) && !rows[row].is_adjusted();
            let described =
                |row: usize| format!("{} ({})", rows[row].submission.source, rows[row].mark());
            claims
                .standings
                .push(if let Some(&row) = claiming.iter().find(is_ungraded) {
                    Standing::Unsettled(format!(
                        "{} could not be graded",
                        rows[row].submission.source
                    ))
                } else if let Some(&rival) = claiming.iter().find(is_rival) {
                    Standing::Unsettled(format!(
                        "both {} and {} belong there",
                        described(first),
                        described(rival)
                    ))
                } else {
                    Standing::Marked(first)
                });
        }
        claims
    }

    /// All whom one submission would mark.
    fn members(
        &mut self,
        people: &People,
        row: &Row,
        owner: &Owner,
        allows_teams: bool,
    ) -> BTreeSet<usize> {
        let source = &row.submission.source;
        let (mut members, team) = match owner {
            Owner::Person(person, _) => (BTreeSet::from([*person]), people.team_of(*person)),
            Owner::Team(team) => (team.iter().copied().collect(), team.clone()),
            Owner::Unknown(_) | Owner::Doubted(_) => Default::default(),
        };
        if allows_teams {
            members.extend(&team);
        }
        let is_member = |author: &&String| members.iter().any(|&it| people.may_be(author, it));
        let (inside, outside): (Vec<_>, Vec<_>) = row.authors.iter().partition(is_member);
        // An archive that does not name whoever handed it in speaks for nobody.
        let is_believed = !inside.is_empty() || matches!(owner, Owner::Unknown(_));
        for author in outside.into_iter().filter(|_| is_believed) {
            let why = match people.named(author)[..] {
                [] if row.authors.len() == 1 => continue,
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
                self.warnings
                    .push(format!("{source} ({}) is not in it: {why}", row.mark()));
            }
            _ => {}
        }
        members
    }
}
