//! The judge of `route_via`. Any cheapest route is right.

mod symptoms;
mod trips;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Tone, Trial};
use maze::Cell;

use crate::kit::priced::{circumstance_or, terrain};
use crate::kit::{
    Ends, Evidence, Moves, Scene, cells_panel, drawn, map_panel, numbered_scene, route_panel,
    scenes, shown, spelled,
};
use trips::{Trip, cheapest, stop};

pub struct RouteVia;

impl Property for RouteVia {
    type Input = Scene;
    type Output = Trip;

    fn inputs(&self, rng: &mut Rng) -> Vec<Scene> {
        let trip = |grid, cells: [Cell; 3]| Scene::new(grid, Ends::StartViaGoal, &cells);
        let row = |rows, cols: [i32; 3]| trip(drawn(rows), cols.map(|col| (0, col)));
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
        inputs.push(trip(terrain().grid, [(1, 1), (1, 7), (1, 14)]));
        inputs
    }

    fn numbered(&self, number: u32) -> Option<Scene> {
        numbered_scene(number, Ends::StartViaGoal, Moves::Any)
    }

    fn call(&self, scene: &Scene) -> Call {
        let call = spelled("route_via", scene).call();
        call.max_reads(scene.reads(160))
    }

    fn verify(&self, scene: &Scene, trip: &Trip) -> Result<(), Broken> {
        trips::check(scene, trip)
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
        shown(&right, trip, picture)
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
