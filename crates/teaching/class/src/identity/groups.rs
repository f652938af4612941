//! Finds the Moodle group that a folder of a download is named for. Moodle changes a group's name
//! in the zip and not in the worksheet, and the worksheet lacks the group's number.

use super::owner::Owner;
use crate::intake::Submission;
use gradebook::{People, Platform, caseless};
use std::collections::BTreeSet;

/// What Moodle calls all who are in no group. An older worksheet leaves their cell empty.
const DEFAULT_GROUP: &str = "default group";

pub struct Groups<'a> {
    people: &'a People,
    /// Each name in the worksheet, and the same as a download has it.
    names: Vec<(&'a str, String)>,
}

impl<'a> Groups<'a> {
    pub fn of(people: &'a People) -> Groups<'a> {
        let names: BTreeSet<&str> = people.list.iter().map(|person| &*person.group).collect();
        let names = names.into_iter().filter(|name| !name.is_empty());
        Groups {
            people,
            names: names.map(|name| (name, as_in_download(name))).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// `None` if the submission has the name of no group.
    pub fn owner(&self, submission: &Submission) -> Option<Owner> {
        if submission.platform != Some(Platform::Moodle) || self.is_empty() {
            return None;
        }
        let (people, folder) = (self.people, submission.student.trim());
        let has_number = submission.account.is_some_and(|account| account.id > 0);
        if has_number && caseless(folder) == DEFAULT_GROUP {
            return Some(Owner::Doubted(format!(
                "Moodle also says {folder:?} of all who are in no group. Rename the group, and \
                 download again"
            )));
        }
        let mut found = self.named(|name| name == folder);
        if found.is_empty() {
            // Another version of Moodle, or an archiver, may change more.
            let wanted = letters_and_digits(folder);
            found = self.named(|name| !wanted.is_empty() && letters_and_digits(name) == wanted);
        }
        let has_authors = |group: &&str| {
            let members = people.in_group(group);
            let is_member = |author: &String| members.iter().any(|&at| people.may_be(author, at));
            !submission.authors.is_empty() && submission.authors.iter().all(is_member)
        };
        let by_authors: Vec<&str> = found.iter().copied().filter(has_authors).collect();
        match (&found[..], &by_authors[..]) {
            ([], _) => {
                let ungrouped = people.such_that(|person| person.group.is_empty());
                let is_default = caseless(folder) == DEFAULT_GROUP && !ungrouped.is_empty();
                is_default.then_some(Owner::Team(ungrouped))
            }
            ([group], _) | (_, [group]) => Some(Owner::Team(people.in_group(group))),
            _ => Some(Owner::Doubted(format!(
                "Moodle gives the groups {found:?} one name in a download. Rename one and download \
                 again, or say whose it is with --roster"
            ))),
        }
    }

    fn named(&self, fits: impl Fn(&str) -> bool) -> Vec<&'a str> {
        let found = self.names.iter().filter(|(_, changed)| fits(changed));
        found.map(|&(name, _)| name).collect()
    }
}

fn as_in_download(group: &str) -> String {
    let mut name = String::new();
    for c in group.chars() {
        match c {
            '&' => name += "amp;",
            '<' => name += "lt;",
            '>' => name += "gt;",
            '_' => name.push(' '),
            '*' | '?' => name.push('_'),
            '"' | '`' | '|' | '\'' | ':' | '\\' | '/' => {}
            _ => name.push(c),
        }
    }
    name.trim().to_owned()
}

fn letters_and_digits(name: &str) -> String {
    let name = caseless(name).replace("amp;", "");
    name.replace(|c: char| !c.is_alphanumeric(), "")
}
