//! The rules of `search_with_heap`. It returns no order, so its costs must show where it stopped.

use checker::{Broken, Checked, Example};
use kit::priced::{self, Offer, Searched};
use kit::{Least, Scene, rule, sorted};
use maze::{CameFrom, Cell, Costs};

const FINISHES_CHEAPER: &str =
    "The search must go on until it has finished the goal and every cheaper square, or runs out.";

pub fn check(scene: &Scene, came_from: &CameFrom, costs: &Costs) -> Checked {
    let least = Least::costs(&scene.grid, &[scene.start()]);
    let (goal, last) = (scene.goal(), least.get(scene.goal()).unwrap_or(u32::MAX));
    let mut due = least.entries();
    due.retain(|&(cell, cost)| cost < last || cell == goal);
    let finished: Vec<Cell> = due.iter().map(|entry| entry.0).collect();
    let costs = priced::check_costs_add_up(scene, came_from, costs, &finished)?;
    let with_parents: Vec<Cell> = came_from.keys().copied().collect();
    priced::check_least(&costs, &least, &with_parents)?;
    let missing = due.into_iter().filter(|entry| !costs.has(entry.0));
    if let Some((cell, cost)) = missing.min_by_key(|entry| entry.1) {
        let detail = format!("You never finish {cell:?}, which costs {cost}.");
        return Err(Broken::new(FINISHES_CHEAPER, detail));
    }
    // Marking on push lists the waiting squares too, so it is parents that show going too far.
    for (cell, parent) in sorted(came_from) {
        if parent.is_some_and(|parent| costs.get(parent) > Some(last)) {
            let detail = format!("The goal costs {last}, but you go on as far as {cell:?}.");
            return Err(Broken::new(rule::ENDS_AT_GOAL, detail));
        }
    }
    Ok(())
}

/// `takes RULE, then TIE`: a search with that take rule could have recorded these parents. With no
/// order to follow, the way that it breaks ties must be guessed too. After `never stops and`, it
/// may have gone on past the goal.
pub fn fact(name: &str, call: &Example) -> Option<bool> {
    let endless = name.strip_prefix("never stops and ");
    let (rule, tie) = endless
        .unwrap_or(name)
        .strip_prefix("takes ")?
        .split_once(", then ")?;
    let (rule, tie) = (rank_named(rule)?, rank_named(tie)?);
    let searched = Searched::of(call)?;
    let mut scene = Scene::clone(&searched.scene);
    if endless.is_some() {
        // A search never meets a goal that is off the map.
        scene.cells[1] = (-1, -1);
    }
    let rank = |offer: &Offer| rule(offer) * 1e6 + tie(offer);
    Some(priced::could_record(&scene, &searched.came_from, &rank))
}

fn rank_named(name: &str) -> Option<fn(&Offer) -> f64> {
    Some(match name {
        "any" => |_| 0.0,
        "dearest" => |offer| -offer.paid,
        "first cell" => reading_order,
        "last cell" => |offer| -reading_order(offer),
        "lowest price" => |offer| offer.price,
        "cheapest parent" => |offer| offer.paid - offer.price,
        "oldest" => |offer| offer.turn,
        _ => return None,
    })
}

fn reading_order(offer: &Offer) -> f64 {
    f64::from(offer.cell.0 * 1000 + offer.cell.1)
}
