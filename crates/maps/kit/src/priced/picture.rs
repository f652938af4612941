//! A search's answer beside a right one. Only the part that breaks the rule is shown.

use super::costs::{ADDS_UP, HAS_COST, HAS_PARENT, LEAST_COST, PARENT_FINISHED, START_IS_FREE};
use super::offers::{Rank, example};
use super::searched::Searched;
use crate::call_pictures::scene_of;
use crate::layer::Layer;
use crate::picture::draw;
use crate::rule;
use checker::{Example, Shown};
use maze::{CameFrom, Cell, Costs};
use std::collections::{BTreeMap, HashMap};
use std::fmt::Debug;

const ABOUT_COSTS: [&str; 4] = [START_IS_FREE, ADDS_UP, LEAST_COST, HAS_COST];
const ABOUT_PARENTS: [&str; 6] = [
    HAS_PARENT,
    rule::START_HAS_NO_PARENT,
    rule::PARENT_IS_A_MOVE,
    rule::PARENTS_LEAD_BACK,
    rule::ALL_RECORDED,
    PARENT_FINISHED,
];

/// `rank` is the contract's take rule.
pub fn show_search(call: &Example, rank: Rank) -> Option<Shown> {
    let scene = &*scene_of(call)?;
    let (grid, start) = (&scene.grid, scene.start());
    let map_alone = Shown {
        picture: draw(call, grid, &[Layer::map(scene)]),
        values: Some((None, None)),
    };
    let (Some(yours), Some(broken)) = (Searched::of(call), &call.broken) else {
        return Some(map_alone);
    };
    let (mut order, mut costs) = (vec![start], Costs::from([(start, 0)]));
    let mut came_from = CameFrom::from([(start, None)]);
    let (accepted, is_whole) = example(scene, yours.order.as_deref().unwrap_or(&[]), rank);
    for offer in accepted {
        order.push(offer.cell);
        costs.insert(offer.cell, offer.paid as u32);
        came_from.insert(offer.cell, Some(offer.from));
    }
    let shown = |expected: String, actual, [your, right]: [Layer; 2]| Shown {
        values: Some((
            Some(expected + if is_whole { "" } else { ", and so on" }),
            Some(actual),
        )),
        picture: draw(call, grid, &[Layer::map(scene), your, right]),
    };
    let of_parents = (yours.came_from != came_from).then(|| {
        shown(
            listed("came_from", &came_from),
            listed("came_from", &yours.came_from),
            Layer::parents(grid, &yours.came_from, &came_from),
        )
    });
    let of_costs = yours
        .costs
        .as_ref()
        .filter(|&yours| *yours != costs)
        .map(|your_costs| {
            shown(
                listed("costs", &costs),
                listed("costs", your_costs),
                Layer::costs("costs", your_costs, &costs),
            )
        });
    let of_order = yours
        .order
        .as_ref()
        .filter(|&yours| *yours != order)
        .map(|your_order| {
            shown(
                format!("order {order:?}"),
                format!("order {your_order:?}"),
                Layer::orders("order", your_order, &order),
            )
        });
    // The part that the rule is about comes first, but a part that looks right is never shown.
    let differing = if ABOUT_PARENTS.contains(&&*broken.rule) {
        of_parents.or(of_costs).or(of_order)
    } else if ABOUT_COSTS.contains(&&*broken.rule) {
        of_costs.or(of_parents).or(of_order)
    } else {
        of_order.or(of_costs).or(of_parents)
    };
    differing.or(Some(map_alone))
}

/// A map's entries in reading order, after its name.
fn listed<V: Debug>(name: &str, map: &HashMap<Cell, V>) -> String {
    let entries: BTreeMap<_, _> = map.iter().collect();
    format!("{name} {entries:?}")
}
