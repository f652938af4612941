use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};

use super::search::Found;
use crate::kit::{
    Ends, Evidence, Moves, Replay, Search, Symptom, Take, check_order, check_parents,
    check_same_order, check_tree, scenes, symptoms,
};

const AS_BFS: &str = "Cells are taken in the same order as by search with Mode::Bfs.";
const ENDS_ON_SIGHT: &str = "The order ends with the cell from which the goal is first seen.";

pub struct StopEarly;

/// The search up to the moment when it records the goal.
fn until_seen(search: &Search) -> Replay {
    let (mut right, goal) = (search.replay(), search.scene.goal());
    if let Some(at) = right.parents.iter().position(|entry| entry.0 == goal) {
        let last = right.parents[at].1.unwrap_or(goal);
        let taken = right.order.iter().take_while(|&&cell| cell != last).count();
        right.parents.truncate(at + 1);
        right.order.truncate(taken + 1);
    }
    right
}

impl Property for StopEarly {
    type Input = Search;
    type Output = Found;

    fn inputs(&self, rng: &mut Rng) -> Vec<Search> {
        Search::of_each(scenes(rng, Ends::StartGoal, Moves::Any), Take::Oldest)
    }

    fn call(&self, Search { scene, .. }: &Search) -> Call {
        scene.call("stop_early").max_reads(scene.reads(32))
    }

    fn source(&self, search: &Search) -> String {
        search.scene.source("stop_early", &[])
    }

    fn verify(&self, search: &Search, (came_from, order): &Found) -> Result<(), Broken> {
        let (grid, start) = (&search.scene.grid, search.scene.start());
        let mut right = until_seen(search);
        check_tree(grid, came_from, start)?;
        check_same_order(order, &right.order, AS_BFS)?;
        if order.len() != right.order.len() {
            if !search.scene.has_route() {
                check_order(grid, order, start, None)?;
            }
            let (due, yours) = (right.order.len(), order.len());
            let detail = format!("That makes {due} in the order, but yours has {yours}.");
            return Err(Broken::new(ENDS_ON_SIGHT, detail));
        }
        // The rest of the last cell's neighbours may be recorded or not.
        let last = right.order.last().copied();
        let later = search.replay().parents.split_off(right.parents.len());
        let is_recorded = |entry: &(_, _)| entry.1 == last && came_from.contains_key(&entry.0);
        right.parents.extend(later.into_iter().filter(is_recorded));
        check_parents(came_from, &right)
    }

    fn show(&self, search: &Search, found: Option<&Found>) -> Shown {
        let order = found.map(|it| it.1.as_slice());
        search.show_against(&until_seen(search), found.map(|it| &it.0), order)
    }

    fn shrink(&self, search: &Search) -> Vec<Search> {
        search.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Search, Found>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        symptoms::circumstance(&seen, |search| &search.scene)
            .or_else(|| seen.diagnose(SYMPTOMS))
            .or_else(|| symptoms::search_rule(&seen))
            .or_else(|| symptoms::accident(&seen))
    }
}

const SYMPTOMS: &[Symptom<Search, Found>] = &[
    Symptom {
        id: "takes-the-goal",
        says: "The goal is in your order, though the search should end before its turn.",
        hint: "Stop where the goal is recorded. A break in the loop over neighbours leaves only that loop.",
        fits: |seen| {
            seen.first_breaks(ENDS_ON_SIGHT)
                && seen.first_wrong(&|Search { scene, .. }, (_, order)| {
                    scene.start() != scene.goal() && order.contains(&scene.goal())
                })
        },
    },
    Symptom {
        id: "goal-not-recorded",
        says: "You stop at the right moment, but the goal is not in your came_from.",
        hint: "Without its entry no path can be rebuilt. Which comes first, the insert or the return?",
        fits: |seen| {
            seen.every_wrong(&|search, (came_from, order)| {
                *order == until_seen(search).order && !came_from.contains_key(&search.scene.goal())
            })
        },
    },
    Symptom {
        id: "runs-past-sight",
        says: "Your search goes on taking cells after it has seen the goal.",
        hint: "A break in the loop over neighbours leaves only that loop. What leaves the function?",
        fits: |seen| {
            seen.first_breaks(ENDS_ON_SIGHT)
                && seen.first_wrong(&|it, (_, order)| order.len() > until_seen(it).order.len())
        },
    },
    Symptom {
        id: "wrong-order",
        says: "Your search takes cells in another order than a queue gives them.",
        hint: "Take the oldest waiting cell, and let its neighbours join in neighbors order.",
        fits: |seen| seen.first_breaks(AS_BFS),
    },
];
