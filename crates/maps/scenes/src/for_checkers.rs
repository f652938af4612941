//! The maps on which a search with several right answers is tried.

use harness::Inputs;
use harness::value::Value;
use maze::Cell;
use std::collections::BTreeSet;

use super::samples::{drawn_scenes, recast, seeded_scenes, wide_bend};
use super::{Ends, Moves, Rng, Scene, cells, drawn};

/// A map of so many cells is taken in at a glance.
const TINY: i32 = 12;

/// The drawn edge cases, `own` and some seeded ones, the simplest first.
pub fn scenes_with(rng: &mut Rng, own: Vec<Scene>, ends: Ends, moves: Moves) -> Vec<Scene> {
    let mut all = drawn_scenes(rng, ends, moves);
    all.extend(own);
    all.extend(seeded_scenes(rng, ends, moves).into_iter().skip(10));
    all.push(recast(rng, wide_bend(), ends));
    simplest_first(&mut all);
    all
}

/// The first scene that fails is the one shown, so whatever would need explaining goes later.
fn simplest_first(scenes: &mut [Scene]) {
    scenes.sort_by_cached_key(|scene| {
        let (grid, named) = (&scene.grid, &scene.cells);
        let tiles = || cells(grid).into_iter().map(|cell| (cell, grid[cell]));
        let area = grid.rows() * grid.cols();
        let has_stray_letter = tiles().any(|(cell, tile)| {
            (tile == 'S' && cell != scene.start()) || (tile == 'G' && cell != scene.goal())
        });
        let names_a_cell_twice = BTreeSet::from_iter(named).len() < named.len();
        let clutter = tiles().map(|(_, tile)| match tile {
            '.' | 'S' | 'G' => 0,
            '~' => 1,
            _ => 2,
        });
        (
            (!scene.is_small(), !scene.is_plain(), area > TINY),
            (has_stray_letter, names_a_cell_twice),
            (area, clutter.sum::<u32>()),
        )
    });
}

/// A scene for each line such as `(Grid::from_rows(&["SG"]), [(0, 0), (0, 1)])`.
pub fn listed_scenes(text: &str, ends: Ends) -> Vec<Scene> {
    let scene = |line| {
        let read = Value::parse(line).to();
        let (grid, cells): (_, Vec<Cell>) = read.unwrap_or_else(|| panic!("{line} is no scene"));
        Scene::new(grid, ends, &cells)
    };
    Inputs::lines(text).map(scene).collect()
}

/// From a start to a goal, where prices matter.
pub fn priced_scenes() -> Vec<Scene> {
    let grids = [
        drawn("S.G").with_price('S', 3).with_price('G', 7),
        // By Manhattan distance, the dear way to (1, 1) is found first, with no tie to hide it.
        drawn("S~#G/....").with_price('~', 2),
        drawn("..../G#~S").with_price('~', 2),
        // The goal is seen at once, but is taken last.
        drawn("....SG").with_price('G', 9),
        drawn("..G../.~S~./.....").with_price('G', 9),
        // Every square is taken, and most of them wait twice.
        drawn("S~.#G/.^.##/...##"),
        drawn("G#..~/#.^../.~..S"),
        // A short dear way against a long cheap one, close in cost.
        drawn("S~G/.#./...").with_price('~', 6),
        drawn("S~G/.#./...").with_price('~', 4),
        // The straight line and the Manhattan distance disagree on which cell is nearer.
        drawn("G#..S/#..../...../....."),
        drawn("S^G").with_price('^', 100_000),
        drawn("S^/^G").with_price('^', 100_000),
        // Totals pass i32::MAX, and one step more still fits a u32.
        drawn("S^^G").with_price('^', 1_100_000_000),
        drawn("G^S^^.").with_price('^', 1_100_000_000),
        // The goal is far behind the start, past the cheap squares.
        drawn("G....S..../~~~~~~~~~~"),
    ];
    grids.map(Scene::between_letters).into()
}
