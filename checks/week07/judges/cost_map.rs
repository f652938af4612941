//! The judge of `cost_map`.

use std::collections::BTreeMap;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::{Cell, Costs};

use crate::kit::priced::{circumstance_or, drawn, each_answer, is_small, lettered, price};
use crate::kit::{
    Ends, Evidence, Least, Moves, Scene, Symptom, check_costs, costs_panels, floor, is_move,
    map_panel, rule, scenes,
};

const LEAST_FROM_ANY: &str = "A square's cost is the least from any source, and a source's is 0.";

pub struct CostMap;

impl Property for CostMap {
    type Input = Scene;
    type Output = Costs;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        let from = |rows: &str, sources: &[Cell]| Scene::new(drawn(rows), Ends::Starts, sources);
        let terrain = lettered(include_str!("../../maps/terrain.txt"));
        let mut inputs = vec![
            from("S.", &[(0, 0)]),
            from("S~.", &[(0, 0)]),
            from("^.", &[(0, 0)]),
            from("S.G.", &[(0, 0)]),
            from("S~./...", &[(0, 0)]),
            from("S^./.^./...", &[(0, 0)]),
            from("S..S", &[(0, 0), (0, 3)]),
            from("S#S.", &[(0, 0), (0, 2)]),
            from("S~..S", &[(0, 4), (0, 0)]),
            from("~~.", &[(0, 0), (0, 1)]),
            from("S..S..S", &[(0, 0), (0, 3), (0, 6)]),
            from("..", &[]),
            from(&"^".repeat(30), &[(0, 0)]),
        ];
        inputs.extend(scenes(rng, Ends::Starts, Moves::Any));
        inputs.push(from("S.", &[(0, 0), (0, 0)]));
        inputs.push(Scene::new(
            terrain.grid.clone(),
            Ends::Starts,
            &[terrain.start()],
        ));
        inputs
    }

    fn call(&self, scene: &Scene) -> Call {
        // A search for each source is a right answer, and so is lowering costs until none falls.
        let passes = 48 * (scene.cells.len() as u64).max(1);
        scene.call("cost_map").max_reads(scene.reads(passes))
    }

    fn source(&self, scene: &Scene) -> String {
        scene.source("cost_map", &[])
    }

    fn verify(&self, scene: &Scene, costs: &Costs) -> Result<(), Broken> {
        check_costs(&scene.grid, costs, &least(scene), LEAST_FROM_ANY)
    }

    fn show(&self, scene: &Scene, costs: Option<&Costs>) -> Shown {
        let right = least(scene).to_costs();
        let mut picture = vec![map_panel(scene)];
        if let Some(costs) = costs {
            picture.extend(costs_panels("costs", &scene.grid, costs, &right));
        }
        Shown {
            expected: Some(format!("{:?}", BTreeMap::from_iter(&right))),
            actual: costs.map(|costs| format!("{:?}", BTreeMap::from_iter(costs))),
            picture,
        }
    }

    fn shrink(&self, scene: &Scene) -> Vec<Scene> {
        scene.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Scene, Costs>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(EXACT)
            .or_else(|| circumstance_or(&seen, |scene| scene, seen.diagnose(GENERAL)))
    }
}

fn least(scene: &Scene) -> Least {
    Least::costs(&scene.grid, &scene.cells)
}

/// On every small map with a source, the answer is `model`'s.
fn equals(seen: &Evidence<Scene, Costs>, model: fn(&Scene) -> Least) -> bool {
    let compared = |scene: &Scene| is_small(scene) && !scene.cells.is_empty();
    seen.first_wrong(&|scene, _| compared(scene))
        && each_answer(seen, &|it, costs| {
            !compared(it) || *costs == model(it).to_costs()
        })
}

/// A square's cost is built on that of a square one step nearer to a source.
fn is_by_fewest_steps(scene: &Scene, costs: &Costs) -> bool {
    let (grid, steps) = (&scene.grid, Least::steps(&scene.grid, &scene.cells));
    let open = floor(grid);
    steps.entries().into_iter().all(|(cell, count)| {
        let leads_here = |&from: &Cell| {
            let paid = costs
                .get(&from)
                .and_then(|it| it.checked_add(price(grid, cell)));
            is_move(grid, from, cell)
                && steps.get(from) == Some(count - 1)
                && paid.is_some_and(|paid| costs.get(&cell) == Some(&paid))
        };
        count == 0 || open.iter().any(leads_here)
    })
}

/// Some square of the first wrong answer has a cost that compares so with the true one.
fn has_cost(seen: &Evidence<Scene, Costs>, compares: fn(&u32, &u32) -> bool) -> bool {
    seen.first_breaks(LEAST_FROM_ANY)
        && seen.first_wrong(&|scene, costs| {
            let differs = |(cell, due)| costs.get(&cell).is_some_and(|cost| compares(cost, &due));
            least(scene).entries().into_iter().any(differs)
        })
}

