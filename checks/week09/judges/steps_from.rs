//! The judge of `steps_from`.

use std::collections::BTreeMap;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Tone, Trial};

use super::build_graph::{Friends, Pair, friends_of, friends_panel, name, random_pairs};
use super::route_symptoms::first_is_endless;
use super::{list_panel, thinned, unless_same};
use crate::kit::{Evidence, Symptom, relax, shown, symptoms};

const SELF: &str = "`person` is in the answer, at 0 steps.";
const EVERYONE: &str = "Everyone who can be reached is in the answer.";
const NOBODY_ELSE: &str = "Anyone who cannot be reached is left out.";
const FEWEST: &str = "Each number is the fewest steps to that person.";

type Steps = BTreeMap<String, u32>;

#[derive(Clone)]
pub struct Party {
    people: Vec<usize>,
    pairs: Vec<Pair>,
    pub person: usize,
}

impl Party {
    fn new(count: usize, pairs: &[Pair], person: usize) -> Party {
        let (people, pairs) = (Vec::from_iter(0..count), pairs.to_vec());
        Party {
            people,
            pairs,
            person,
        }
    }

    pub fn knows(&self) -> Friends {
        let entry = |&person: &usize| (name(person), friends_of(person, &self.pairs));
        self.people.iter().map(entry).collect()
    }

    fn right(&self) -> Steps {
        let both_ways = self.pairs.iter().flat_map(|&(a, b)| [(a, b, 1), (b, a, 1)]);
        let count = self.people.last().map_or(0, |last| last + 1);
        let best = relax(count, &Vec::from_iter(both_ways), &[self.person]);
        let entry = |&person: &usize| Some((name(person), best[person]?.0));
        self.people.iter().filter_map(entry).collect()
    }
}

pub struct StepsFrom;

impl Property for StepsFrom {
    type Input = Party;
    type Output = Steps;

    fn inputs(&self, rng: &mut Rng) -> Vec<Party> {
        let ring = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0)];
        let mut all = vec![
            Party::new(2, &[(0, 1)], 0),
            Party::new(2, &[(0, 1)], 1),
            Party::new(1, &[], 0),
            Party::new(2, &[], 1),
            Party::new(3, &[(1, 2)], 0),
            Party::new(3, &[(0, 1)], 0),
            Party::new(4, &[(0, 1), (2, 3)], 3),
            Party::new(3, &ring[..2], 0),
            Party::new(3, &ring[..2], 1),
            Party::new(3, &ring[..2], 2),
            Party::new(3, &[(0, 1), (1, 2), (2, 0)], 0),
            Party::new(5, &ring[..4], 4),
            Party::new(5, &[(0, 1), (0, 2), (1, 3), (2, 4)], 0),
            Party::new(5, &ring, 0),
            Party::new(5, &ring, 3),
        ];
        for round in 0..20 {
            let count = 4 + round / 3;
            let pairs = random_pairs(rng, count, count + round % 4);
            all.push(Party::new(count, &pairs, rng.usize(..count)));
        }
        // A row of diamonds: 2^30 shortest chains lead to the far end.
        let diamond = |at| {
            [
                (at, at + 1),
                (at, at + 2),
                (at + 1, at + 3),
                (at + 2, at + 3),
            ]
        };
        all.push(Party::new(
            91,
            &Vec::from_iter((0..90).step_by(3).flat_map(diamond)),
            0,
        ));
        all
    }

    fn call(&self, party: &Party) -> Call {
        Call::new("steps_from")
            .arg(&party.knows())
            .arg(&name(party.person))
    }

    fn source(&self, party: &Party) -> String {
        let mut source = String::from("let mut knows = Friends::new();\n");
        for (person, friends) in party.knows() {
            let friends = Vec::from_iter(friends.iter().map(|it| format!("{it:?}.into()")));
            source += &format!(
                "knows.insert({person:?}.into(), vec![{}]);\n",
                friends.join(", ")
            );
        }
        source + &format!("steps_from(&knows, {:?})", name(party.person))
    }

    fn verify(&self, party: &Party, steps: &Steps) -> Result<(), Broken> {
        let right = party.right();
        let mut nearest_first = Vec::from_iter(&right);
        nearest_first.sort_by_key(|entry| entry.1);
        for (person, &due) in nearest_first {
            let (rule, detail) = match steps.get(person) {
                Some(&yours) if yours == due => continue,
                Some(yours) => (
                    FEWEST,
                    format!("That is {due} for {person}, but yours has {yours}."),
                ),
                None => (EVERYONE, format!("Yours leaves out {person}.")),
            };
            return Err(Broken::new(if due == 0 { SELF } else { rule }, detail));
        }
        match steps.keys().find(|&person| !right.contains_key(person)) {
            Some(person) => Err(Broken::new(NOBODY_ELSE, format!("Yours has {person:?}."))),
            None => Ok(()),
        }
    }

    fn show(&self, party: &Party, steps: Option<&Steps>) -> Shown {
        let (knows, right) = (party.knows(), party.right());
        let draw = |title, steps: &Steps, other: &Steps, tone| {
            let line = |person: &String| {
                let number = steps.get(person).map_or("-".to_owned(), u32::to_string);
                (
                    number,
                    unless_same(steps.get(person), other.get(person), tone),
                )
            };
            list_panel(title, knows.keys().map(line).collect())
        };
        let mut picture = vec![friends_panel("friends", &knows, &knows, Tone::Plain)];
        picture.extend(steps.map(|steps| draw("your steps", steps, &right, Tone::Bad)));
        picture.push(draw(
            "right steps",
            &right,
            steps.unwrap_or(&right),
            Tone::Good,
        ));
        shown(&right, steps, picture)
    }

    /// Never to one person alone, which shows too little.
    fn shrink(&self, party: &Party) -> Vec<Party> {
        let mut smaller = Vec::new();
        for people in thinned(&party.people) {
            let mut pairs = party.pairs.clone();
            pairs.retain(|(a, b)| people.contains(a) && people.contains(b));
            if people.contains(&party.person) {
                smaller.push(Party {
                    people,
                    pairs,
                    ..*party
                });
            }
        }
        let fewer = thinned(&party.pairs).into_iter();
        smaller.extend(fewer.map(|pairs| Party {
            pairs,
            ..party.clone()
        }));
        smaller.retain(|it| !it.pairs.is_empty());
        smaller
    }

    fn diagnose(&self, trials: &[Trial<Party, Steps>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(SYMPTOMS)
            .or_else(|| symptoms::accident(&seen))
    }
}

