//! The parents and the costs that a search returns, which must agree with each other.

use grading::{Broken, Diagnosis};
use maze::{CameFrom, Cell, Costs, Grid};

use super::{each_answer, price};
use crate::kit::{
    Evidence, Least, Scene, Symptom, Table, check_order, check_tree, exits, rule, sorted,
};

pub(super) const HAS_COST: &str = "Each finished cell has a cost, as well as a parent.";
pub(super) const HAS_PARENT: &str = "Each finished cell has a parent, as well as a cost.";
pub const START_IS_FREE: &str = "The start costs 0.";
pub const ADDS_UP: &str = "A cell costs what its parent costs, plus its own price.";
pub const LEAST_COST: &str = "A finished cell has the least cost of any route to it.";
pub const PARENT_FINISHED: &str = "A cell comes from a cell that was taken before it.";

pub trait ParentsAndCosts {
    fn came_from(&self) -> &CameFrom;
    fn costs(&self) -> &Costs;
}

impl ParentsAndCosts for (CameFrom, Costs) {
    fn came_from(&self) -> &CameFrom {
        &self.0
    }
    fn costs(&self) -> &Costs {
        &self.1
    }
}

impl ParentsAndCosts for (CameFrom, Costs, Vec<Cell>) {
    fn came_from(&self) -> &CameFrom {
        &self.0
    }
    fn costs(&self) -> &Costs {
        &self.1
    }
}

/// The order is a search's, and the parents and costs are those of its cells. Gives the costs as a table.
pub fn check_search(scene: &Scene, answer: &(CameFrom, Costs, Vec<Cell>)) -> Result<Table, Broken> {
    let (came_from, _, order) = answer;
    check_order(&scene.grid, order, scene.start(), Some(scene.goal()))?;
    let costs = check_costs_add_up(scene, answer, order)?;
    check_finished(&scene.grid, came_from, order)?;
    Ok(costs)
}

/// The parents are a tree, and each cost is that of a recorded route. Gives the costs as a table.
///
/// A cell that is not `finished` may be in just one of the maps: it is waiting, and the search
/// writes down either parents or costs as it pushes.
pub fn check_costs_add_up(
    scene: &Scene,
    answer: &dyn ParentsAndCosts,
    finished: &[Cell],
) -> Result<Table, Broken> {
    let (grid, came_from) = (&scene.grid, answer.came_from());
    check_tree(grid, came_from, scene.start())?;
    let mut costs = Table::new(grid);
    for (&cell, &cost) in answer.costs() {
        costs.set(cell, cost);
    }
    let parents = sorted(came_from);
    let left = parents.iter().filter_map(|entry| entry.1);
    for cell in left.chain(finished.iter().copied()).chain([scene.start()]) {
        let (rule, has, lacks) = match (came_from.contains_key(&cell), costs.has(cell)) {
            (true, false) => (HAS_COST, "parent", "cost"),
            (false, true) => (HAS_PARENT, "cost", "parent"),
            _ => continue,
        };
        let detail = format!("Yours has a {has} for {cell:?}, but no {lacks}.");
        return Err(Broken::new(rule, detail));
    }
    let cost = |cell| u64::from(costs.get(cell).unwrap_or(0));
    if cost(scene.start()) != 0 {
        let detail = format!("In yours it costs {}.", cost(scene.start()));
        return Err(Broken::new(START_IS_FREE, detail));
    }
    for (cell, parent) in parents {
        let Some(parent) = parent.filter(|_| costs.has(cell)) else {
            continue;
        };
        let (before, own, yours) = (cost(parent), u64::from(price(grid, cell)), cost(cell));
        if yours != before + own {
            let detail = format!(
                "{cell:?} comes from {parent:?}, so it costs {before} + {own} = {}, not {yours}.",
                before + own
            );
            return Err(Broken::new(ADDS_UP, detail));
        }
    }
    check_lone_costs(grid, answer)?;
    Ok(costs)
}

