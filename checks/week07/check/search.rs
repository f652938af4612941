//! The rules of `search`. Ties, and cells that are still waiting, leave several right answers.

use checker::{Broken, Checked, Example, Shown, Value};
use kit::priced::{self, Misstep, Offer, Searched};
use kit::{Least, Scene, sorted};
use maze::{CameFrom, Cell, Costs};

const TAKES_OLDEST: &str = "Steps must take the oldest entry.";
const TAKES_CHEAPEST: &str = "Cheapest must take an entry with the least cost.";
const FEWEST_STEPS: &str = "With Steps, a square's route must have the fewest steps.";

pub type Found = (CameFrom, Costs, Vec<Cell>);

pub fn is_cheapest(mode: &Value) -> bool {
    mode.name() == Some("Cheapest")
}

fn rank(is_cheapest: bool) -> fn(&Offer) -> f64 {
    if is_cheapest {
        |offer| offer.paid
    } else {
        |offer| offer.turn
    }
}

pub fn check(scene: &Scene, is_cheapest: bool, (came_from, costs, order): &Found) -> Checked {
    let costs = priced::check_search(scene, came_from, costs, order)?;
    if is_cheapest {
        priced::check_least(&costs, &Least::costs(&scene.grid, &[scene.start()]), order)?;
    }
    let Some(Misstep { taken, due }) = priced::misstep(scene, order, &rank(is_cheapest)) else {
        return if is_cheapest {
            Ok(())
        } else {
            check_fewest_steps(scene, came_from)
        };
    };
    let waiting = format!("You take {:?} while {:?} is waiting", taken.cell, due.cell);
    Err(if is_cheapest {
        Broken::new(
            TAKES_CHEAPEST,
            format!("{waiting} for {}, not {}.", due.paid, taken.paid),
        )
    } else {
        Broken::new(TAKES_OLDEST, format!("{waiting} and was pushed earlier."))
    })
}

fn check_fewest_steps(scene: &Scene, came_from: &CameFrom) -> Checked {
    let steps = Least::steps(&scene.grid, &[scene.start()]);
    for (cell, parent) in sorted(came_from) {
        if let Some(parent) = parent.filter(|&parent| steps.get(parent) >= steps.get(cell)) {
            let detail = format!("Yours reaches {cell:?} from {parent:?}, which is a detour.");
            return Err(Broken::new(FEWEST_STEPS, detail));
        }
    }
    Ok(())
}

pub fn show(call: &Example) -> Option<Shown> {
    priced::show_search(call, &rank(is_cheapest(&call.arguments[3])))
}

pub fn fact(name: &str, call: &Example) -> Option<bool> {
    let is_cheapest = is_cheapest(&call.arguments[3]);
    if name == "cheapest-mode" {
        return Some(is_cheapest);
    }
    let searched = Searched::of(call)?;
    let (scene, order) = (&searched.scene, searched.order.as_ref()?);
    let takes = |rank: fn(&Offer) -> f64| priced::follows(scene, order, &rank);
    Some(match name {
        "takes oldest" => takes(|offer| offer.turn),
        "takes newest" => takes(|offer| -offer.turn),
        "takes cheapest" => takes(|offer| offer.paid),
        "takes dearest" => takes(|offer| -offer.paid),
        "jumps-to-goal" => priced::jumps_to_goal(scene, order, &rank(is_cheapest)),
        _ => return None,
    })
}
