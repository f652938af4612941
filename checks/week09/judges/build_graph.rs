//! The judge of `build_graph`.

use std::collections::BTreeMap;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Panel, Property, Shown, Tone, Trial};

use super::{list_panel, thinned, unless_same};
use crate::kit::{Evidence, Symptom, shown, symptoms};

const EVERY_NAME: &str = "Each name in the pairs is a key.";
const NO_OTHER_KEY: &str = "Only the names in the pairs are keys.";
const BOTH_WAYS: &str = "Each of a pair is in the other's list.";
const ONLY_FRIENDS: &str = "A list holds only those who are paired with that person.";
const ONCE: &str = "No list holds a name twice.";

pub type Friends = BTreeMap<String, Vec<String>>;

/// Two people, by number.
pub type Pair = (usize, usize);

/// The later names begin alike, to catch a comparison of only a part of a name.
pub fn name(person: usize) -> String {
    const NAMES: [&str; 9] = [
        "Ana", "Ben", "Chen", "Dev", "Eli", "Fay", "Anas", "An", "Mary Jo",
    ];
    NAMES
        .get(person)
        .map_or(format!("Guest{person}"), |&it| it.to_owned())
}

pub fn random_pairs(rng: &mut Rng, people: usize, count: usize) -> Vec<Pair> {
    let pair = |_| {
        let first = rng.usize(..people);
        (first, (first + rng.usize(1..people)) % people)
    };
    Vec::from_iter((0..count).map(pair))
}

/// Who is paired with `person`, in the order of the pairs.
pub fn friends_of(person: usize, pairs: &[Pair]) -> Vec<String> {
    let mut friends = Vec::new();
    for &(first, second) in pairs {
        let other = if first == person { second } else { first };
        if (first == person || second == person) && !friends.contains(&other) {
            friends.push(other);
        }
    }
    Vec::from_iter(friends.into_iter().map(name))
}

fn right(pairs: &[Pair]) -> Friends {
    let people = pairs.iter().flat_map(|&(first, second)| [first, second]);
    let mut people = Vec::from_iter(people);
    people.sort_unstable();
    people.dedup();
    Friends::from_iter(
        people
            .into_iter()
            .map(|it| (name(it), friends_of(it, pairs))),
    )
}

fn named(pairs: &[Pair]) -> Vec<(String, String)> {
    Vec::from_iter(
        pairs
            .iter()
            .map(|&(first, second)| (name(first), name(second))),
    )
}

fn lists(knows: &Friends, person: usize, friend: usize) -> bool {
    knows
        .get(&name(person))
        .is_some_and(|list| list.contains(&name(friend)))
}

/// A line for each person. Those that differ from `other` take the tone.
pub fn friends_panel(title: &str, knows: &Friends, other: &Friends, tone: Tone) -> Panel {
    let sorted = |list: &Vec<String>| {
        let mut list = list.clone();
        list.sort();
        list
    };
    let line = |(person, list): (&String, &Vec<String>)| {
        let text = format!("{person}: {}", list.join(", "))
            .escape_debug()
            .to_string();
        (
            text,
            unless_same(Some(sorted(list)), other.get(person).map(sorted), tone),
        )
    };
    list_panel(title, knows.iter().map(line).collect())
}

pub struct BuildGraph;

impl Property for BuildGraph {
    type Input = Vec<Pair>;
    type Output = Friends;

    fn inputs(&self, rng: &mut Rng) -> Vec<Vec<Pair>> {
        let written: [&[Pair]; 14] = [
            &[(0, 1)],
            &[(1, 0)],
            &[],
            &[(0, 1), (2, 3)],
            &[(0, 1), (0, 2)],
            &[(0, 2), (1, 2)],
            &[(0, 1), (1, 2)],
            &[(0, 1), (1, 2), (2, 0)],
            &[(0, 1), (0, 1)],
            &[(0, 1), (1, 0)],
            &[(0, 1), (0, 2), (0, 1)],
            &[(0, 1), (2, 1), (0, 2), (1, 0)],
            &[(0, 1), (0, 1), (2, 3)],
            &[(1, 6), (1, 0), (1, 7), (7, 8)],
        ];
        let mut all = Vec::from(written.map(Vec::from));
        all.extend((0..16).map(|round| random_pairs(rng, 9, 2 + round / 2)));
        all.push(random_pairs(rng, 20, 70));
        all
    }

    fn call(&self, pairs: &Vec<Pair>) -> Call {
        Call::new("build_graph").arg(&named(pairs))
    }

