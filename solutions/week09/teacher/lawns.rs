//! Maps with sprinklers, for `minutes_to_water`.

use crate::Cell;
use harness::{Input, Inputs, Rng};
use scenes::{Ends, Least, Moves, Scene, add_scene, cells, drawn, floor, open_floor, scenes};

/// Rows parted by `/`, and the sprinklers.
type Drawing = (&'static str, &'static [Cell]);

/// On smaller ones, counting cells and counting minutes look alike.
pub const CLEAREST: &[Drawing] = &[
    ("....", &[(0, 0)]),
    (".....", &[(0, 2)]),
    ("....", &[(0, 0), (0, 3)]),
];

#[rustfmt::skip]
const DRAWN: &[Drawing] = &[
    (".", &[(0, 0)]), ("..", &[(0, 0)]), ("...", &[(0, 0)]), ("...", &[(0, 1)]),
    ("./.", &[(1, 0)]), ("../..", &[(0, 0)]),
    (".#", &[(0, 0)]), (".~", &[(0, 0)]), (".^", &[(0, 0)]),
    // Several sprinklers.
    ("..", &[(0, 0), (0, 1)]), ("...", &[(0, 0), (0, 2)]),
    (".....", &[(0, 0), (0, 1)]), (".....", &[(0, 1), (0, 0)]), ("..#..", &[(0, 0), (0, 4)]),
    (".......", &[(0, 0), (0, 6), (0, 3)]),
    // Dry floor, on each side and of each kind.
    (".#.", &[(0, 0)]), (".#.", &[(0, 2)]), ("./#/.", &[(0, 0)]), ("./#/.", &[(2, 0)]),
    ("..#~", &[(0, 0)]), ("..#^", &[(0, 0)]), ("..#G", &[(0, 0)]), ("..#S", &[(0, 0)]),
    ("..#w", &[(0, 0)]),
    // A way that is longer than the map is round.
    ("........./########./........./.########/........./########./.........", &[(0, 0)]),
    // A sprinkler that is listed twice.
    ("...", &[(0, 0), (0, 0)]), ("..#.", &[(0, 0), (0, 0)]), ("../..", &[(0, 0), (0, 0)]),
    ("....", &[(0, 3), (0, 0), (0, 3)]),
];

pub fn lawn(&(rows, sprinklers): &Drawing) -> Scene {
    Scene::new(drawn(rows), Ends::Starts, sprinklers)
}

pub fn all(rng: &mut Rng) -> Vec<Scene> {
    let mut all: Vec<Scene> = DRAWN.iter().map(lawn).collect();
    for (number, mut lawn) in scenes(rng, Ends::Starts, Moves::TwoWay)
        .into_iter()
        .enumerate()
    {
        // A dry corner would hide every mistake in the minutes, so most maps lose theirs.
        if number % 4 != 0 {
            let wet = Least::steps(&lawn.grid, &lawn.cells);
            lawn = lawn.retiled(&|cell, tile| wet.get(cell).map_or('#', |_| tile));
        }
        // On the largest maps, a search for every cell from every sprinkler would near the time limit.
        if cells(&lawn.grid).len() > 200 {
            lawn.cells.truncate(1);
        }
        all.push(lawn);
    }
    for (rows, cols) in [(3, 3), (4, 5), (9, 9), (12, 13)] {
        all.push(Scene::new(open_floor(rows, cols), Ends::Starts, &[(0, 0)]));
    }
    all
}

pub fn add<'a>(inputs: &'a mut Inputs, lawn: &Scene) -> &'a mut Input {
    let (grid, sprinklers) = (&lawn.grid, &lawn.cells);
    let (floor, wet) = (floor(grid), Least::steps(grid, sprinklers));
    let some_floor = |test: &dyn Fn(Cell) -> bool| floor.iter().any(|&cell| test(cell));
    let is_priced = some_floor(&|cell| grid.price(grid[cell]) > 1);
    let has_other_tiles = some_floor(&|cell| grid[cell] != '.');
    let has_dry_dot = some_floor(&|cell| grid[cell] == '.' && wet.get(cell).is_none());
    let starts_wet = !some_floor(&|cell| wet.get(cell) != Some(0));
    let has_repeat = (1..sprinklers.len()).any(|at| sprinklers[..at].contains(&sprinklers[at]));
    let is_unlettered = sprinklers.iter().any(|&cell| grid[cell] != 'S');
    let minutes: Vec<Option<u32>> = cells(grid).into_iter().map(|it| wet.get(it)).collect();
    add_scene(inputs, "minutes_to_water", lawn)
        // Enough to sweep the whole map once for each of its cells, but not to try every route.
        .max_reads(lawn.reads(2 * floor.len() as u64 + 20))
        .for_picture(minutes)
        .tag_if(is_priced, "some tile has a price")
        .tag_if(has_other_tiles, "some floor is not a dot")
        .tag_if(has_dry_dot, "a dot stays dry")
        .tag_if(starts_wet, "every floor cell has a sprinkler")
        .tag_if(sprinklers.len() > 1, "there are several sprinklers")
        .tag_if(has_repeat, "a sprinkler is listed twice")
        .tag_if(is_unlettered, "a sprinkler is not on an S")
}
