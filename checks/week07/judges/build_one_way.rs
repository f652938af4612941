//! The judge of the warm-up `build_one_way`.

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};

use super::{NAMES, Name};
use crate::kit::{Evidence, Symptom, shorter, symptoms};

const EVERY_PLACE: &str = "Every place that a street names is a key, and nothing else is.";
const ITS_STREETS: &str = "A place's list holds where its streets lead, in the order given.";

pub struct BuildOneWay;

type Streets = Vec<(Name, Name)>;
type Graph = HashMap<Name, Vec<Name>>;

impl Property for BuildOneWay {
    type Input = Streets;
    type Output = Graph;

    fn inputs(&self, rng: &mut Rng) -> Vec<Streets> {
        let mut inputs = vec![
            vec![("a", "b")],
            vec![("a", "b"), ("a", "c")],
            vec![("a", "c"), ("a", "b")],
            vec![("a", "b"), ("b", "c")],
            vec![("b", "c"), ("a", "b")],
            vec![("a", "b"), ("b", "a")],
            vec![],
        ];
        for count in 3..20 {
            let mut streets = Streets::new();
            for _ in 0..count {
                let street = (NAMES[rng.usize(..7)], NAMES[rng.usize(..7)]);
                if street.0 != street.1 && !streets.contains(&street) {
                    streets.push(street);
                }
            }
            inputs.push(streets);
        }
        inputs
    }

    fn call(&self, streets: &Streets) -> Call {
        Call::new("build_one_way").arg(streets)
    }

    fn source(&self, streets: &Streets) -> String {
        format!("build_one_way(&{streets:?})")
    }

    fn verify(&self, streets: &Streets, graph: &Graph) -> Result<(), Broken> {
        let right = right(streets);
        if let Some(place) = graph.keys().filter(|it| !right.contains_key(*it)).min() {
            return Err(Broken::new(
                EVERY_PLACE,
                format!("No street names {place:?}."),
            ));
        }
        for (place, due) in BTreeMap::from_iter(&right) {
            let Some(yours) = graph.get(place) else {
                return Err(Broken::new(
                    EVERY_PLACE,
                    format!("Yours has no key {place:?}."),
                ));
            };
            if yours != due {
                let detail = format!("That is {due:?} for {place:?}, but yours is {yours:?}.");
                return Err(Broken::new(ITS_STREETS, detail));
            }
        }
        Ok(())
    }

    fn show(&self, streets: &Streets, graph: Option<&Graph>) -> Shown {
        let listed = |graph: &Graph| format!("{:?}", BTreeMap::from_iter(graph));
        Shown {
            expected: Some(listed(&right(streets))),
            actual: graph.map(listed),
            picture: Vec::new(),
        }
    }

    fn shrink(&self, streets: &Streets) -> Vec<Streets> {
        shorter(streets, 0)
    }

    fn diagnose(&self, trials: &[Trial<Streets, Graph>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let diagnosis = seen.diagnose(SYMPTOMS);
        diagnosis.or_else(|| symptoms::accident(&seen))
    }
}

fn right(streets: &Streets) -> Graph {
    let leaving = |place| Vec::from_iter(streets.iter().filter(|it| it.0 == place).map(|it| it.1));
    let places = streets.iter().flat_map(|&(from, to)| [from, to]);
    places.map(|place| (place, leaving(place))).collect()
}

fn leads(graph: &Graph, from: Name, to: Name) -> bool {
    graph.get(from).is_some_and(|list| list.contains(&to))
}

const SYMPTOMS: &[Symptom<Streets, Graph>] = &[
    Symptom {
        id: "two-way",
        says: "Your streets run both ways.",
        hint: "The far end needs a list of its own, but this street does not go in it.",
        fits: |seen| {
            seen.always(&|streets, graph| {
                streets
                    .iter()
                    .all(|&(a, b)| leads(graph, a, b) && leads(graph, b, a))
            })
        },
    },
    Symptom {
        id: "streets-backwards",
        says: "Your streets run backwards.",
        hint: "A street is (from, to). Whose list does it belong in?",
        fits: |seen| seen.always(&|all, graph| all.iter().all(|&(a, b)| leads(graph, b, a))),
    },
    Symptom {
        id: "dead-ends-missing",
        says: "A place that no street leaves is missing from your graph.",
        hint: "A dead end is a key too. What should its list hold?",
        fits: |seen| {
            seen.first_wrong(&|streets, graph| {
                let mut right = right(streets);
                right.retain(|_, list| !list.is_empty());
                *graph == right
            })
        },
    },
    Symptom {
        id: "streets-lost",
        says: "A street is missing from the list of the place that it leaves.",
        hint: "`insert` replaces the list that a key had. Is a list ever replaced when it should be kept?",
        fits: |seen| seen.first_wrong(&|all, graph| all.iter().any(|&(a, b)| !leads(graph, a, b))),
    },
    Symptom {
        id: "wrong-order",
        says: "A list has the right places, but not in the order of the streets.",
        hint: "Add each street at the end of its list, and leave the lists unsorted.",
        fits: |seen| {
            seen.first_breaks(ITS_STREETS)
                && seen.each_wrong(&|all, it| it.values().map(Vec::len).sum::<usize>() == all.len())
        },
    },
    Symptom {
        id: "extra-streets",
        says: "Your lists hold more streets than you were given.",
        hint: "Each street adds one name to one list. A new list starts empty.",
        fits: |seen| seen.first_breaks(ITS_STREETS),
    },
];
