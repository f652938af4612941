//! The judges of the two searches that report a queue's whole run.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::{CameFrom, Cell};

use crate::kit::{Ends, Evidence, Moves, Search, Symptom, Take, rule, scenes};

fn searches(rng: &mut Rng) -> Vec<Search> {
    Search::of_each(scenes(rng, Ends::Start, Moves::Any), Take::Oldest)
}

pub struct SearchOrder;

impl Property for SearchOrder {
    type Input = Search;
    type Output = Vec<Cell>;

    fn inputs(&self, rng: &mut Rng) -> Vec<Search> {
        searches(rng)
    }

    fn call(&self, Search { scene, .. }: &Search) -> Call {
        scene.call("search_order").max_reads(scene.reads(64))
    }

    fn source(&self, search: &Search) -> String {
        search.scene.source("search_order", &[])
    }

    fn verify(&self, search: &Search, order: &Vec<Cell>) -> Result<(), Broken> {
        search.verify(None, Some(order))
    }

    fn show(&self, search: &Search, order: Option<&Vec<Cell>>) -> Shown {
        search.show(None, order.map(Vec::as_slice))
    }

    fn shrink(&self, search: &Search) -> Vec<Search> {
        search.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Search, Vec<Cell>>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(ORDER)
            .or_else(|| Search::diagnose(&seen, None, Some(Vec::as_slice)))
    }
}

const ORDER: &[Symptom<Search, Vec<Cell>>] = &[
    Symptom {
        id: "start-unmarked",
        says: "The start comes up a second time in your order, and no other cell does.",
        hint: "Its neighbours lead back to it. Is it marked as seen before the search begins?",
        fits: |seen| {
            seen.first_breaks(rule::TAKEN_ONCE)
                && seen.every_wrong(&|search, order| {
                    let others = order.iter().filter(|&&cell| cell != search.scene.start());
                    others.eq(&search.replay().order[1..])
                })
        },
    },
    Symptom {
        id: "marks-late",
        says: "A cell that two others lead to joins your queue twice.",
        hint: "While it waits it does not count as seen. When do you mark a cell?",
        // Corridors come first, and a cell of theirs has just one way in.
        fits: |seen| {
            seen.first_breaks(rule::TAKEN_ONCE)
                && seen.first_wrong(&|search, order| {
                    let mut once = order.clone();
                    once.dedup();
                    once.len() > 3 && once == search.replay().order
                })
        },
    },
];

pub struct CameFromMap;

impl Property for CameFromMap {
    type Input = Search;
    type Output = CameFrom;

    fn inputs(&self, rng: &mut Rng) -> Vec<Search> {
        searches(rng)
    }

    fn call(&self, Search { scene, .. }: &Search) -> Call {
        scene.call("came_from_map").max_reads(scene.reads(64))
    }

    fn source(&self, search: &Search) -> String {
        search.scene.source("came_from_map", &[])
    }

    fn verify(&self, search: &Search, came_from: &CameFrom) -> Result<(), Broken> {
        search.verify(Some(came_from), None)
    }

    fn show(&self, search: &Search, came_from: Option<&CameFrom>) -> Shown {
        search.show(came_from, None)
    }

    fn shrink(&self, search: &Search) -> Vec<Search> {
        search.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Search, CameFrom>]) -> Option<Diagnosis> {
        Search::diagnose(&Evidence::new(trials), Some(|it| it), None)
    }
}
