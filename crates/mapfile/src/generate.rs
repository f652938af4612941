//! Seeded mazes, by Eller's method: a row at a time, joining rooms that are not yet connected.

use fastrand::Rng;

use crate::sketch::Sketch;
use crate::{Error, Family, MAX_SIDE, Map, Options};

const MIN_SIDE: usize = 5;

/// One wall in this many is opened although it makes a loop, so that searches can disagree.
const LOOP_ODDS: u32 = 5;

/// A walled maze in which every open cell can be reached, from the top left to the bottom right.
/// The same size and seed give the same maze.
pub fn generate(rows: usize, cols: usize, seed: u64, options: &Options) -> Result<Map, Error> {
    if ![rows, cols]
        .iter()
        .all(|n| (MIN_SIDE..=MAX_SIDE).contains(n))
    {
        return Err(Error::new(format!(
            "cannot generate a maze of {rows} by {cols}; each side is from {MIN_SIDE} to {MAX_SIDE}"
        )));
    }
    let mut tiles = carve((rows - 1) / 2, (cols - 1) / 2, &mut Rng::with_seed(seed));
    // Rooms and walls alternate, which gives odd sides. For an even one, the last corridor doubles.
    if tiles.len() < rows {
        tiles.insert(rows - 2, tiles[rows - 3].clone());
    }
    for row in tiles.iter_mut().filter(|row| row.len() < cols) {
        row.insert(cols - 2, row[cols - 3]);
    }
    tiles[1][1] = b'S';
    tiles[rows - 2][cols - 2] = b'G';

    let mut sketch = Sketch::new(Family::Ours, options);
    for (row, line) in tiles.iter().zip(1..) {
        sketch.push_row(line, &String::from_utf8_lossy(row))?;
    }
    sketch.finish()
}

/// The tiles of a maze that is `high` by `wide` rooms.
fn carve(high: usize, wide: usize, rng: &mut Rng) -> Vec<Vec<u8>> {
    let mut tiles = vec![vec![b'#'; 2 * wide + 1]; 2 * high + 1];
    let mut regions = Regions(Vec::from_iter(0..high * wide));
    // For each region, the last row from which it was given a way down.
    let mut went_down = vec![usize::MAX; high * wide];
    for row in 0..high {
        let is_last = row + 1 == high;
        for col in 0..wide {
            tiles[2 * row + 1][2 * col + 1] = b'.';
            let room = row * wide + col;
            let opens = match col > 0 && regions.find(room - 1) != regions.find(room) {
                true => is_last || rng.bool(),
                false => col > 0 && rng.u32(..LOOP_ODDS) == 0,
            };
            if opens {
                tiles[2 * row + 1][2 * col] = b'.';
                regions.join(room - 1, room);
            }
        }
        if is_last {
            break;
        }
        let mut cols = Vec::from_iter(0..wide);
        cols.sort_by_cached_key(|_| rng.u32(..));
        for col in cols {
            let room = row * wide + col;
            let region = regions.find(room);
            if went_down[region] != row || rng.u32(..3) == 0 {
                went_down[region] = row;
                tiles[2 * row + 2][2 * col + 1] = b'.';
                regions.join(room, room + wide);
            }
        }
    }
    tiles
}

/// Which rooms are connected: each points towards the room that names its region.
struct Regions(Vec<usize>);

impl Regions {
    fn find(&mut self, mut room: usize) -> usize {
        while self.0[room] != room {
            self.0[room] = self.0[self.0[room]];
            room = self.0[room];
        }
        room
    }

    /// The joined region keeps the name of the one that `room` is in.
    fn join(&mut self, room: usize, other: usize) {
        let (kept, dropped) = (self.find(room), self.find(other));
        self.0[dropped] = kept;
    }
}