const EXACT: &[Symptom<Scene, Costs>] = &[
    Symptom {
        id: "never-leaves-start",
        says: "You never price any square but the sources.",
        hint: "Is an entry pushed for each neighbour? Does the guard skip a source that was recorded before the loop?",
        fits: |seen| {
            seen.always(&|scene, costs| costs.keys().all(|cell| scene.cells.contains(cell)))
        },
    },
    Symptom {
        id: "first-source-only",
        says: "You search from the first source only, and ignore the others.",
        hint: "Every source needs an entry in the frontier before the loop begins.",
        fits: |seen| equals(seen, |scene| Least::costs(&scene.grid, &[scene.start()])),
    },
    Symptom {
        id: "last-source-only",
        says: "Your costs are from the last source only.",
        hint: "Does each source join the frontier, or replace what was there?",
        fits: |seen| equals(seen, |scene| Least::costs(&scene.grid, &[scene.goal()])),
    },
    Symptom {
        id: "counts-steps",
        says: "You add 1 for every step, whatever the square's price.",
        hint: "That counts steps. Which function knows what a square costs?",
        fits: |seen| equals(seen, |scene| Least::steps(&scene.grid, &scene.cells)),
    },
    Symptom {
        id: "pays-for-square-left",
        says: "You are paying for the square you leave. The price is that of the square you step onto.",
        hint: "A step has two squares. Which of them do you ask the price of?",
        fits: |seen| {
            equals(seen, |it| {
                Least::paying(&it.grid, &it.cells, &|from, _| price(&it.grid, from))
            })
        },
    },
    Symptom {
        id: "forgets-cost-so-far",
        says: "Each of your costs is the price of one square alone. The cost so far is forgotten.",
        hint: "A cost is for the whole route. What had been paid before this last step?",
        fits: |seen| {
            seen.first_breaks(LEAST_FROM_ANY)
                && seen.always(&|scene, costs| {
                    least(scene).entries().into_iter().all(|(cell, due)| {
                        due == 0 || costs.get(&cell) == Some(&price(&scene.grid, cell))
                    })
                })
        },
    },
    Symptom {
        id: "no-sources",
        says: "Your code goes wrong only when there are no sources at all.",
        hint: "Then nothing can be reached. Does a line of yours expect a first source?",
        fits: |seen| seen.exactly_when(&|scene| scene.cells.is_empty()),
    },
    Symptom {
        id: "several-sources",
        says: "You are right for one source, but go wrong when there are several.",
        hint: "A square's cost is from whichever source is cheapest for it. Do they all start level, at 0?",
        fits: |seen| seen.only_when(&|scene| scene.cells.len() > 1),
    },
    Symptom {
        id: "sources-pay",
        says: "A source does not cost 0 in your answer.",
        hint: "You never step onto a source. What does its entry hold, and is it ever overwritten?",
        fits: |seen| {
            let pays = |costs: &Costs, cell: &Cell| costs.get(cell).is_some_and(|&cost| cost > 0);
            seen.first_wrong(&|scene, costs| scene.cells.iter().any(|cell| pays(costs, cell)))
        },
    },
    Symptom {
        id: "sources-left-out",
        says: "Your answer leaves out a source.",
        hint: "A source can be reached too, for 0. When is it recorded?",
        fits: |seen| {
            seen.first_wrong(&|it, costs| it.cells.iter().any(|cell| !costs.contains_key(cell)))
        },
    },
    Symptom {
        id: "takes-oldest",
        says: "Your costs are those of the routes with the fewest steps, not of the cheapest routes.",
        hint: "That is what BFS finds. Which entry do you take next?",
        fits: |seen| {
            seen.first_breaks(LEAST_FROM_ANY)
                && seen.always(&|scene, costs| !is_small(scene) || is_by_fewest_steps(scene, costs))
        },
    },
];

const GENERAL: &[Symptom<Scene, Costs>] = &[
    Symptom {
        id: "stops-early",
        says: "You leave out squares that can be reached.",
        hint: "There is no goal, so only an empty frontier ends the loop. Does anything else end it, or turn a neighbour away?",
        fits: |seen| seen.first_breaks(rule::ALL_IN_REACH),
    },
    Symptom {
        id: "prices-unreachable",
        says: "You give a cost to a wall, or to a square that cannot be reached.",
        hint: "Such squares are simply left out. Only what the search takes gets a cost.",
        fits: |seen| seen.first_breaks(rule::ONLY_IN_REACH) || seen.first_breaks(rule::ONLY_FLOOR),
    },
    Symptom {
        id: "too-cheap",
        says: "You give a square a cost that is lower than that of any route to it.",
        hint: "Work it out by hand. Does each step add the price of the square stepped onto?",
        fits: |seen| has_cost(seen, u32::lt),
    },
    Symptom {
        id: "not-the-cheapest",
        says: "You give a square a cost that is higher than its cheapest route's.",
        hint: "Does each step add just one price? Is the cheapest entry taken first, and a later copy skipped?",
        fits: |seen| has_cost(seen, u32::gt),
    },
];
