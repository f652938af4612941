//! The puzzle of `find_way`, which is a map.

use super::puzzle::{Puzzle, Route, Rules, Solved, over_map};
use checker::{Example, Panel};
use kit::{Ends, Layer, Least, Scene, exits, floor, open_floor, rule, scene_of, walk_cost};
use maze::Cell;

/// The routes that a stack gives on an open floor of 5 by 5. They are how one is recognised.
#[rustfmt::skip]
const STACK_ROUTES: [[Cell; 13]; 2] = [
    [(0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 4), (2, 4), (2, 3), (2, 2), (2, 1), (2, 0), (3, 0), (4, 0)],
    [(4, 4), (4, 3), (4, 2), (4, 1), (4, 0), (3, 0), (2, 0), (2, 1), (2, 2), (2, 3), (2, 4), (1, 4), (0, 4)],
];

fn scene_for(route: &[Cell; 13]) -> Scene {
    Scene::new(open_floor(5, 5), Ends::StartGoal, &[route[0], route[12]])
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

    fn of(call: &Example) -> Option<Self> {
        Some(Scene::clone(&*scene_of(call)?))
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

    fn picture(&self, call: &Example, routes: &[Route<Cell>]) -> Vec<Panel> {
        over_map(call, &self.grid, Layer::map(self), routes)
    }

    fn fact(name: &str, solved: &Solved<Scene>, output: Option<&Self::Output>) -> Option<bool> {
        let (scene, output) = (&solved.puzzle, output?);
        let walk = output.as_ref().filter(|route| scene.walks(route));
        Some(match (name, walk) {
            ("as-a-stack-would", Some(walk)) => {
                let mut known = STACK_ROUTES
                    .iter()
                    .filter(|route| scene_for(route) == *scene);
                known.all(|route| walk == route)
            }
            ("as-a-stack-would", None) => solved.check(output).is_ok(),
            ("cheapest-route", _) => {
                let least = Least::costs(&scene.grid, &[scene.start()]).get(scene.goal());
                walk.map(|walk| walk_cost(&scene.grid, walk)) == least.map(u64::from)
            }
            _ => return None,
        })
    }
}
