//! The puzzle of `find_way`: a map.

use fastrand::Rng;
use grading::{Call, Diagnosis, Panel, Tone};
use maze::{Cell, Grid};

use super::puzzle::{Best, Posed, Puzzle, Rules, Seen};
use super::route_symptoms::first_route;
use crate::kit::{
    Ends, Evidence, Least, Moves, Replay, Scene, Symptom, Take, cells, exits, floor, is_floor,
    map_panel, open_floor, route_panel, rule, scenes, symptoms,
};

/// Enough reads to sweep the whole map once for each of its cells, but not to try every route.
pub fn generous_reads(scene: &Scene) -> u64 {
    scene.reads(2 * floor(&scene.grid).len() as u64 + 20)
}

/// The kind of map that every wrong answer is on. A mistake that first shows on a large map is
/// usually just a rare one, so size is not blamed.
pub fn kind_of_map<I, O>(seen: &Evidence<I, O>, scene: fn(&I) -> &Scene) -> Option<Diagnosis> {
    let is_small = seen.first_wrong(&|input, _| cells(&scene(input).grid).len() <= 100);
    is_small.then(|| symptoms::circumstance(seen, scene))?
}

/// Heading straight for the goal is the longer way here, however ties are broken.
const ZIGZAG: [&str; 4] = [
    "...............",
    ".#############.",
    "S.#...#...#...G",
    "#...#...#...#.#",
];

/// Maps on which a search that favours any one direction goes the long way round.
fn detours() -> Vec<Scene> {
    let corners = [(0, 0), (0, 2), (2, 2), (2, 0), (0, 0)];
    let mut all = Vec::new();
    for side in corners.windows(2) {
        for ends in [[side[0], side[1]], [side[1], side[0]]] {
            all.push(Scene::new(open_floor(3, 3), Ends::StartGoal, &ends));
        }
    }
    all.push(Scene::between_letters(Grid::from_rows(&ZIGZAG)));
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

    fn call(&self) -> Call {
        Scene::call(self, "find_way").max_reads(generous_reads(self))
    }

    fn source(&self) -> String {
        Scene::source(self, "find_way", &[])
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
        Vec::from_iter(exits(&self.grid, *cell).into_iter().map(|next| (next, 1)))
    }

    fn route(output: &Self::Output) -> Option<&[Cell]> {
        output.as_deref()
    }

    fn output(best: Option<Best<Self>>) -> Self::Output {
        best.map(|best| best.0)
    }

    fn setting(&self) -> Option<Panel> {
        Some(map_panel(self))
    }

    fn draw(&self, title: &str, route: &[Cell], tone: Tone) -> Panel {
        route_panel(title, &self.grid, route, tone)
    }

    fn misreading(seen: &Seen<Self>) -> Option<Diagnosis> {
        seen.diagnose(&[
            Symptom {
                id: "takes-newest",
                says: "Your routes are those of a search that follows its newest cell first, so they can be longer than they need be.",
                hint: "Which cell has to be taken next, for the search to spread in rings?",
                fits: |seen| {
                    seen.always(&|Posed { puzzle: it, .. }, route| {
                        let stack = Replay::new(&it.grid, it.start(), None, Take::Newest);
                        stack.route_to(it.goal()) == route.as_deref().unwrap_or_default()
                    })
                },
            },
            Symptom {
                id: "cheapest-not-shortest",
                says: "You find the cheapest route, not the one with the fewest steps.",
                hint: "Here a step into mud counts the same as any other.",
                fits: |seen| {
                    seen.always(&|posed, route| {
                        let (grid, scene) = (&posed.puzzle.grid, &posed.puzzle);
                        let paid = route.as_ref().filter(|it| posed.walks(it)).map(|route| {
                            let prices = route[1..].iter().map(|&cell| grid.price(grid[cell]));
                            prices.fold(0, u32::saturating_add)
                        });
                        paid == Least::costs(grid, &[scene.start()]).get(scene.goal())
                    }) && seen.first_breaks(Self::RULES.best)
                },
            },
        ])
    }

    fn symptom(seen: &Seen<Self>) -> Option<Diagnosis> {
        let walls = Symptom {
            id: "through-walls",
            says: "Your route goes through a wall or off the map.",
            hint: "Where do your new cells come from, and what checks that they are open?",
            fits: |seen: &Seen<Self>| {
                first_route(seen, &|it, route| {
                    !route.iter().all(|&cell| is_floor(&it.puzzle.grid, cell))
                })
            },
        };
        seen.diagnose(&[walls])
            .or_else(|| kind_of_map(seen, |posed| &posed.puzzle))
    }
}
