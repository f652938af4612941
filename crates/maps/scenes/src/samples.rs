//! The maps to try: drawn edge cases, then seeded ones that grow, then a few large ones.
//! Those with the usual moves and prices come before the others.

use maze::{Cell, Grid};

use super::{DIAGONAL_MOVES, Ends, Rng, Scene, floor, redraw};

/// Which moves a contract lets a map have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moves {
    Usual,
    /// Any set in which every move can be taken back.
    TwoWay,
    Any,
}

impl Moves {
    /// The unusual sets of moves that are allowed.
    pub fn others(self) -> &'static [&'static [Cell]] {
        const SETS: &[&[Cell]] = &[
            &DIAGONAL_MOVES,
            &[(0, 1), (1, 0), (0, -1), (-1, 0)],
            &[(-1, 0), (1, 0), (0, -2), (0, 2)],
            &[(1, 0), (0, -1), (0, 1)],
            &[(0, 1), (1, 0)],
        ];
        match self {
            Moves::Usual => &[],
            Moves::TwoWay => &SETS[..3],
            Moves::Any => SETS,
        }
    }
}

/// Rows are parted by `/`. Those that show most come first, as the first failure is reported.
#[rustfmt::skip]
const DRAWN: &[&str] = &[
    "SG", "GS", "S/G", "G/S", "S.G", "S", "S.", ".S.", "S#G", "S.#G", "G#./#S.", "SG.", ".SG",
    "G.S.", "S~G", "S^G", "S./.G", "G./.S", ".S/G.", "S#/#G", "S#G/...", "S~G/...", "S^G/...",
    "S^.G/.~~.", "S./../##/.G", "S../.../..G", ".../.S./..G", ".G./.S./...", "G../.#./..S",
    "S../##./G..", "..#G/.S#./..#.", "S..#/.#../...G", "#####/#S.G#/#.#.#/#...#/#####",
];

/// Drawn maps that are tried with every other set of moves.
const DRAWN_FOR_MOVES: &[&str] = &["S#/#G", "G../.S./..."];

/// About 85 scenes, each with all its named cells open. Totals of prices stay below 2^31.
pub fn scenes(rng: &mut Rng, ends: Ends, moves: Moves) -> Vec<Scene> {
    let mut all = drawn_scenes(rng, ends, moves);
    all.extend(seeded_scenes(rng, ends, moves));
    all.sort_by_key(|scene| !scene.is_plain());
    let corner_to_corner = |grid: Grid| {
        let open = floor(&grid);
        Scene::new(grid, Ends::StartGoal, &[open[0], open[open.len() - 1]])
    };
    let large = [
        open_floor(11, 12),
        open_floor(1, 270),
        random_grid(rng, (14, 19), 15, true),
    ];
    all.extend(large.map(|grid| recast(rng, corner_to_corner(grid), ends)));
    let narrow = [wide_bend(), corner_to_corner(open_floor(260, 1))];
    all.extend(narrow.map(|scene| recast(rng, scene, ends)));
    all
}

/// A key such as `row * 100 + col`, or one with 256, takes a cell of the top row for the start.
pub(crate) fn wide_bend() -> Scene {
    let rows = format!("{}G/S{}", ".".repeat(259), "#".repeat(259));
    Scene::between_letters(drawn(&rows))
}

pub(crate) fn drawn_scenes(rng: &mut Rng, ends: Ends, moves: Moves) -> Vec<Scene> {
    let between = |rows, start, goal| Scene::new(drawn(rows), Ends::StartGoal, &[start, goal]);
    let mut all: Vec<_> = DRAWN
        .iter()
        .map(|&it| Scene::between_letters(drawn(it)))
        .collect();
    all.extend([
        between("..", (0, 0), (0, 1)),
        between("S.G", (0, 2), (0, 0)),
        between(".GS.", (0, 0), (0, 3)),
        between("~.^", (0, 0), (0, 2)),
        between("^~", (0, 0), (0, 0)),
        Scene::between_letters(drawn("S~G/...").with_price('~', 2)),
        Scene::between_letters(drawn("S.G/~~~").with_price('.', 40).with_price('~', 1)),
        Scene::between_letters(drawn("S^^G").with_price('^', 1_000_000)),
    ]);
    for set in moves.others() {
        let moving = |rows| Scene::between_letters(drawn(rows).with_directions(set));
        all.extend(DRAWN_FOR_MOVES.iter().map(|&rows| moving(rows)));
    }
    all.into_iter()
        .map(|scene| recast(rng, scene, ends))
        .collect()
}

