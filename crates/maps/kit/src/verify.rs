//! Checks of routes, trees and orders. A student's answer may be anything at all.

use crate::rule;
use crate::table::Table;
use checker::{Broken, Checked};
use maze::{CameFrom, Cell, Grid};
use scenes::{Least, exits, is_floor, is_move, on_map};
use std::collections::HashMap;

/// A map's entries in reading order, so that a report never depends on the order of a `HashMap`.
pub fn sorted<V: Copy>(map: &HashMap<Cell, V>) -> Vec<(Cell, V)> {
    let mut entries: Vec<_> = map.iter().map(|(&cell, &value)| (cell, value)).collect();
    entries.sort_unstable_by_key(|entry| entry.0);
    entries
}

fn broken(rule: &str, detail: String) -> Checked {
    Err(Broken::new(rule, detail))
}

fn check_floor(grid: &Grid, cell: Cell, holder: &str) -> Checked {
    if is_floor(grid, cell) {
        return Ok(());
    }
    let what = if on_map(grid, cell) {
        "a wall"
    } else {
        "off the map"
    };
    let detail = format!("{holder} holds {cell:?}, which is {what}.");
    broken(rule::ONLY_FLOOR, detail)
}

/// `path` is a walk from `start` to `goal`, both included, or is empty and there is no such walk.
pub fn check_route(grid: &Grid, path: &[Cell], start: Cell, goal: Cell) -> Checked {
    let as_walk = check_walk(grid, path, start, goal);
    if as_walk.is_ok() || Least::steps(grid, &[start]).get(goal).is_some() {
        return as_walk;
    }
    if path.is_empty() {
        return Ok(());
    }
    let detail = format!("Nothing leads from {start:?} to {goal:?}, but you gave a path.");
    broken(rule::NO_ROUTE, detail)
}

fn check_walk(grid: &Grid, path: &[Cell], start: Cell, goal: Cell) -> Checked {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        let detail = if start == goal {
            "You gave no path. Where no move is needed, a path is that one cell.".to_owned()
        } else {
            format!("{goal:?} can be reached from {start:?}, but you gave no path.")
        };
        return broken(rule::ROUTE_EXISTS, detail);
    };
    if first != start {
        let detail = format!("The start is {start:?}, but yours begins with {first:?}.");
        return broken(rule::ROUTE_STARTS, detail);
    }
    if last != goal {
        let detail = format!("The goal is {goal:?}, but yours ends with {last:?}.");
        return broken(rule::ROUTE_ENDS, detail);
    }
    for pair in path.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        check_floor(grid, to, "Your path")?;
        if !is_move(grid, from, to) {
            let detail = format!("Yours goes from {from:?} to {to:?}.");
            return broken(rule::ROUTE_STEPS, detail);
        }
    }
    Ok(())
}

/// From every key of `came_from`, real moves lead back to `start`.
pub fn check_tree(grid: &Grid, came_from: &CameFrom, start: Cell) -> Checked {
    match came_from.get(&start) {
        Some(None) => {}
        Some(Some(parent)) => {
            let detail = format!("In yours the start, {start:?}, comes from {parent:?}.");
            return broken(rule::START_HAS_NO_PARENT, detail);
        }
        None => {
            let detail = format!("Yours has no entry for the start, {start:?}.");
            return broken(rule::START_HAS_NO_PARENT, detail);
        }
    }
    let entries = sorted(came_from);
    for &(cell, parent) in &entries {
        check_floor(grid, cell, "Your came_from")?;
        let from = match parent {
            Some(parent) if !is_move(grid, parent, cell) => format!("{parent:?}"),
            None if cell != start => "None".to_owned(),
            _ => continue,
        };
        let detail = format!("In yours {cell:?} comes from {from}.");
        return broken(rule::PARENT_IS_A_MOVE, detail);
    }
    check_leads_back(grid, &entries)
}

/// Following parents from any entry ends at one that has no parent. Every key must be on the map.
fn check_leads_back(grid: &Grid, entries: &[(Cell, Option<Cell>)]) -> Checked {
    let keys: Vec<Cell> = entries.iter().map(|entry| entry.0).collect();
    let positions = Table::positions(grid, &keys);
    // The number of the first walk to visit each cell. Earlier walks all led back, so a later one
    // can stop where it joins them.
    let mut visited_by = Table::new(grid);
    for (walk, &from) in (0..).zip(&keys) {
        let mut next = Some(from);
        while let Some(cell) = next {
            match visited_by.get(cell) {
                Some(earlier) if earlier < walk => break,
                Some(_) => {
                    let detail = format!("From {from:?} yours goes in a circle.");
                    return broken(rule::PARENTS_LEAD_BACK, detail);
                }
                None => visited_by.set(cell, walk),
            }
            let Some(position) = positions.get(cell) else {
                let detail = format!("From {from:?} yours leads to {cell:?}, which has no entry.");
                return broken(rule::PARENTS_LEAD_BACK, detail);
            };
            next = entries[position as usize].1;
        }
    }
    Ok(())
}

/// Some search could have taken `order`: from `start`, each cell once and next to an earlier one,
/// until it took `goal` or ran out of cells.
pub fn check_order(grid: &Grid, order: &[Cell], start: Cell, goal: Option<Cell>) -> Checked {
    if order.first() != Some(&start) {
        let detail = match order.first() {
            Some(first) => format!("The start is {start:?}, but your order begins with {first:?}."),
            None => "Your order is empty.".to_owned(),
        };
        return broken(rule::START_FIRST, detail);
    }
    let mut in_reach = Table::positions(grid, &[start]);
    let mut taken = Table::new(grid);
    for &cell in order {
        check_floor(grid, cell, "Your order")?;
        if taken.has(cell) {
            return broken(rule::TAKEN_ONCE, format!("You take {cell:?} again."));
        }
        if !in_reach.has(cell) {
            let detail = format!("You take {cell:?} before any cell that leads to it.");
            return broken(rule::TAKEN_IN_REACH, detail);
        }
        if goal.is_some_and(|goal| taken.has(goal)) {
            let detail = format!("You go on to take {cell:?} after the goal.");
            return broken(rule::ENDS_AT_GOAL, detail);
        }
        taken.set(cell, 0);
        for exit in exits(grid, cell) {
            in_reach.set(exit, 0);
        }
    }
    if goal.is_some_and(|goal| taken.has(goal)) {
        return Ok(());
    }
    let rule = goal.map_or(rule::TAKES_ALL_IN_REACH, |_| rule::TAKES_ALL);
    match in_reach
        .entries()
        .iter()
        .find(|(cell, _)| !taken.has(*cell))
    {
        Some((cell, _)) => broken(rule, format!("You never take {cell:?}.")),
        None => Ok(()),
    }
}
