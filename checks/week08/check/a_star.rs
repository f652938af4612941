//! The rules of `a_star`. Every tie allows another order.
//!
//! Dijkstra's algorithm finds routes just as cheap, so the order is checked too. Keeping to the
//! lowest f means never taking a cell whose f is above the goal's cost.

use super::distance::{self, Distance, EUCLIDEAN, MANHATTAN};
use checker::{Broken, Checked, Example, Shown};
use kit::priced::{self, Offer, Searched};
use kit::{Least, Scene, is_floor, price};
use maze::{CameFrom, Cell, Costs};

const LOWEST_F: &str = "You must take a waiting cell with the lowest f, cost plus estimate.";

pub fn check(scene: &Scene, estimate: Distance, found: &(CameFrom, Costs, Vec<Cell>)) -> Checked {
    let (came_from, costs, order) = found;
    let costs = priced::check_search(scene, came_from, costs, order)?;
    priced::check_least(&costs, &Least::costs(&scene.grid, &[scene.start()]), order)?;
    let h = |offer: &Offer| estimate(offer.cell, scene.goal());
    let Some(wrong) = priced::misstep(scene, order, &|offer| offer.paid + h(offer)) else {
        return Ok(());
    };
    let [taken, due] = [wrong.taken, wrong.due].map(|offer| {
        let h = (h(&offer) * 100.0).round() / 100.0;
        format!("{:?}, with f = {} + {h},", offer.cell, offer.paid)
    });
    Err(Broken::new(
        LOWEST_F,
        format!("You take {taken} while {due} is waiting."),
    ))
}

pub fn show(call: &Example) -> Option<Shown> {
    let (goal, estimate) = (call.argument(2)?, distance::named(call.argument(3)?));
    priced::show_search(call, &|offer| offer.paid + estimate(offer.cell, goal))
}

pub fn fact(name: &str, call: &Example) -> Option<bool> {
    let chosen: String = call.argument(3)?;
    if name == "has-estimate" {
        return Some(chosen.ends_with("_distance"));
    }
    let (searched, estimate) = (Searched::of(call)?, distance::named(&chosen));
    let (scene, order) = (&searched.scene, searched.order.as_ref()?);
    let (start, goal) = (scene.start(), scene.goal());
    let h = |offer: &Offer| estimate(offer.cell, goal);
    let f = |offer: &Offer| offer.paid + h(offer);
    let takes = |rank: priced::Rank| priced::follows(scene, order, rank);
    let leans = |compares: fn(&f64, &f64) -> bool| {
        priced::misstep(scene, order, &f)
            .is_some_and(|wrong| compares(&h(&wrong.taken), &h(&wrong.due)))
    };
    Some(match name {
        "takes by cost" => takes(&|offer| offer.paid),
        "takes by estimate" => takes(&h),
        "takes by straight line" => takes(&|offer| EUCLIDEAN(offer.cell, goal)),
        "takes by cost and Manhattan" => takes(&|offer| offer.paid + MANHATTAN(offer.cell, goal)),
        "takes by cost and straight line" => {
            takes(&|offer| offer.paid + EUCLIDEAN(offer.cell, goal))
        }
        "takes by first offer" => takes(&|offer| if offer.first { f(offer) } else { f64::MAX }),
        "takes by estimate to the start" => {
            takes(&|offer| offer.paid + estimate(offer.cell, start))
        }
        "takes by parent's estimate" => takes(&|offer| offer.paid + estimate(offer.from, goal)),
        "takes by price and estimate" => takes(&|offer| offer.price + h(offer)),
        "takes by f without the price" => takes(&|offer| f(offer) - offer.price),
        "takes by steps and estimate" => takes(&|offer| offer.steps + h(offer)),
        "takes by highest f" => takes(&|offer| -f(offer)),
        "takes by cost less estimate" => takes(&|offer| offer.paid - h(offer)),
        "takes by f rounded down" => takes(&|offer| f(offer).floor()),
        "takes by f rounded" => takes(&|offer| f(offer).round()),
        "takes by f rounded up" => takes(&|offer| f(offer).ceil()),
        "jumps-to-goal" => priced::jumps_to_goal(scene, order, &f),
        "leans-to-goal" => leans(f64::lt),
        "leans-from-goal" => leans(f64::gt),
        "records-estimate" => records_estimate(&searched, searched.costs.as_ref()?, estimate),
        _ => return None,
    })
}

/// Each step's cost has the estimate of the cell entered in it.
fn records_estimate(searched: &Searched, costs: &Costs, estimate: Distance) -> bool {
    let (grid, goal) = (&searched.scene.grid, searched.scene.goal());
    searched.came_from.iter().all(|(&cell, &parent)| {
        let (Some(parent), Some(&cost)) = (parent, costs.get(&cell)) else {
            return true;
        };
        let (Some(&before), true) = (
            costs.get(&parent),
            is_floor(grid, cell) && is_floor(grid, parent),
        ) else {
            return false;
        };
        let extra = f64::from(cost) - f64::from(before) - f64::from(price(grid, cell));
        let (h, h_before) = (estimate(cell, goal), estimate(parent, goal));
        (extra - h).abs() < 1.0 || (extra - (h - h_before)).abs() < 1.0
    })
}
