//! The judge of `route_via`.

mod symptoms;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Tone, Trial};
use maze::Cell;

use crate::kit::priced::{circumstance_or, drawn, lettered, walk_cost};
use crate::kit::{
    Ends, Evidence, Least, Moves, Scene, cells_panel, check_route, map_panel, route_panel, scenes,
};

const NOTHING_IF_NO_ROUTE: &str = "If either leg has no route, the answer is (vec![], 0).";
const CALLS_AT_STOP: &str = "The route goes through the stop.";
const CHEAPEST_ROUTE: &str = "No route through the stop is cheaper than the one you return.";
const COST_OF_ROUTE: &str = "The cost is that of the whole route, with its first square free.";

pub struct RouteVia;

type Trip = (Vec<Cell>, u32);

impl Property for RouteVia {
    type Input = Scene;
    type Output = Trip;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        let trip = |grid, cells: [Cell; 3]| Scene::new(grid, Ends::StartViaGoal, &cells);
        let row = |rows, cols: [i32; 3]| trip(drawn(rows), cols.map(|col| (0, col)));
        let terrain = lettered(include_str!("../../maps/terrain.txt")).grid;
        let mut inputs = vec![
            row("S~G", [0, 1, 2]),
            row("S.^~G", [0, 2, 4]),
            row("^.SG", [2, 0, 3]),
            row("SG~", [0, 2, 1]),
            row("~.^", [0, 1, 2]),
            row("S^.G/....", [0, 2, 3]),
            row("S.^G/....", [0, 1, 3]),
            row("S.#G", [0, 1, 3]),
            row("S#.G", [0, 2, 3]),
            row("SG#.", [0, 3, 1]),
            row("S~G", [0, 0, 2]),
            row("S~G", [0, 2, 2]),
            row("S.~", [0, 2, 0]),
            row("~", [0, 0, 0]),
            row("S#.", [0, 2, 0]),
            trip(
                drawn("SG.").with_directions(&[(0, 1)]),
                [(0, 0), (0, 2), (0, 1)],
            ),
        ];
        inputs.extend(scenes(rng, Ends::StartViaGoal, Moves::Any));
        inputs.push(trip(terrain, [(1, 1), (1, 7), (1, 14)]));
        inputs
    }

    fn call(&self, scene: &Scene) -> Call {
        scene.call("route_via").max_reads(scene.reads(160))
    }

    fn source(&self, scene: &Scene) -> String {
        scene.source("route_via", &[])
    }

    fn verify(&self, scene: &Scene, (route, cost): &Trip) -> Result<(), Broken> {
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

    fn show(&self, scene: &Scene, trip: Option<&Trip>) -> Shown {
        let (grid, right) = (&scene.grid, cheapest(scene).unwrap_or_default());
        let mut picture = vec![
            map_panel(scene),
            cells_panel("stop", grid, &[stop(scene)], Tone::Focus),
        ];
        if let Some((route, _)) = trip {
            picture.push(route_panel("your route", grid, route, Tone::Plain));
            picture.push(route_panel("a right route", grid, &right.0, Tone::Good));
        }
        Shown {
            expected: Some(format!("{right:?}")),
            actual: trip.map(|trip| format!("{trip:?}")),
            picture,
        }
    }

    fn shrink(&self, scene: &Scene) -> Vec<Scene> {
        scene.shrink()
    }

    fn diagnose(&self, trials: &[Trial<Scene, Trip>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(symptoms::EXACT)
            .or_else(|| circumstance_or(&seen, |scene| scene, seen.diagnose(symptoms::GENERAL)))
    }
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
