use fastrand::Rng;
use grading::{Accident, Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::{CameFrom, Cell};

use crate::kit::{Ends, Evidence, Moves, Search, Symptom, Take, rule, scenes};

type Found = (CameFrom, Vec<Cell>);

pub struct DfsRecursive;

impl Property for DfsRecursive {
    type Input = Search;
    type Output = Found;

    fn inputs(&self, rng: &mut Rng) -> Vec<Search> {
        Search::of_each(scenes(rng, Ends::StartGoal, Moves::Any), Take::Deepest)
    }

    fn call(&self, Search { scene, .. }: &Search) -> Call {
        scene.call("dfs_recursive").max_reads(scene.reads(32))
    }

    fn source(&self, search: &Search) -> String {
        search.scene.source("dfs_recursive", &[])
    }

    fn verify(&self, search: &Search, (came_from, order): &Found) -> Result<(), Broken> {
        search.verify(Some(came_from), Some(order))
    }

    fn show(&self, search: &Search, found: Option<&Found>) -> Shown {
        search.show(found.map(|it| &it.0), found.map(|it| it.1.as_slice()))
    }

    fn shrink(&self, search: &Search) -> Vec<Search> {
        search.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Search, Found>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(SYMPTOMS)
            .or_else(|| Search::diagnose(&seen, Some(|it| &it.0), Some(|it| &it.1)))
    }
}

const SYMPTOMS: &[Symptom<Search, Found>] = &[
    Symptom {
        id: "endless-recursion",
        says: "Your search enters the same cells again and again.",
        hint: "Is a cell marked before its neighbours are tried, and is that mark tested before each call?",
        fits: |seen| {
            matches!(
                seen.first_accident(),
                Some(Accident::StackOverflow | Accident::TooMuchWork)
            )
        },
    },
    Symptom {
        id: "runs-past-goal",
        says: "Your search goes on entering cells after it has entered the goal.",
        hint: "A return ends only one call. How do the calls that wait for it learn that they should stop?",
        fits: |seen| seen.first_breaks(rule::ENDS_AT_GOAL),
    },
    Symptom {
        id: "drops-dead-ends",
        says: "Your order holds only the path to the goal, without the dead ends that were entered.",
        hint: "A cell stays in the order, and stays marked, after its call has returned.",
        fits: |seen| {
            seen.every_wrong(&|search, (_, order)| {
                let right = search.replay();
                *order == right.route_to(search.scene.goal()) && *order != right.order
            }) && !seen.every_failure(&|search| !search.scene.has_route())
        },
    },
    Symptom {
        id: "lists-on-the-way-out",
        says: "Your order has the start last: cells are listed as their calls end, or backwards.",
        hint: "A cell is added on the way in, before its neighbours are tried.",
        fits: |seen| {
            seen.first_breaks(rule::START_FIRST)
                && seen.each_wrong(&|it, (_, order)| order.last() == Some(&it.scene.start()))
        },
    },
    Symptom {
        id: "not-recursive-order",
        says: "Your order is that of a loop with a stack or a queue, not that of recursion.",
        hint: "Recursion enters the first neighbour at once, before it so much as looks at the second.",
        fits: |seen| {
            let is_like = |take| seen.always(&|it, (_, order)| *order == it.taking(take).order);
            is_like(Take::Newest) || is_like(Take::Oldest)
        },
    },
];
