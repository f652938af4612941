//! The maps that the week's searches are tried on.

use harness::Rng;
use maze::{Cell, Grid};
use scenes::{Ends, Moves, Scene, cells, floor, open_floor, redraw};

/// Larger maps are seldom the first to go wrong, so they get no plain copy.
const MAX_COPIED_CELLS: usize = 20;

/// The kit's maps, after plain copies of the small ones and tiny floors. Of two calls of one
/// length the earlier is shown, so terrain appears in a report only if it matters.
pub fn search_maps(rng: &mut Rng, ends: Ends, moves: Moves) -> Vec<Scene> {
    let varied = scenes::scenes(rng, ends, moves);
    let small = varied
        .iter()
        .filter(|scene| cells(&scene.grid).len() <= MAX_COPIED_CELLS);
    let mut all: Vec<Scene> = small.map(plain_copy).collect();
    all.extend(tiny_floors(ends));
    all.extend(varied);
    all
}

/// The same walls and cells, with letters on the cells and nothing else of its own.
fn plain_copy(scene: &Scene) -> Scene {
    let grid = &scene.grid;
    let mut tile = |cell| match grid[cell] {
        '#' => '#',
        _ => scene.letter(cell).unwrap_or('.'),
    };
    let size = (grid.rows(), grid.cols());
    scene.on(redraw(&Grid::from_rows(&[]), size, &mut tile))
}

/// Each floor with every start, and with every goal or second start if the call has one.
fn tiny_floors(ends: Ends) -> Vec<Scene> {
    let mut all = Vec::new();
    for size in [(1, 2), (2, 1), (1, 3), (2, 2), (2, 3)] {
        let open = floor(&open_floor(size.0, size.1));
        for &start in &open {
            for &other in open.iter().filter(|&&other| other != start) {
                let named: &[Cell] = match ends {
                    Ends::Nothing => &[],
                    Ends::Start => &[start],
                    _ => &[start, other],
                };
                all.push(lettered_floor(size, ends, named));
            }
        }
    }
    all
}

pub fn lettered_floor((rows, cols): (i32, i32), ends: Ends, cells: &[Cell]) -> Scene {
    plain_copy(&Scene::new(open_floor(rows, cols), ends, cells))
}