/// They grow from 3 by 3 to 7 by 7.
pub(crate) fn seeded_scenes(rng: &mut Rng, ends: Ends, moves: Moves) -> Vec<Scene> {
    let scene = |round: i32| {
        let mut side = || rng.i32(2..=3 + round / 6);
        let size = (side(), side());
        random_scene(rng, size, ends, moves)
    };
    (0..30).map(scene).collect()
}

/// A map whose rows are parted by `/`.
pub fn drawn(rows: &str) -> Grid {
    Grid::from_rows(&rows.split('/').collect::<Vec<_>>())
}

pub fn open_floor(rows: i32, cols: i32) -> Grid {
    redraw(&Grid::from_rows(&[]), (rows, cols), &mut |_| '.')
}

/// A map of `(rows, cols)` with about that many walls in a hundred, and at least one open cell.
pub fn random_grid(rng: &mut Rng, size: (i32, i32), walls: u8, terrain: bool) -> Grid {
    let spared = (rng.i32(0..size.0), rng.i32(0..size.1));
    let mut tile = |cell| match rng.u8(0..100) {
        roll if roll < walls && cell != spared => '#',
        _ if terrain => ['.', '.', '.', '~', '~', '^'][rng.usize(0..6)],
        _ => '.',
    };
    redraw(&Grid::from_rows(&[]), size, &mut tile)
}

/// Walls, terrain, prices, moves and letters are each chosen apart from the size, so that a
/// failure which follows one of them is not a failure of large maps in disguise.
pub fn random_scene(rng: &mut Rng, size: (i32, i32), ends: Ends, moves: Moves) -> Scene {
    let walls = [0, 15, 25, 35][rng.usize(0..4)];
    let terrain = rng.bool();
    let mut grid = random_grid(rng, size, walls, terrain);
    if rng.u8(0..4) == 0 {
        let dearest = [4, 30, 100_000][rng.usize(0..3)];
        for tile in ['.', '~', '^'] {
            grid = grid.with_price(tile, rng.u32(1..=dearest));
        }
    }
    if moves != Moves::Usual && rng.u8(0..4) == 0 {
        grid = grid.with_directions(moves.others()[rng.usize(..moves.others().len())]);
    }
    let mut open = floor(&grid);
    rng.shuffle(&mut open);
    let mut scene = Scene::new(grid, Ends::StartGoal, &[open[0], open[open.len() - 1]]);
    if rng.u8(0..3) > 0 {
        scene = scene.retiled(&|cell, tile| scene.letter(cell).unwrap_or(tile));
    }
    recast(rng, scene, ends)
}

/// Turns a scene with a start and a goal into one with other ends.
pub(crate) fn recast(rng: &mut Rng, scene: Scene, ends: Ends) -> Scene {
    let (start, goal) = (scene.start(), scene.goal());
    let mut anywhere = || rng.choice(floor(&scene.grid)).unwrap_or(start);
    let cells = match ends {
        Ends::Nothing => vec![],
        Ends::Cell | Ends::Start => vec![start],
        Ends::StartGoal => return scene,
        Ends::StartViaGoal => vec![start, anywhere(), goal],
        Ends::Starts => {
            let mut starts = vec![start];
            let wanted = [goal, anywhere(), anywhere()];
            for other in &wanted[..[0, 1, 1, 1, 2, 3][rng.usize(0..6)]] {
                if !starts.contains(other) {
                    starts.push(*other);
                }
            }
            starts
        }
    };
    Scene::new(scene.grid, ends, &cells)
}
