use std::collections::HashSet;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::{CameFrom, Cell};

use crate::kit::{Ends, Evidence, Moves, Search, Symptom, Table, Take, floor, scenes};

pub type Found = (CameFrom, Vec<Cell>);

pub struct BothModes;

impl Property for BothModes {
    type Input = Search;
    type Output = Found;

    fn inputs(&self, rng: &mut Rng) -> Vec<Search> {
        let mut inputs = Vec::new();
        for scene in scenes(rng, Ends::StartGoal, Moves::Any) {
            for take in [Take::Oldest, Take::Newest] {
                let scene = scene.clone();
                inputs.push(Search { scene, take });
            }
        }
        inputs
    }

    fn call(&self, Search { scene, take }: &Search) -> Call {
        let call = scene.call("search").arg(&(*take == Take::Oldest));
        call.max_reads(scene.reads(32))
    }

    fn source(&self, Search { scene, take }: &Search) -> String {
        let mode = match take {
            Take::Oldest => "Mode::Bfs",
            _ => "Mode::Dfs",
        };
        scene.source("search", &[mode])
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

/// No cell is recorded again once it has been taken, so each parent's turn came before its child's.
fn leaves_taken_cells_alone(search: &Search, (came_from, order): &Found) -> bool {
    let turns = Table::positions(&search.scene.grid, order);
    let turn = |cell| turns.get(cell).unwrap_or(u32::MAX);
    came_from
        .iter()
        .all(|(&cell, parent)| parent.is_none_or(|it| turn(it) < turn(cell)))
}

const SYMPTOMS: &[Symptom<Search, Found>] = &[
    Symptom {
        id: "records-without-pushing",
        says: "You record the neighbours in came_from, but they never get into the frontier.",
        hint: "A new neighbour needs both. If you do push, is it still unseen when you test it for that?",
        fits: |seen| {
            seen.always(&|_, (_, order)| order.len() == 1)
                && seen.first_wrong(&|it, (came_from, _)| *came_from == it.replay().came_from())
        },
    },
    Symptom {
        id: "pushes-without-recording",
        says: "You push the neighbours, but they are not recorded in came_from.",
        hint: "came_from is also how the search knows what it has seen. A new neighbour needs both.",
        fits: |seen| {
            seen.first_wrong(&|_, (_, order)| order.len() > 1)
                && seen.every_call(&|search, found| {
                    let untouched = CameFrom::from([(search.scene.start(), None)]);
                    found.is_none_or(|(came_from, _)| *came_from == untouched)
                })
        },
    },
    Symptom {
        id: "overwrites-parents",
        says: "You take the right cells, but replace the came_from entry of a cell that was already seen.",
        hint: "The first entry is the one to keep. Does your test for a seen cell guard the insert too?",
        fits: |seen| {
            seen.always(&|search, (_, order)| *order == search.replay().order)
                && seen.first_wrong(&|search, (came_from, _)| {
                    let (start, right) = (search.scene.start(), search.replay());
                    let is_later = |from| from != start && right.order.contains(&from);
                    came_from.len() == right.parents.len()
                        && matches!(came_from.get(&start), Some(&Some(from)) if is_later(from))
                })
        },
    },
    Symptom {
        id: "pushes-waiting-cell",
        says: "You push a cell that is already waiting in the frontier.",
        hint: "A cell is seen from the moment that it is pushed, not just once it is taken. Which of your collections knows about waiting cells too?",
        fits: |seen| {
            let repeats = |order: &[Cell]| HashSet::<&Cell>::from_iter(order).len() < order.len();
            // It takes four cells for one of them to have two ways in.
            seen.first_wrong(&|search, _| floor(&search.scene.grid).len() > 3)
                && !seen.every_call(&|_, found| found.is_none_or(|it| !repeats(&it.1)))
                && seen.each_wrong(&leaves_taken_cells_alone)
        },
    },
    Symptom {
        id: "pushes-at-front",
        says: "Your Bfs takes the newest cell and your Dfs the oldest, though take_next is right.",
        hint: "take_next expects the oldest cell first. At which end do your new cells join?",
        fits: |seen| {
            seen.always(&|search, (_, order)| {
                let is_queue = search.take == Take::Oldest;
                *order
                    == search
                        .taking(if is_queue { Take::Newest } else { Take::Oldest })
                        .order
            })
        },
    },
    Symptom {
        id: "ignores-mode",
        says: "Your search takes the cells in the same order in both modes.",
        hint: "The given loop hands the mode on to take_next. Has that line changed?",
        fits: |seen| {
            let is_always = |take| seen.always(&|it, (_, order)| *order == it.taking(take).order);
            !seen.always(&|it, (_, order)| *order == it.replay().order)
                && (is_always(Take::Oldest) || is_always(Take::Newest))
        },
    },
];
