//! Maps with the squares that a call names on them.

use harness::Rng;
use maze::{Cell, Grid};
use scenes::{Ends, LONG, Moves, Scene, drawn, exits, floor, open_floor, random_scene, scenes};

use crate::{START, terrain};

/// The one walk of this length runs along a row of road.
pub const LONG_WALK: usize = LONG as usize;

/// Each names one open square.
pub fn squares(rng: &mut Rng) -> Vec<Scene> {
    // The smallest are square, so that swapping row and column gives a price and not a panic.
    let mut grids = [".", "~", "^", "S", "G", ".~/^.", ".~^/SG.", "^./~^/.~"]
        .map(drawn)
        .to_vec();
    grids.extend([
        drawn("~").with_price('~', 2),
        drawn("^").with_price('^', 3),
        drawn(".").with_price('.', 4),
        drawn("W").with_price('W', 999),
        drawn(".~^").with_price('~', 2).with_price('^', 3),
        drawn("SG").with_price('S', 6).with_price('G', 7),
        drawn("Wx").with_price('W', 999),
        drawn("~^").with_price('~', 1).with_price('^', u32::MAX),
        drawn("./~/^/./~"),
    ]);
    let mut all = Vec::new();
    for grid in grids {
        let at = |cell| Scene::new(grid.clone(), Ends::Cell, &[cell]);
        all.extend(floor(&grid).into_iter().map(at));
    }
    for _ in 0..60 {
        let size = (rng.i32(2..7), rng.i32(2..7));
        all.push(random_scene(rng, size, Ends::Cell, Moves::Usual));
    }
    let long = drawn(&(".".repeat(299) + "~"));
    all.push(Scene::new(long, Ends::Cell, &[(0, 299)]));
    all
}

/// The cells of each are the squares walked, in order.
pub fn walks(rng: &mut Rng) -> Vec<Scene> {
    let along = |grid: Grid, cols: &[i32]| {
        let cells: Vec<Cell> = cols.iter().map(|&col| (0, col)).collect();
        Scene::new(grid, Ends::Cell, &cells)
    };
    let dear_hills = |rows| drawn(rows).with_price('^', 1_000_000_001);
    let mut all = vec![
        along(drawn("S~"), &[0, 1]),
        along(drawn("^."), &[0, 1]),
        along(drawn(".S"), &[0, 1]),
        along(drawn(".G"), &[0, 1]),
        along(drawn("~^"), &[1, 0]),
        along(drawn("S~^"), &[0, 1, 2]),
        along(drawn("~.^"), &[0, 1, 2]),
        along(drawn(".S~"), &[0, 1, 2]),
        along(drawn(".G~"), &[0, 1, 2]),
        along(drawn(".~~"), &[0, 1, 2]),
        along(drawn("~^"), &[0, 1, 0]),
        along(drawn("S~^G"), &[0, 1, 2, 3]),
        along(drawn("S~^"), &[0, 1, 2, 1]),
        along(drawn("S~^"), &[0, 1, 2, 1, 2]),
        along(drawn("S~").with_price('~', 2), &[0, 1]),
        along(drawn("S~G").with_price('G', 7), &[0, 1, 2]),
        along(dear_hills("S^"), &[0, 1]),
        along(dear_hills("S^^"), &[0, 1, 2]),
        along(dear_hills("S^^^"), &[0, 1, 2, 3]),
        along(
            open_floor(1, LONG_WALK as i32),
            &Vec::from_iter(0..LONG_WALK as i32),
        ),
        along(drawn("S"), &[]),
        along(drawn("S"), &[0]),
        along(drawn("^"), &[0]),
        along(drawn(".~"), &[1]),
    ];
    for round in 0..86 {
        let size = (rng.i32(1..6), rng.i32(2..6));
        let mut walk = random_scene(rng, size, Ends::Cell, Moves::Any);
        for _ in 0..2 + round / 10 {
            let onward = rng.choice(exits(&walk.grid, walk.goal()));
            walk.cells.extend(onward);
        }
        if walk.cells.len() > 1 {
            all.push(walk);
        }
    }
    all
}

/// The cells of each are the sources.
pub fn with_sources(rng: &mut Rng) -> Vec<Scene> {
    let from = |rows: &str, sources: &[Cell]| Scene::new(drawn(rows), Ends::Starts, sources);
    let from_corner = |grid: Grid| Scene::new(grid, Ends::Starts, &[(0, 0)]);
    #[rustfmt::skip]
    let small = [
        "S", "S.", "S~", "S#", "^.", "S..", "S~.", "S#.", "S.G.", "S./..", "S~/..", "S~./...",
        "S^./.^./...",
    ];
    let mut all = small.map(drawn).map(from_corner).to_vec();
    all.extend([
        from("SS", &[(0, 0), (0, 1)]),
        from("S.S", &[(0, 0), (0, 2)]),
        from("S..S", &[(0, 0), (0, 3)]),
        from("S#S.", &[(0, 0), (0, 2)]),
        from("S~..S", &[(0, 4), (0, 0)]),
        from("~~.", &[(0, 0), (0, 1)]),
        from("S..S..S", &[(0, 0), (0, 3), (0, 6)]),
        from("S.", &[(0, 0), (0, 0)]),
        from("..", &[]),
        from_corner(drawn("S~").with_price('~', 2)),
        from_corner(drawn("SW./...").with_price('W', 12)),
        from_corner(drawn("SW./~~~").with_price('W', 40)),
        // A way that doubles back again and again.
        from_corner(drawn(
            "S#...#...#...#...#.../.#.#.#.#.#.#.#.#.#.#./...#...#...#...#...#.",
        )),
        Scene::new(terrain(), Ends::Starts, &[START]),
    ]);
    for hills in [12, 29] {
        all.push(from_corner(drawn(&format!("S{}", "^".repeat(hills)))));
    }
    for rows in ["S^", "S^.", "S^^", "S^/^."] {
        all.push(from_corner(drawn(rows).with_price('^', 1_000_000)));
    }
    // Totals pass i32::MAX, and one step more still fits a u32.
    all.push(from_corner(drawn("S^^.").with_price('^', 1_100_000_000)));
    // Over 1,000 squares, and none so far away that sweeping the map would be slow.
    all.push(Scene::new(open_floor(10, 110), Ends::Starts, &[(5, 55)]));
    all.extend(scenes(rng, Ends::Starts, Moves::Any));
    all
}