    fn source(&self, pairs: &Vec<Pair>) -> String {
        format!("build_graph(&{:?})", named(pairs))
    }

    fn verify(&self, pairs: &Vec<Pair>, knows: &Friends) -> Result<(), Broken> {
        let broken = |rule, detail: String| Err(Broken::new(rule, detail));
        let right = right(pairs);
        if let Some(stranger) = knows.keys().find(|&key| !right.contains_key(key)) {
            return broken(NO_OTHER_KEY, format!("Yours has the key {stranger:?}."));
        }
        for (person, friends) in &right {
            let Some(list) = knows.get(person) else {
                return broken(EVERY_NAME, format!("Yours has no key {person:?}."));
            };
            for (at, other) in list.iter().enumerate() {
                if !friends.contains(other) {
                    return broken(ONLY_FRIENDS, format!("{person}'s list holds {other:?}."));
                } else if list[..at].contains(other) {
                    return broken(ONCE, format!("{person}'s list holds {other} twice."));
                }
            }
            if let Some(friend) = friends.iter().find(|&friend| !list.contains(friend)) {
                return broken(BOTH_WAYS, format!("{friend} is not in {person}'s list."));
            }
        }
        Ok(())
    }

    fn show(&self, pairs: &Vec<Pair>, knows: Option<&Friends>) -> Shown {
        let right = right(pairs);
        let yours = knows.map(|knows| friends_panel("yours", knows, &right, Tone::Bad));
        let mut picture = Vec::from_iter(yours);
        picture.push(friends_panel(
            "right",
            &right,
            knows.unwrap_or(&right),
            Tone::Good,
        ));
        shown(&right, knows, picture)
    }

    fn shrink(&self, pairs: &Vec<Pair>) -> Vec<Vec<Pair>> {
        thinned(pairs)
    }

    fn diagnose(&self, trials: &[Trial<Vec<Pair>, Friends>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(SYMPTOMS)
            .or_else(|| symptoms::accident(&seen))
    }
}

const SYMPTOMS: &[Symptom<Vec<Pair>, Friends>] = &[
    Symptom {
        id: "no-pairs",
        says: "Your code goes wrong only when there are no pairs.",
        hint: "The answer is an empty table then. Which of your lines expects a first pair?",
        fits: |seen| seen.exactly_when(&Vec::is_empty),
    },
    Symptom {
        id: "own-friend",
        says: "You put somebody in their own list.",
        hint: "Which name is the key, and which one is pushed?",
        fits: |seen| {
            seen.first_wrong(&|_, knows| knows.iter().any(|(key, list)| list.contains(key)))
        },
    },
    Symptom {
        id: "one-way",
        says: "You record a friendship in one direction only.",
        hint: "A pair changes two lists. What happens to the other person's?",
        fits: |seen| {
            seen.first_wrong(&|pairs, knows| {
                matches!(pairs[..], [(a, b)] if lists(knows, a, b) != lists(knows, b, a))
            })
        },
    },
    Symptom {
        id: "one-friend-each",
        says: "Nobody ever has more than one friend in your table.",
        hint: "`insert` replaces a list that is there, and `or_insert` leaves it alone. How do you add to it?",
        fits: |seen| {
            seen.first_breaks(BOTH_WAYS)
                && seen.always(&|_, knows| knows.values().all(|list| list.len() == 1))
        },
    },
    Symptom {
        id: "friend-twice",
        says: "The same friend ends up in a list twice.",
        hint: "A pair may come again, either way round. Do you look in both lists before you push? `dedup` only removes repeats that stand side by side.",
        fits: |seen| seen.first_breaks(ONCE),
    },
    Symptom {
        id: "not-a-friend",
        says: "A list holds a name that was never paired with that person.",
        hint: "Only a pair makes two people friends. Where does that name come from?",
        fits: |seen| seen.first_breaks(ONLY_FRIENDS),
    },
    Symptom {
        id: "stray-key",
        says: "Your table has a key that is not one of the names in the pairs.",
        hint: "Use each name exactly as it is given, and start from an empty table.",
        fits: |seen| seen.first_breaks(NO_OTHER_KEY),
    },
    Symptom {
        id: "friend-lost",
        says: "A friendship is missing from your table.",
        hint: "Follow that pair. Is it skipped, is its list replaced later, or do you push to a copy? What happens when a name is new?",
        fits: |seen| seen.first_breaks(BOTH_WAYS) || seen.first_breaks(EVERY_NAME),
    },
];
