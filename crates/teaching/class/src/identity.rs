//! Decides whose a submission is, from its name. It is nobody's unless the evidence agrees.

mod groups;
mod owner;

pub use owner::Owner;

use crate::intake::{Account, Submission, without_date};
use gradebook::{Name, People, Platform, caseless};
use groups::Groups;
use std::collections::{BTreeMap, BTreeSet};

const SEPARATORS: [char; 4] = ['-', '_', ' ', '.'];

struct Evidence<'a> {
    people: &'a People,
    allows_teams: bool,
    groups: Groups<'a>,
    aliases: BTreeMap<String, Vec<usize>>,
    /// What most names begin and end with, as do those of cloned repositories.
    affixes: (String, String),
    /// The numbers that each name in a download stands beside.
    ids_by_name: BTreeMap<&'a str, BTreeSet<u64>>,
}

/// One for each submission.
pub fn owners(people: &People, submissions: &[Submission], allows_teams: bool) -> Vec<Owner> {
    let unnumbered = submissions.iter().filter(|it| it.account.is_none());
    let names: Vec<&str> = unnumbered.map(|it| it.student.as_str()).collect();
    let mut evidence = Evidence {
        people,
        allows_teams,
        groups: Groups::of(people),
        aliases: BTreeMap::new(),
        affixes: shared_affixes(&names, people),
        ids_by_name: BTreeMap::new(),
    };
    for (index, person) in people.list.iter().enumerate() {
        for alias in &person.aliases {
            evidence
                .aliases
                .entry(caseless(alias))
                .or_default()
                .push(index);
        }
    }
    for it in submissions {
        let ids = evidence.ids_by_name.entry(&it.student).or_default();
        ids.extend(it.account.map(|account| account.id));
    }
    submissions.iter().map(|it| evidence.owner(it)).collect()
}

impl Evidence<'_> {
    fn owner(&self, submission: &Submission) -> Owner {
        let name = submission.student.as_str();
        let bare = name.strip_prefix(&self.affixes.0).unwrap_or(name);
        let bare = bare.strip_suffix(&self.affixes.1).unwrap_or(bare);
        // The roster is the teacher's own word, but a name that several accounts share is not enough.
        let is_one_account = self.ids_by_name[name].len() < 2;
        let texts = [&submission.source, name, bare];
        let mut texts = texts.into_iter().take(if is_one_account { 3 } else { 1 });
        if let Some(listed) = texts.find_map(|it| self.aliases.get(&caseless(it))) {
            return match listed[..] {
                [person] => Owner::Person(person, None),
                _ => self.team(listed.clone()),
            };
        }
        match submission.account {
            Some(account) => self.by_number(submission, account),
            None => (self.groups.owner(submission))
                .or_else(|| self.by_name(name))
                .or_else(|| self.by_name(bare))
                .or_else(|| self.by_name(without_date(bare)))
                .unwrap_or_else(|| Owner::Unknown("no row has that name, login or address".into())),
        }
    }

    fn team(&self, members: Vec<usize>) -> Owner {
        if self.allows_teams {
            return Owner::Team(members);
        }
        let members = self.people.labels(&members);
        Owner::Doubted(format!(
            "the roster gives it to {members}. Give --teams to mark them all"
        ))
    }

    fn by_name(&self, name: &str) -> Option<Owner> {
        let team = self.people.in_team(name);
        // Moodle's numbers are made for each assignment, so nobody names a file by one.
        let found = match self.people.platform {
            Some(Platform::Moodle) => self.people.named(name),
            _ => self.people.meant_by(name),
        };
        Some(match found[..] {
            _ if !team.is_empty() => self.team(team),
            [] => return None,
            [person] => Owner::Person(person, None),
            _ => Owner::Doubted(format!(
                "several rows have that name: {}",
                self.people.labels(&found)
            )),
        })
    }

    fn by_number(&self, submission: &Submission, Account { platform, id }: Account) -> Owner {
        let (people, name) = (self.people, submission.student.as_str());
        match people.platform {
            Some(other) if other != platform => {
                return Owner::Doubted(format!(
                    "it is from {platform:?}, and the sheet from {other:?}"
                ));
            }
            // A roster's numbers may be of any kind.
            None => {
                let by_id = people.with_id(id).filter(|&it| people.may_be(name, it));
                return (by_id
                    .map(|it| Owner::Person(it, None))
                    .or_else(|| self.by_name(name)))
                .unwrap_or_else(|| Owner::Unknown("no row has that name".into()));
            }
            Some(_) => {}
        }
        // The number beside a group's name is the group's, and no student's.
        if let Some(group) = self.groups.owner(submission) {
            return group;
        }
        let Some(person) = people.with_id(id) else {
            return Owner::Doubted(format!("no row has the number {id}"));
        };
        let letters = |text: &str| caseless(&text.replace(|c: char| !c.is_alphabetic(), ""));
        let is_any_participant =
            platform == Platform::Moodle && letters(name) == letters(&people.participant);
        let fits = if self.groups.is_empty() {
            is_any_participant || (!people.is_blind && people.may_be(name, person))
        } else {
            // A group that has left the worksheet may share a word with the student of that number.
            people.named(name).contains(&person)
        };
        if fits {
            return Owner::Person(person, None);
        }
        let holder = &people.list[person].name;
        let mut others = people.mentioned_in(name);
        let words = Name::new(&submission.source);
        let words = words
            .words()
            .iter()
            .filter(|it| it.contains(char::is_alphabetic));
        others.extend(words.flat_map(|word| people.named(word)));
        let why = if let Some(&other) = others.iter().find(|&&it| it != person) {
            format!("its name points to {}", people.list[other].label())
        } else if self.ids_by_name[name].len() > 1 {
            format!("{name:?} is not that name, and stands beside other numbers too")
        } else if platform == Platform::Moodle {
            format!("{name:?} is neither that name nor a group of the worksheet")
        } else {
            // Canvas names a group's file for the group, with the number of one member.
            let remark = format!("went to {holder} by the number {id} alone");
            return Owner::Person(person, Some(remark));
        };
        Owner::Doubted(format!(
            "the number {id} is that of {holder}, but {why}. If you know whose it is, say so with --roster"
        ))
    }
}

/// The longest beginning and ending that over half of the names share, and that are nobody's name.
fn shared_affixes(names: &[&str], people: &People) -> (String, String) {
    let longest = |cut: fn(&str, usize) -> &str| {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        for name in names {
            for (at, _) in name.match_indices(SEPARATORS) {
                *counts.entry(cut(name, at)).or_default() += 1;
            }
        }
        let is_a_name = |affix: &str| {
            let words = affix
                .split(SEPARATORS)
                .filter(|it| it.contains(char::is_alphabetic));
            let mut pairs = words.flat_map(|word| people.list.iter().map(move |it| (word, it)));
            pairs.any(|(word, person)| Name::new(word).agrees_with(&Name::new(&person.name)))
        };
        counts.retain(|affix, count| *count > 1 && *count * 2 > names.len() && !is_a_name(affix));
        counts
            .into_keys()
            .max_by_key(|it| it.len())
            .unwrap_or_default()
            .to_string()
    };
    (
        longest(|name, at| &name[..=at]),
        longest(|name, at| &name[at..]),
    )
}

#[cfg(test)]
mod tests;
