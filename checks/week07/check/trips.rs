//! The rules of `route_via`. Any cheapest route that calls at the stop is right.

use checker::{Broken, Checked, Example, Shown, Tone};
use kit::{Layer, Least, Scene, check_route, draw, parting, price, scene_of, walk_cost};
use maze::Cell;

const NOTHING_IF_NO_ROUTE: &str = "If either leg has no route, the answer must be (vec![], 0).";
const CALLS_AT_STOP: &str = "The route must go through the stop.";
const CHEAPEST_ROUTE: &str = "The route must be a cheapest one through the stop.";
const COST_OF_ROUTE: &str = "The cost must be that of the whole route, with its first square free.";

/// A route, and its cost.
pub type Trip = (Vec<Cell>, u32);

pub fn check(scene: &Scene, (route, cost): &Trip) -> Checked {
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

fn stop(scene: &Scene) -> Cell {
    scene.cells[1]
}

fn leg(scene: &Scene, from: Cell, to: Cell) -> Option<Trip> {
    let least = Least::costs(&scene.grid, &[from]);
    Some((least.route_to(to), least.get(to)?))
}

fn cheapest(scene: &Scene) -> Option<Trip> {
    let (first, paid) = leg(scene, scene.start(), stop(scene))?;
    let (second, more) = leg(scene, stop(scene), scene.goal())?;
    Some(([&first, &second[1..]].concat(), paid + more))
}

pub fn show(call: &Example) -> Option<Shown> {
    let (scene, trip) = (scene_of(call)?, call.result::<Trip>());
    let (grid, right) = (&scene.grid, cheapest(&scene).unwrap_or_default());
    let mut layers = vec![
        Layer::map(&scene),
        Layer::cells("stop", &[stop(&scene)], Tone::Focus),
    ];
    if let Some((route, _)) = &trip {
        layers
            .push(Layer::route("your route", route, Tone::Plain).around(parting(route, &right.0)));
        layers.push(Layer::route("a right route", &right.0, Tone::Good));
    }
    let picture = draw(call, grid, &layers);
    Some(Shown::beside(&right, trip.as_ref(), picture))
}

/// The ways in which two legs are joined wrongly.
pub fn fact(name: &str, call: &Example) -> Option<bool> {
    let scene = &*scene_of(call)?;
    let (start, stop, goal) = (scene.start(), stop(scene), scene.goal());
    match name {
        "stop-is-start" => return Some(stop == start),
        "stop-is-goal" => return Some(stop == goal),
        _ => {}
    }
    let (route, cost) = &*call.once(|| call.result::<Trip>())?;
    let is_route = |route: &[Cell], from, to| check_route(&scene.grid, route, from, to).is_ok();
    let steps = |from, to| Least::steps(&scene.grid, &[from]).get(to).unwrap_or(0) as usize;
    let paid = |from, to| leg(scene, from, to).map_or(0, |(_, cost)| i64::from(cost));
    let (cost, price) = (i64::from(*cost), |cell| i64::from(price(&scene.grid, cell)));
    Some(match name {
        "restarts without the start" => restarts(scene, route, start),
        "restarts without the stop" => restarts(scene, route, stop),
        "stop-doubled" => route.windows(2).any(|pair| pair == [stop; 2]),
        "has-stop" => route.contains(&stop),
        "returns-to-start" => route.iter().skip(1).any(|&cell| cell == start),
        "is the first leg" => is_route(route, start, stop),
        "is the second leg" => is_route(route, stop, goal),
        "gap-for-stop" => (1..route.len().min(200))
            .any(|at| is_route(&[&route[..at], &[stop], &route[at..]].concat(), start, goal)),
        "fewest-steps" => route.len() == 1 + steps(start, stop) + steps(stop, goal),
        "short-without-repeats" => {
            cheapest(scene).is_some_and(|(right, _)| route.len() < right.len())
                && (0..route.len()).all(|at| !route[..at].contains(&route[at]))
        }
        "costs the first leg" => cost == paid(start, stop),
        "costs the second leg" => cost == paid(stop, goal),
        "costs the stop twice" => cost == paid(start, stop) + paid(stop, goal) + price(stop),
        "costs all but the stop" => cost == paid(start, stop) + paid(stop, goal) - price(stop),
        "costs the start too" => cost == paid(start, stop) + paid(stop, goal) + price(start),
        _ => return None,
    })
}

/// The first leg, and then a walk from the start to the goal. `skipped` is the one square that is
/// dropped where they meet: the end of the first or the beginning of the second.
fn restarts(scene: &Scene, route: &[Cell], skipped: Cell) -> bool {
    let walks = |cells: &[Cell], to| {
        let has_ends = cells.first() == Some(&scene.start()) && cells.last() == Some(&to);
        has_ends && check_route(&scene.grid, cells, scene.start(), to).is_ok()
    };
    route.len() < 200
        && (0..=route.len()).any(|at| {
            let whole = [&route[..at], &[skipped], &route[at..]].concat();
            (at..=at + 1)
                .any(|cut| walks(&whole[..cut], stop(scene)) && walks(&whole[cut..], scene.goal()))
        })
}