/// In the first failure, `test(yours, right)` holds of some person's number.
fn first_has(seen: &Evidence<Party, Steps>, test: fn(u32, u32) -> bool) -> bool {
    seen.first_wrong(&|party, steps| {
        let fits =
            |(person, due): (String, u32)| steps.get(&person).is_some_and(|&it| test(it, due));
        party.right().into_iter().any(fits)
    })
}

const SYMPTOMS: &[Symptom<Party, Steps>] = &[
    Symptom {
        id: "no-friends",
        says: "Your code goes wrong only when `person` has no friends.",
        hint: "The answer is then `person` alone, at 0. When is that entry made?",
        fits: |seen| seen.only_when(&|party| party.right().len() == 1),
    },
    Symptom {
        id: "one-too-many",
        says: "Every one of your numbers is 1 too high.",
        hint: "Count the steps, not the people. How many does it take to reach yourself?",
        fits: |seen| {
            seen.always(&|party, steps| {
                *steps
                    == party
                        .right()
                        .into_iter()
                        .map(|(key, due)| (key, due + 1))
                        .collect()
            })
        },
    },
    Symptom {
        id: "ignores-person",
        says: "You count the steps from somebody other than `person`.",
        hint: "Who is the first to go into your queue?",
        fits: |seen| {
            seen.first_breaks(SELF)
                && seen.always(&|party, steps| {
                    let from = |&person: &usize| {
                        Party {
                            person,
                            ..party.clone()
                        }
                        .right()
                            == *steps
                    };
                    party.people.iter().any(from)
                })
        },
    },
    Symptom {
        id: "person-left-out",
        says: "You leave `person` out of the answer.",
        hint: "They belong in it, at 0 steps. When is that entry made?",
        fits: |seen| seen.each_wrong(&|party, steps| !steps.contains_key(&name(party.person))),
    },
    Symptom {
        id: "person-not-zero",
        says: "`person` does not end up at 0 steps.",
        hint: "Friendship goes both ways, so a friend leads straight back. Is `person` recorded before the loop, and safe from being overwritten?",
        fits: |seen| seen.first_breaks(SELF),
    },
    Symptom {
        id: "includes-unreached",
        says: "Your answer includes people who cannot be reached.",
        hint: "They get no number at all, not even 0 or a very large one.",
        fits: |seen| seen.first_breaks(NOBODY_ELSE),
    },
    Symptom {
        id: "stops-at-depth",
        says: "You find everybody up to some number of steps, and nobody further away.",
        hint: "Does each new person get a turn, for as long as there are new people?",
        fits: |seen| {
            (0..60).any(|depth| {
                seen.always(&|party, steps| {
                    *steps
                        == party
                            .right()
                            .into_iter()
                            .filter(|it| it.1 <= depth)
                            .collect()
                })
            })
        },
    },
    Symptom {
        id: "person-missed",
        says: "You miss somebody who can be reached.",
        hint: "Follow the chain to them. Does a break or a return end a loop too soon, or does somebody never get a turn?",
        fits: |seen| seen.first_breaks(EVERYONE),
    },
    Symptom {
        id: "too-few-steps",
        says: "You give somebody fewer steps than any chain of friends has.",
        hint: "A new person is one step further than the friend who introduces them.",
        fits: |seen| first_has(seen, |yours, due| yours < due),
    },
    Symptom {
        id: "counts-turns",
        says: "Some numbers are too high, even where only one chain of friends leads to that person.",
        hint: "A new person is one step further than the friend who introduces them. Is that what you record, or a counter that keeps rising?",
        fits: |seen| {
            let is_tree = |party: &Party| party.pairs.len() + 1 == party.right().len();
            first_has(seen, |yours, due| yours > due) && seen.first_input().is_some_and(is_tree)
        },
    },
    Symptom {
        id: "not-fewest",
        says: "You give somebody more steps than their shortest chain has.",
        hint: "Do you finish one ring before you start the next, and keep the first number that each person gets?",
        fits: |seen| first_has(seen, |yours, due| yours > due),
    },
    Symptom {
        id: "repeats-work",
        says: "Your code does far more work than these friends need, and may never finish.",
        hint: "Friends lead back to each other. Is each person recorded as they join the queue, and never queued again?",
        fits: first_is_endless,
    },
];
