//! The rules of a trip that calls at a stop.

use grading::Broken;
use maze::Cell;

use crate::kit::priced::walk_cost;
use crate::kit::{Least, Scene, check_route};

const NOTHING_IF_NO_ROUTE: &str = "If either leg has no route, the answer is (vec![], 0).";
pub const CALLS_AT_STOP: &str = "The route goes through the stop.";
pub const CHEAPEST_ROUTE: &str = "No route through the stop is cheaper than the one you return.";
pub const COST_OF_ROUTE: &str = "The cost is that of the whole route, with its first square free.";

/// A route, and its cost.
pub type Trip = (Vec<Cell>, u32);

pub fn check(scene: &Scene, (route, cost): &Trip) -> Result<(), Broken> {
    let Some((_, least)) = cheapest(scene) else {
        if route.is_empty() && *cost == 0 {
            return Ok(());
        }
        let (from, to) = match leg(scene, scene.start(), stop(scene)) {
            None => (scene.start(), stop(scene)),
            Some(_) => (stop(scene), scene.goal()),
        };
        let detail = format!("Nothing leads from {from:?} to {to:?}.");
        return Err(Broken::new(NOTHING_IF_NO_ROUTE, detail));
    };
    check_route(&scene.grid, route, scene.start(), scene.goal())?;
    if !route.contains(&stop(scene)) {
        let detail = format!("Yours never gets to {:?}.", stop(scene));
        return Err(Broken::new(CALLS_AT_STOP, detail));
    }
    let walked = walk_cost(&scene.grid, route);
    if walked != u64::from(least) {
        let detail = format!("Yours costs {walked} to walk, but there is one for {least}.");
        return Err(Broken::new(CHEAPEST_ROUTE, detail));
    }
    if *cost != least {
        let detail = format!("Your route costs {least} to walk, but you return {cost}.");
        return Err(Broken::new(COST_OF_ROUTE, detail));
    }
    Ok(())
}

pub fn stop(scene: &Scene) -> Cell {
    scene.cells[1]
}

pub fn leg(scene: &Scene, from: Cell, to: Cell) -> Option<Trip> {
    let least = Least::costs(&scene.grid, &[from]);
    Some((least.route_to(to), least.get(to)?))
}

pub fn cheapest(scene: &Scene) -> Option<Trip> {
    let (first, paid) = leg(scene, scene.start(), stop(scene))?;
    let (second, more) = leg(scene, stop(scene), scene.goal())?;
    Some(([&first, &second[1..]].concat(), paid + more))
}