/// A cost with no parent beside it is that of one step from a cell that has both.
fn check_lone_costs(grid: &Grid, answer: &dyn ParentsAndCosts) -> Result<(), Broken> {
    let (came_from, mut lone) = (answer.came_from(), answer.costs().clone());
    lone.retain(|cell, _| !came_from.contains_key(cell));
    for from in came_from.keys() {
        if lone.is_empty() {
            break;
        }
        let Some(paid) = answer.costs().get(from) else {
            continue;
        };
        for cell in exits(grid, *from) {
            if lone.get(&cell).copied() == paid.checked_add(price(grid, cell)) {
                lone.remove(&cell);
            }
        }
    }
    match lone.into_iter().min() {
        None => Ok(()),
        Some((cell, cost)) => {
            let detail = format!("Yours has {cost} for {cell:?}, and no parent that gives that.");
            Err(Broken::new(ADDS_UP, detail))
        }
    }
}

/// Each cell that was taken has a parent, and every parent was taken before its child.
/// A cell that is still waiting may be listed too, as it is by those who mark on push.
pub fn check_finished(grid: &Grid, came_from: &CameFrom, order: &[Cell]) -> Result<(), Broken> {
    if let Some(cell) = order.iter().find(|cell| !came_from.contains_key(cell)) {
        let detail = format!("You take {cell:?}, but yours has no entry for it.");
        return Err(Broken::new(rule::ALL_RECORDED, detail));
    }
    let turns = Table::positions(grid, order);
    let turn = |cell| turns.get(cell).unwrap_or(u32::MAX);
    let too_late = |(&cell, &parent): (&Cell, &Option<Cell>)| {
        Some((cell, parent.filter(|&parent| turn(parent) >= turn(cell))?))
    };
    match came_from.iter().filter_map(too_late).min() {
        None => Ok(()),
        Some((cell, parent)) => {
            let detail = format!("In yours {cell:?} comes from {parent:?}, which was not.");
            Err(Broken::new(PARENT_FINISHED, detail))
        }
    }
}

/// Each of the `finished` cells has its least cost.
pub fn check_least(costs: &Table, least: &Least, finished: &[Cell]) -> Result<(), Broken> {
    let too_dear = |&cell: &Cell| {
        let (due, yours) = (least.get(cell)?, costs.get(cell)?);
        (yours != due).then_some((due, cell, yours))
    };
    match finished.iter().filter_map(too_dear).min() {
        None => Ok(()),
        Some((due, cell, yours)) => {
            let detail = format!("{cell:?} can be reached for {due}, but yours costs {yours}.");
            Err(Broken::new(LEAST_COST, detail))
        }
    }
}

/// The exact symptom of costs that do not add up, and the general one to fall back on.
pub fn cost_symptoms(
    seen: &Evidence<Scene, dyn ParentsAndCosts>,
) -> (Option<Diagnosis>, Option<Diagnosis>) {
    (seen.diagnose(EXACT), seen.diagnose(GENERAL))
}

/// One recorded step: the parent's cost, the parent's price, and the price of the cell entered.
struct Step {
    before: u64,
    left: u64,
    entered: u64,
}

/// The costs do not add up, because every one of them is `model` of its step.
fn charges(seen: &Evidence<Scene, dyn ParentsAndCosts>, model: fn(Step) -> u64) -> bool {
    let fits = |scene: &Scene, answer: &(dyn ParentsAndCosts + 'static)| {
        let cost = |cell| answer.costs().get(&cell).map(|&cost| u64::from(cost));
        let price = |cell| u64::from(price(&scene.grid, cell));
        check_tree(&scene.grid, answer.came_from(), scene.start()).is_ok()
            && answer.came_from().iter().all(|(&cell, &parent)| {
                let Some(parent) = parent else { return true };
                let step = |before| Step {
                    before,
                    left: price(parent),
                    entered: price(cell),
                };
                cost(cell).is_none_or(|it| Some(it) == cost(parent).map(step).map(model))
            })
    };
    seen.first_breaks(ADDS_UP) && each_answer(seen, &fits)
}

