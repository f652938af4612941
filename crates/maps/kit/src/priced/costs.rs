//! The parents and the costs that a search returns, which must agree with each other.

use crate::rule;
use crate::table::Table;
use crate::verify::{check_order, check_tree, sorted};
use checker::{Broken, Checked};
use maze::{CameFrom, Cell, Costs, Grid};
use scenes::{Least, Scene, exits, price};

pub const HAS_COST: &str = "Each finished cell must have a cost, as well as a parent.";
pub const HAS_PARENT: &str = "Each finished cell must have a parent, as well as a cost.";
pub const START_IS_FREE: &str = "The start must cost 0.";
pub const ADDS_UP: &str = "A cell must cost what its parent costs, plus its own price.";
pub const LEAST_COST: &str = "A finished cell must have the least cost of any route to it.";
pub const PARENT_FINISHED: &str = "A cell must come from a cell that was taken before it.";

/// The order is a search's, and the parents and costs are those of its cells. Gives the costs as a table.
pub fn check_search(
    scene: &Scene,
    came_from: &CameFrom,
    costs: &Costs,
    order: &[Cell],
) -> Result<Table, Broken> {
    check_order(&scene.grid, order, scene.start(), Some(scene.goal()))?;
    let costs = check_costs_add_up(scene, came_from, costs, order)?;
    check_finished(&scene.grid, came_from, order)?;
    Ok(costs)
}

/// The parents are a tree, and each cost is that of a recorded route. Gives the costs as a table.
///
/// A cell that is not `finished` may be in just one of the maps: it is waiting, and the search
/// writes down either parents or costs as it pushes.
pub fn check_costs_add_up(
    scene: &Scene,
    came_from: &CameFrom,
    given: &Costs,
    finished: &[Cell],
) -> Result<Table, Broken> {
    let grid = &scene.grid;
    check_tree(grid, came_from, scene.start())?;
    let mut costs = Table::new(grid);
    for (&cell, &cost) in given {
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
        let (Some(parent), true) = (parent, costs.has(cell)) else {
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
    check_lone_costs(grid, came_from, given)?;
    Ok(costs)
}

/// A cost with no parent beside it is that of one step from a cell that has both.
fn check_lone_costs(grid: &Grid, came_from: &CameFrom, costs: &Costs) -> Checked {
    let mut lone = costs.clone();
    lone.retain(|cell, _| !came_from.contains_key(cell));
    for from in came_from.keys() {
        if lone.is_empty() {
            break;
        }
        let Some(paid) = costs.get(from) else {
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
pub fn check_finished(grid: &Grid, came_from: &CameFrom, order: &[Cell]) -> Checked {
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
pub fn check_least(costs: &Table, least: &Least, finished: &[Cell]) -> Checked {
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
