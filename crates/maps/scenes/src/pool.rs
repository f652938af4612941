//! A pool of maps to search for rare mistakes: every tiny one, and then many seeded ones that grow.

use harness::Inputs;
use maze::{Cell, Grid};

use super::samples::recast;
use super::{Ends, Moves, Rng, Scene, USUAL_MOVES, floor, random_grid, redraw};

const TINY: [(i32, i32); 7] = [(1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2)];
const SEEDED: u32 = 6000;

/// Calls `add` for each of `all`, and offers it the pool of scenes with the same ends.
pub fn add_scenes(
    inputs: &mut Inputs,
    all: Vec<Scene>,
    moves: Moves,
    add: impl Fn(&mut Inputs, Scene),
) {
    let ends = all.first().map_or(Ends::StartGoal, |scene| scene.ends);
    all.into_iter().for_each(|scene| add(inputs, scene));
    inputs.add_rare(|inputs, number| {
        if let Some(scene) = numbered_scene(number, ends, moves) {
            add(inputs, scene);
        }
    });
}

/// The scene with this number, if there is one. Lower numbers are smaller.
pub fn numbered_scene(number: u32, ends: Ends, moves: Moves) -> Option<Scene> {
    let rng = &mut Rng::with_seed(number.into());
    let sets: Vec<&[Cell]> = [&USUAL_MOVES[..]]
        .iter()
        .chain(moves.others())
        .copied()
        .collect();
    let mut rest = number;
    for size in TINY {
        let cells = (size.0 * size.1) as u32;
        let maps = (cells * cells) << cells;
        match rest.checked_sub(maps * sets.len() as u32) {
            Some(later) => rest = later,
            None => {
                let scene = tiny(size, rest % maps)?.moving(sets[(rest / maps) as usize]);
                let has_goal = !matches!(ends, Ends::Nothing | Ends::Cell | Ends::Start);
                return (has_goal || scene.start() == scene.goal())
                    .then(|| recast(rng, scene, ends));
            }
        }
    }
    (rest < SEEDED).then(|| {
        let scene = seeded(rng, rest, moves);
        recast(rng, scene, ends)
    })
}

/// The digits of `code` are the walls, the start and the goal.
fn tiny(size: (i32, i32), code: u32) -> Option<Scene> {
    let (code, cells) = (code as i32, size.0 * size.1);
    let (walls, start, goal) = (code / (cells * cells), code / cells % cells, code % cells);
    let is_wall = |index: i32| (walls >> index) & 1 == 1;
    if is_wall(start) || is_wall(goal) {
        return None;
    }
    let mut tile = |(row, col)| {
        if is_wall(row * size.1 + col) {
            '#'
        } else {
            '.'
        }
    };
    let grid = redraw(&Grid::from_rows(&[]), size, &mut tile);
    let ends = [start, goal].map(|index| (index / size.1, index % size.1));
    Some(lettered(Scene::new(grid, Ends::StartGoal, &ends)))
}

fn seeded(rng: &mut Rng, round: u32, moves: Moves) -> Scene {
    let longest = 3 + (round * 8 / SEEDED) as i32;
    let (long, short) = (rng.i32(longest - 1..=longest), rng.i32(2..=longest.min(8)));
    let size = if rng.bool() {
        (short, long)
    } else {
        (long, short)
    };
    let (walls, has_terrain) = ([8, 15, 22, 30][rng.usize(0..4)], rng.bool());
    let mut grid = random_grid(rng, size, walls, has_terrain);
    if has_terrain && rng.u8(0..4) == 0 {
        grid = grid
            .with_price('~', rng.u32(2..5))
            .with_price('^', rng.u32(2..7));
    }
    match rng.u8(0..6) {
        _ if moves == Moves::Usual => {}
        0 => grid = grid.with_directions(moves.others()[rng.usize(..moves.others().len())]),
        1 => grid = grid.with_directions(&random_moves(rng, moves)),
        _ => {}
    }
    // Ends that are far apart leave a search more room to go wrong.
    let open = floor(&grid);
    let mut pair = || [0; 2].map(|_| open[rng.usize(..open.len())]);
    let apart = |[a, b]: &[Cell; 2]| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
    let ends = [pair(), pair(), pair()].into_iter().max_by_key(apart);
    lettered(Scene::new(grid, Ends::StartGoal, &ends.unwrap_or_default()))
}

/// A few moves of up to two rows and columns.
fn random_moves(rng: &mut Rng, moves: Moves) -> Vec<Cell> {
    let mut set = Vec::new();
    for _ in 0..rng.usize(2..5) {
        let step = (rng.i32(-2..=2), rng.i32(-2..=2));
        if step != (0, 0) && !set.contains(&step) {
            set.push(step);
            set.extend((moves == Moves::TwoWay).then_some((-step.0, -step.1)));
        }
    }
    set
}

/// Terrain stays, since the price of an end can matter.
fn lettered(scene: Scene) -> Scene {
    scene.retiled(&|cell, tile| scene.letter(cell).filter(|_| tile == '.').unwrap_or(tile))
}