const EXACT: &[Symptom<Scene, dyn ParentsAndCosts>] = &[
    Symptom {
        id: "forgets-cost-so-far",
        says: "Each of your costs is the price of one square alone. The cost so far is forgotten.",
        hint: "A cost is for the whole route. What had been paid before this last step?",
        fits: |seen| charges(seen, |step| step.entered),
    },
    Symptom {
        id: "counts-steps",
        says: "You add 1 for every step, whatever the square's price.",
        hint: "That counts steps. Which function knows what a square costs?",
        fits: |seen| charges(seen, |step| step.before + 1),
    },
    Symptom {
        id: "pays-for-square-left",
        says: "You are paying for the square you leave. The price is that of the square you step onto.",
        hint: "A step has two squares. Which of them do you ask the price of?",
        fits: |seen| charges(seen, |step| step.before + step.left),
    },
    Symptom {
        id: "pays-for-both",
        says: "Each step pays for two squares: the one you leave and the one you step onto.",
        hint: "The square that you are on is in the cost so far already.",
        fits: |seen| charges(seen, |step| step.before + step.left + step.entered),
    },
    Symptom {
        id: "pays-twice",
        says: "You pay each square's price twice.",
        hint: "Is the price added when the entry is pushed, and again when it is taken?",
        fits: |seen| charges(seen, |step| step.before + 2 * step.entered),
    },
    Symptom {
        id: "one-too-many",
        says: "Each step costs you 1 more than the price of its square.",
        hint: "The price is the whole cost of a step. There is no extra charge for moving.",
        fits: |seen| charges(seen, |step| step.before + step.entered + 1),
    },
    Symptom {
        id: "never-pays",
        says: "Your costs do not grow: each square costs the same as its parent.",
        hint: "What should a step add to the cost so far, and is that the number you record?",
        fits: |seen| charges(seen, |step| step.before),
    },
    Symptom {
        id: "own-parent",
        says: "You record a cell as coming from itself.",
        hint: "An entry names two cells: the neighbour that it reaches, and the cell you are on.",
        fits: |seen| {
            let is_own = |(&cell, &parent): (&Cell, &Option<Cell>)| parent == Some(cell);
            seen.first_wrong(&|_, answer| answer.came_from().iter().any(is_own))
        },
    },
    Symptom {
        id: "goal-not-recorded",
        says: "In every call that had a route to walk, the goal was missing from your came_from or your costs.",
        hint: "The goal is a finished cell too. Does your loop end before it is written down?",
        fits: |seen| {
            let lacks_goal = |scene: &Scene, answer: &(dyn ParentsAndCosts + 'static)| {
                !answer.costs().contains_key(&scene.goal())
                    || !answer.came_from().contains_key(&scene.goal())
            };
            each_answer(seen, &|it, answer| {
                it.start() == it.goal() || lacks_goal(it, answer)
            }) && seen.every_wrong(&|scene, _| scene.has_route())
        },
    },
];

const GENERAL: &[Symptom<Scene, dyn ParentsAndCosts>] = &[
    Symptom {
        id: "start-not-free",
        says: "The start does not cost 0 in your answer.",
        hint: "You never step onto the start. What does its entry hold, and is it ever overwritten?",
        fits: |seen| seen.first_breaks(START_IS_FREE),
    },
    Symptom {
        id: "costs-disagree-with-parents",
        says: "Your costs do not match the routes that your parents record.",
        hint: "Work out that cell's cost by hand. Does it build on its parent's cost and nothing else, and are the two always recorded together?",
        fits: |seen| seen.first_breaks(ADDS_UP),
    },
    Symptom {
        id: "half-recorded",
        says: "A cell that should be finished is in only one of your two maps, came_from and costs.",
        hint: "By the time that a cell has been taken it needs both. That goes for the start and the goal too.",
        fits: |seen| seen.first_breaks(HAS_COST) || seen.first_breaks(HAS_PARENT),
    },
];
