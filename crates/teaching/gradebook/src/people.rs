//! The students of a class, as a gradebook or a roster lists them.

use crate::{Name, Platform};
use std::collections::{BTreeMap, BTreeSet};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Default)]
pub struct Person {
    /// As it is written. Where marking is blind, such as "Participant 12".
    pub name: String,
    /// The platform's own number.
    pub id: Option<u64>,
    /// Logins, e-mail addresses and other numbers.
    pub logins: Vec<String>,
    /// From Moodle's worksheet.
    pub group: String,
    /// From the roster.
    pub team: String,
    /// The names that the roster gives for their submission.
    pub aliases: Vec<String>,
    /// Whether the platform says so.
    pub is_late: bool,
    pub recorded: Recorded,
}

/// What the gradebook already holds for a student.
#[derive(Clone, Default)]
pub struct Recorded {
    /// The cell as it is written. Empty if there is no mark.
    pub text: String,
    /// In the week's points, if it is a number.
    pub mark: Option<f64>,
    pub lock: Option<Lock>,
}

/// Why the checks' score must not go into a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lock {
    Excused,
    /// Moodle would skip a new mark.
    Locked,
    /// The work is a draft, or the attempt was reopened.
    NotHandedIn,
}

/// How closely a text fits a person, the closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Exact,
    WithoutAccents,
    RunTogether,
}

/// Each person is known by their index in `list`.
#[derive(Default)]
pub struct People {
    pub list: Vec<Person>,
    /// Whose numbers the ids are.
    pub platform: Option<Platform>,
    /// Whether the teacher must not learn who is who.
    pub is_blind: bool,
    /// Moodle's word for "Participant", in the worksheet's language.
    pub participant: String,
    /// Moodle skips a higher one. In the week's points.
    pub highest_mark: Option<f64>,
    names: Vec<Name>,
    by_text: BTreeMap<(Likeness, String), BTreeSet<usize>>,
    by_id: BTreeMap<u64, usize>,
}

impl Person {
    /// Tells namesakes apart.
    pub fn label(&self) -> String {
        let other = self
            .id
            .map(|id| id.to_string())
            .or(self.logins.first().cloned());
        match other {
            Some(other) if self.name.is_empty() => other,
            Some(other) if !self.name.ends_with(&other) => format!("{} ({other})", self.name),
            _ => self.name.clone(),
        }
    }
}

/// For texts that are compared whole, such as logins.
pub fn caseless(text: &str) -> String {
    text.trim().to_lowercase().nfc().collect()
}

impl People {
    /// The same class, with these as its students.
    pub fn with_list(self, list: Vec<Person>) -> People {
        let mut people = People {
            names: Vec::new(),
            by_text: BTreeMap::new(),
            by_id: BTreeMap::new(),
            ..self
        };
        for (index, person) in list.iter().enumerate() {
            let name = Name::new(&person.name);
            let before_at = person
                .logins
                .iter()
                .filter_map(|it| Some(it.split_once('@')?.0));
            let logins = person.logins.iter().map(String::as_str).chain(before_at);
            let exact = logins.map(caseless).chain([name.exact_key()]);
            let keys = (exact.map(|key| (Likeness::Exact, key)))
                .chain([(Likeness::WithoutAccents, name.plain_key())])
                .chain(name.run_together().map(|key| (Likeness::RunTogether, key)));
            for key in keys.filter(|key| !key.1.is_empty()) {
                people.by_text.entry(key).or_default().insert(index);
            }
            people.by_id.extend(person.id.map(|id| (id, index)));
            people.names.push(name);
        }
        People { list, ..people }
    }

    pub fn with_id(&self, id: u64) -> Option<usize> {
        self.by_id.get(&id).copied()
    }

    /// Everyone whose whole name, login or address this is. A closer likeness hides a looser one.
    pub fn named(&self, text: &str) -> Vec<usize> {
        let name = Name::new(text);
        let tries = [
            (Likeness::Exact, vec![caseless(text), name.exact_key()]),
            (Likeness::WithoutAccents, vec![name.plain_key()]),
            (Likeness::RunTogether, vec![name.plain_key()]),
        ];
        let mut found = tries.into_iter().map(|(likeness, keys)| {
            let hits = keys
                .into_iter()
                .filter_map(|key| self.by_text.get(&(likeness, key)));
            Vec::from_iter(hits.flatten().copied().collect::<BTreeSet<_>>())
        });
        found.find(|it| !it.is_empty()).unwrap_or_default()
    }

    /// Like `named`, for the teacher's own files, in which a bare number may be an id.
    pub fn meant_by(&self, text: &str) -> Vec<usize> {
        let mut found = self.named(text);
        let number = text.strip_prefix("Participant ").unwrap_or(text);
        found.extend(number.parse().ok().and_then(|id| self.with_id(id)));
        found.sort_unstable();
        found.dedup();
        found
    }

    /// Whether the text is this person's name or a part of it, and is not wholly somebody else's.
    pub fn may_be(&self, text: &str, person: usize) -> bool {
        match &self.named(text)[..] {
            [] => Name::new(text).agrees_with(&self.names[person]),
            named => named.contains(&person),
        }
    }

    /// Everyone with a part of their name, or their login, in the text.
    pub fn mentioned_in(&self, text: &str) -> Vec<usize> {
        let name = Name::new(text);
        let mut found = self.named(text);
        let words = name
            .words()
            .iter()
            .filter(|it| it.contains(char::is_alphabetic));
        found.extend(words.flat_map(|word| self.named(word)));
        found.extend((0..self.list.len()).filter(|&at| name.mentions(&self.names[at])));
        found
    }

    /// Everyone whom the roster puts in this team.
    pub fn in_team(&self, team: &str) -> Vec<usize> {
        let wanted = caseless(team);
        self.such_that(|person| !person.team.is_empty() && caseless(&person.team) == wanted)
    }

    /// Everyone in this Moodle group. Two groups may differ by their capitals alone.
    pub fn in_group(&self, group: &str) -> Vec<usize> {
        self.such_that(|person| !group.is_empty() && person.group == group)
    }

    /// The person's team by the roster, or else their Moodle group. Empty if they have neither.
    pub fn team_of(&self, person: usize) -> Vec<usize> {
        match &self.list[person] {
            Person { team, .. } if !team.is_empty() => self.in_team(team),
            Person { group, .. } => self.in_group(group),
        }
    }

    pub fn such_that(&self, test: impl Fn(&Person) -> bool) -> Vec<usize> {
        let all = 0..self.list.len();
        all.filter(|&at| test(&self.list[at])).collect()
    }

    pub fn labels(&self, people: &[usize]) -> String {
        let labels: Vec<_> = people.iter().map(|&at| self.list[at].label()).collect();
        labels.join(" and ")
    }
}
