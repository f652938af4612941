//! The rules of `greedy`. Every tie allows another order.

use super::distance::{EUCLIDEAN, MANHATTAN};
use checker::{Broken, Checked, Example, Shown};
use kit::priced::{self, Offer, Searched};
use kit::{Scene, check_order, check_tree, scene_of};
use maze::{CameFrom, Cell};

const TAKES_NEAREST: &str = "You must take a waiting cell that is nearest to the goal.";

pub fn check(scene: &Scene, came_from: &CameFrom, order: &[Cell]) -> Checked {
    check_order(&scene.grid, order, scene.start(), Some(scene.goal()))?;
    check_tree(&scene.grid, came_from, scene.start())?;
    priced::check_finished(&scene.grid, came_from, order)?;
    let Some(wrong) = priced::misstep(scene, order, &|offer| to_goal(scene, offer)) else {
        return Ok(());
    };
    let [taken, due] = [wrong.taken, wrong.due]
        .map(|offer| format!("{:?}, {:.2} away,", offer.cell, to_goal(scene, &offer)));
    Err(Broken::new(
        TAKES_NEAREST,
        format!("You take {taken} while {due} is waiting."),
    ))
}

pub fn show(call: &Example) -> Option<Shown> {
    let scene = scene_of(call)?;
    priced::show_search(call, &|offer| to_goal(&scene, offer))
}

/// `takes RULE`: the order keeps to that take rule. With `, marking on push` after it, only a
/// cell's first offer counts.
pub fn fact(name: &str, call: &Example) -> Option<bool> {
    let on_push = name.strip_suffix(", marking on push");
    let rank: fn(&Scene, &Offer) -> f64 = match on_push.unwrap_or(name).strip_prefix("takes ")? {
        "farthest" => |scene, offer| -to_goal(scene, offer),
        "oldest" => |_, offer| offer.turn,
        "nearest the start" => |scene, offer| EUCLIDEAN(offer.cell, scene.start()),
        "nearest parent" => |scene, offer| EUCLIDEAN(offer.from, scene.goal()),
        "nearest by Manhattan" => |scene, offer| MANHATTAN(offer.cell, scene.goal()),
        "nearest rounded down" => |scene, offer| to_goal(scene, offer).floor(),
        "nearest rounded" => |scene, offer| to_goal(scene, offer).round(),
        "nearest with cost" => |scene, offer| offer.paid + to_goal(scene, offer),
        "nearest with steps" => |scene, offer| offer.steps + to_goal(scene, offer),
        "nearest with price" => |scene, offer| offer.price + to_goal(scene, offer),
        "cheapest" => |_, offer| offer.paid,
        _ => return None,
    };
    let searched = Searched::of(call)?;
    let scene = &searched.scene;
    Some(priced::follows(scene, searched.order.as_ref()?, &|offer| {
        if on_push.is_some() && !offer.first {
            f64::MAX
        } else {
            rank(scene, offer)
        }
    }))
}

fn to_goal(scene: &Scene, offer: &Offer) -> f64 {
    EUCLIDEAN(offer.cell, scene.goal())
}
