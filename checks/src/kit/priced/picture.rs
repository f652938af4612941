//! A search's answer beside a right one. Only the part that breaks the rule is shown.

use grading::{Broken, Panel, Shown};
use maze::{CameFrom, Cell, Costs};

use super::costs::{HAS_COST, HAS_PARENT};
use super::offers::example;
use super::{ADDS_UP, LEAST_COST, PARENT_FINISHED, Rank, START_IS_FREE};
use crate::kit::{Scene, costs_panels, listed, map_panel, order_panels, parents_panels, rule};

/// The parts of a wrong answer, and the rule that it breaks.
pub struct WrongSearch<'a> {
    pub came_from: &'a CameFrom,
    pub costs: Option<&'a Costs>,
    pub order: Option<&'a [Cell]>,
    pub rule: &'static str,
}

impl<'a> WrongSearch<'a> {
    /// Of an answer that has all three parts, unless the `verdict` is that it is right.
    pub fn whole(
        answer: &'a (CameFrom, Costs, Vec<Cell>),
        verdict: Result<(), Broken>,
    ) -> Option<Self> {
        Some(WrongSearch {
            came_from: &answer.0,
            costs: Some(&answer.1),
            order: Some(&answer.2),
            rule: verdict.err()?.rule,
        })
    }
}

const ABOUT_COSTS: [&str; 4] = [START_IS_FREE, ADDS_UP, LEAST_COST, HAS_COST];
const ABOUT_PARENTS: [&str; 6] = [
    HAS_PARENT,
    rule::START_HAS_NO_PARENT,
    rule::PARENT_IS_A_MOVE,
    rule::PARENTS_LEAD_BACK,
    rule::ALL_RECORDED,
    PARENT_FINISHED,
];

/// `rank` is the contract's take rule. There is no record after an accident.
pub fn show_search(scene: &Scene, record: Option<WrongSearch>, rank: Rank) -> Shown {
    let (grid, start) = (&scene.grid, scene.start());
    let map_alone = || Shown {
        picture: vec![map_panel(scene)],
        ..Shown::default()
    };
    let Some(yours) = record else {
        return map_alone();
    };
    let (mut order, mut costs) = (vec![start], Costs::from([(start, 0)]));
    let mut came_from = CameFrom::from([(start, None)]);
    let (accepted, is_whole) = example(scene, yours.order.unwrap_or(&[]), rank);
    for offer in accepted {
        order.push(offer.cell);
        costs.insert(offer.cell, offer.paid as u32);
        came_from.insert(offer.cell, Some(offer.from));
    }
    let shown = |expected: String, actual, panels: [Panel; 2]| Shown {
        expected: Some(expected + if is_whole { "" } else { ", and so on" }),
        actual: Some(actual),
        picture: [map_panel(scene)].into_iter().chain(panels).collect(),
    };
    let of_parents = (*yours.came_from != came_from).then(|| {
        shown(
            listed("came_from", &came_from),
            listed("came_from", yours.came_from),
            parents_panels(grid, yours.came_from, &came_from),
        )
    });
    let of_costs = yours.costs.filter(|&it| *it != costs).map(|your_costs| {
        shown(
            listed("costs", &costs),
            listed("costs", your_costs),
            costs_panels("costs", grid, your_costs, &costs),
        )
    });
    let of_order = yours.order.filter(|&it| it != order).map(|your_order| {
        shown(
            format!("order {order:?}"),
            format!("order {your_order:?}"),
            order_panels("order", grid, your_order, &order),
        )
    });
    // The part that the rule is about comes first, but a part that looks right is never shown.
    let differing = if ABOUT_PARENTS.contains(&yours.rule) {
        of_parents.or(of_costs).or(of_order)
    } else if ABOUT_COSTS.contains(&yours.rule) {
        of_costs.or(of_parents).or(of_order)
    } else {
        of_order.or(of_costs).or(of_parents)
    };
    differing.unwrap_or_else(map_alone)
}
