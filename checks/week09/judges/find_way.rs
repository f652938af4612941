//! The judge of `find_way`, whose puzzle is a map.

use fastrand::Rng;
use grading::{Call, Diagnosis, Panel, Tone};
use maze::{Cell, Grid};

use super::best_route::BestRoute;
use super::puzzle::{Puzzle, RouteSymptom, Rules, Seen};
use super::route_symptoms::first_route;
use crate::kit::{
    Ends, Least, Moves, Scene, Symptom, cells, exits, floor, is_floor, map_panel, numbered_scene,
    open_floor, route_panel, rule, scenes, spelled, symptoms,
};

pub const JUDGE: BestRoute<Scene> = BestRoute {
    inputs,
    misreadings: MISREADINGS,
    symptoms: SYMPTOMS,
};

/// Heading straight for the goal is the longer way here, however ties are broken.
const ZIGZAG: [&str; 4] = [
    "...............",
    ".#############.",
    "S.#...#...#...G",
    "#...#...#...#.#",
];

/// A search that heads for the goal, and marks a cell when it first sees it, takes 8 steps here for 6.
const FALSE_LEAD: [&str; 2] = ["#...#.G", ".S....."];

/// The routes that a stack gives on an open floor of 5 by 5. They are how one is recognised.
#[rustfmt::skip]
const STACK_ROUTES: [[Cell; 13]; 2] = [
    [(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 4), (2, 4), (2, 3), (2, 2), (2, 1), (2, 0), (3, 0), (4, 0)],
    [(4, 4), (4, 3), (4, 2), (4, 1), (4, 0), (3, 0), (2, 0), (2, 1), (2, 2), (2, 3), (2, 4), (1, 4), (0, 4)],
];

fn scene_for(route: &[Cell; 13]) -> Scene {
    Scene::new(open_floor(5, 5), Ends::StartGoal, &[route[0], route[12]])
}

/// Maps on which a search that favours any one direction goes the long way round.
fn detours() -> Vec<Scene> {
    let corners = [(0, 0), (0, 2), (2, 2), (2, 0), (0, 0)];
    let mut all = Vec::new();
    for side in corners.windows(2) {
        for ends in [[side[0], side[1]], [side[1], side[0]]] {
            all.push(Scene::new(open_floor(3, 3), Ends::StartGoal, &ends));
        }
    }
    all.extend(STACK_ROUTES.iter().map(scene_for));
    for rows in [&ZIGZAG[..], &FALSE_LEAD] {
        all.push(Scene::between_letters(Grid::from_rows(rows)));
    }
    all
}

fn inputs(rng: &mut Rng) -> Vec<Scene> {
    let mut all = scenes(rng, Ends::StartGoal, Moves::TwoWay);
    all.sort_by_key(|scene| scene.grid.to_string() != "S.G");
    let first_large = all
        .iter()
        .take_while(|it| cells(&it.grid).len() < 100)
        .count();
    all.splice(first_large..first_large, detours());
    all
}

impl Puzzle for Scene {
    type Place = Cell;
    type Output = Option<Vec<Cell>>;
    const RULES: Rules = Rules {
        begins: rule::ROUTE_STARTS,
        ends: rule::ROUTE_ENDS,
        legal: rule::ROUTE_STEPS,
        best: "The route must have the fewest steps.",
        step: "step",
    };

    fn numbered(number: u32) -> Option<Scene> {
        numbered_scene(number, Ends::StartGoal, Moves::TwoWay)
    }

    fn call(&self) -> Call {
        // Enough to sweep the whole map once for each of its cells, but not to try every route.
        let reads = self.reads(2 * floor(&self.grid).len() as u64 + 20);
        spelled("find_way", self).call().max_reads(reads)
    }

    fn shrink(&self) -> Vec<Scene> {
        Scene::shrink(self)
    }

    fn places(&self) -> Vec<Cell> {
        floor(&self.grid)
    }

    fn start(&self) -> Cell {
        Scene::start(self)
    }

    fn is_goal(&self, cell: &Cell) -> bool {
        *cell == self.goal()
    }

    fn moves(&self, cell: &Cell) -> Vec<(Cell, u32)> {
        let cells = exits(&self.grid, *cell).into_iter();
        cells.map(|next| (next, 1)).collect()
    }

    fn picture(&self) -> Option<Panel> {
        Some(map_panel(self))
    }

    fn draw(&self, title: &str, route: &[Cell], tone: Tone) -> Panel {
        route_panel(title, &self.grid, route, tone)
    }

    /// A mistake that first shows on a large map is usually just a rare one, so size is not blamed.
    fn circumstance(seen: &Seen<Self>) -> Option<Diagnosis> {
        let is_small = seen.first_wrong(&|input, _| cells(&input.puzzle.grid).len() <= 100);
        is_small.then(|| symptoms::circumstance(seen, |input| &input.puzzle))?
    }
}

const MISREADINGS: &[RouteSymptom<Scene>] = &[
    Symptom {
        id: "takes-newest",
        says: "Your routes are those of a search that follows its newest cell first, so they can be longer than they need be.",
        hint: "Which cell has to be taken next, for the search to spread in rings?",
        fits: |seen| {
            seen.always(&|input, output| match output {
                Some(route) if input.puzzle.walks(route) => {
                    let mut known = STACK_ROUTES
                        .iter()
                        .filter(|it| scene_for(it) == input.puzzle);
                    known.all(|it| route == it)
                }
                _ => input.verify(output).is_ok(),
            })
        },
    },
    Symptom {
        id: "cheapest-not-shortest",
        says: "You find the cheapest route, not the one with the fewest steps.",
        hint: "Here a step into mud counts the same as any other.",
        fits: |seen| {
            seen.always(&|input, route| {
                let (grid, scene) = (&input.puzzle.grid, &input.puzzle);
                let paid = route
                    .as_ref()
                    .filter(|it| input.puzzle.walks(it))
                    .map(|route| {
                        let prices = route[1..].iter().map(|&cell| grid.price(grid[cell]));
                        prices.fold(0, u32::saturating_add)
                    });
                paid == Least::costs(grid, &[scene.start()]).get(scene.goal())
            }) && seen.first_breaks(Scene::RULES.best)
        },
    },
];

const SYMPTOMS: &[RouteSymptom<Scene>] = &[Symptom {
    id: "through-walls",
    says: "Your route goes through a wall or off the map.",
    hint: "Where do your new cells come from, and what checks that they are open?",
    fits: |seen| {
        first_route(seen, &|it, route| {
            !route.iter().all(|&cell| is_floor(&it.puzzle.grid, cell))
        })
    },
}];
