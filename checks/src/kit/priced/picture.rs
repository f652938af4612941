//! A search's answer beside a right one. Only the part that breaks the rule is shown.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Debug;

use grading::{Panel, Shown};
use maze::{CameFrom, Cell, Costs};

use super::ledger::BOTH_RECORDED;
use super::offers::example;
use super::{ADDS_UP, LEAST_COST, PARENT_FINISHED, Rank, START_IS_FREE};
use crate::kit::{Scene, costs_panels, map_panel, order_panels, parents_panels, rule};

/// The parts of a wrong answer, and the rule that it breaks.
pub struct Record<'a> {
    pub came_from: &'a CameFrom,
    pub costs: Option<&'a Costs>,
    pub order: Option<&'a [Cell]>,
    pub rule: &'static str,
}

const ABOUT_COSTS: [&str; 4] = [START_IS_FREE, ADDS_UP, LEAST_COST, BOTH_RECORDED];
const ABOUT_PARENTS: [&str; 5] = [
    rule::START_HAS_NO_PARENT,
    rule::PARENT_IS_A_MOVE,
    rule::PARENTS_LEAD_BACK,
    rule::ALL_RECORDED,
    PARENT_FINISHED,
];

/// `rank` is the contract's take rule. There is no record after an accident.
pub fn show_search(scene: &Scene, record: Option<Record>, rank: Rank) -> Shown {
    let (grid, start) = (&scene.grid, scene.start());
    let Some(yours) = record else {
        let picture = vec![map_panel(scene)];
        return Shown {
            picture,
            ..Shown::default()
        };
    };
    let (mut order, mut costs) = (vec![start], Costs::from([(start, 0)]));
    let mut came_from = CameFrom::from([(start, None)]);
    for offer in example(scene, yours.order.unwrap_or(&[]), rank) {
        order.push(offer.cell);
        costs.insert(offer.cell, offer.paid as u32);
        came_from.insert(offer.cell, Some(offer.from));
    }
    let shown = |expected, actual, panels: [Panel; 2]| Shown {
        expected: Some(expected),
        actual: Some(actual),
        picture: Vec::from_iter([map_panel(scene)].into_iter().chain(panels)),
    };
    let about_parents = ABOUT_PARENTS.contains(&yours.rule)
        || yours.rule == BOTH_RECORDED
            && yours
                .costs
                .is_some_and(|it| it.len() > yours.came_from.len());
    let about_costs = ABOUT_COSTS.contains(&yours.rule) || yours.order.is_none();
    match (yours.costs, yours.order) {
        (Some(your_costs), _) if about_costs && !about_parents => shown(
            listed("costs", &costs),
            listed("costs", your_costs),
            costs_panels("costs", grid, your_costs, &costs),
        ),
        (_, Some(your_order)) if !about_parents => shown(
            format!("order {order:?}"),
            format!("order {your_order:?}"),
            order_panels("order", grid, your_order, &order),
        ),
        _ => shown(
            listed("came_from", &came_from),
            listed("came_from", yours.came_from),
            parents_panels(grid, yours.came_from, &came_from),
        ),
    }
}

fn listed<V: Debug>(name: &str, map: &HashMap<Cell, V>) -> String {
    format!("{name} {:?}", BTreeMap::from_iter(map))
}
