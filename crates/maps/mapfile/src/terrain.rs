//! Mud and hills for a generated maze, laid so that the shortest route is not the cheapest.

use fastrand::Rng;
use maze::Grid;

/// There is one patch for this many cells.
const CELLS_PER_PATCH: usize = 45;

/// How many cells to draw, over all layouts, before settling for any. A small maze needs many
/// layouts, and in a large one nearly every layout will do.
const CELLS_TRIED: usize = 150_000;

/// Opens a route that only goes down and right. The shortest routes are then those of that kind.
pub(crate) fn open_direct_route(tiles: &mut [Vec<u8>], rng: &mut Rng) {
    let (last_row, last_col) = (tiles.len() - 2, tiles[0].len() - 2);
    let (mut row, mut col) = (1, 1);
    while (row, col) != (last_row, last_col) {
        let (down, right) = (last_row - row, last_col - col);
        if below(down + right, rng) < down {
            tiles[row + 1][col] = b'.';
            row += 2;
        } else {
            tiles[row][col + 1] = b'.';
            col += 2;
        }
    }
}

/// Covers part of the floor with round patches.
pub(crate) fn scatter(tiles: &mut [Vec<u8>], rng: &mut Rng) {
    let (rows, cols) = (tiles.len(), tiles[0].len());
    let widest = (rows.min(cols) / 5).clamp(1, 3);
    for _ in 0..(rows * cols / CELLS_PER_PATCH).max(2) {
        let (row, col) = (1 + below(rows - 2, rng), 1 + below(cols - 2, rng));
        let radius = 1 + below(widest, rng);
        let tile = if rng.u32(..2) == 0 { b'~' } else { b'^' };
        let near = |centre: usize, side: usize| {
            centre.saturating_sub(radius)..side.min(centre + radius + 1)
        };
        for r in near(row, rows) {
            for c in near(col, cols) {
                let apart = r.abs_diff(row).pow(2) + c.abs_diff(col).pow(2);
                if apart <= radius * radius && b".~^".contains(&tiles[r][c]) {
                    tiles[r][c] = tile;
                }
            }
        }
    }
}

/// The first of the layouts that `draw` gives which has both kinds of patch and rewards a detour.
pub(crate) fn choose(cells: usize, mut draw: impl FnMut() -> Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    for _ in 0..CELLS_TRIED / cells {
        let tiles = draw();
        let has = |tile| tiles.iter().any(|row| row.contains(tile));
        if has(&b'~') && has(&b'^') && detour_pays(&tiles) {
            return tiles;
        }
    }
    draw()
}

/// Whether a route that doubles back once is cheaper than all that only go down and right.
/// It sweeps the rows, because students receive this crate and a search is their exercise.
fn detour_pays(tiles: &[Vec<u8>]) -> bool {
    let (rows, cols) = (tiles.len(), tiles[0].len());
    let usual = Grid::from_rows(&[]);
    let prices: Vec<u32> = (0..128u8).map(|tile| usual.price(tile.into())).collect();
    let tiles = tiles.concat();
    let (start, goal) = (cols + 1, (rows - 1) * cols - 2);
    let mut costs = vec![u32::MAX; tiles.len()];
    costs[start] = 0;
    let mut sweep = |onward: bool| {
        for step in 0..=goal - start {
            let at = if onward { start + step } else { goal - step };
            if tiles[at] == b'#' {
                continue;
            }
            let before = if onward {
                costs[at - 1].min(costs[at - cols])
            } else {
                costs[at + 1].min(costs[at + cols])
            };
            costs[at] = costs[at].min(before.saturating_add(prices[usize::from(tiles[at])]));
        }
        costs[goal]
    };
    let direct = sweep(true);
    sweep(false);
    sweep(true) < direct
}

/// Drawn as a u32, because a usize would give other mazes on a 32-bit machine.
pub(crate) fn below(limit: usize, rng: &mut Rng) -> usize {
    rng.u32(..limit as u32) as usize
}
