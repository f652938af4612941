//! Seeded mazes, by Kruskal's method: in a random order, open each wall between unconnected rooms.

use fastrand::Rng;

use crate::builder::MapBuilder;
use crate::census::Census;
use crate::legend::Legend;
use crate::terrain::{self, below};
use crate::{Error, Family, MAX_SIDE, Map, Options};

const MIN_SIDE: usize = 5;

/// One wall in this many is opened although it makes a loop, so that searches can disagree.
const LOOP_ODDS: u32 = 8;

/// The same for a maze with terrain, where there must be ways round a patch.
const TERRAIN_LOOP_ODDS: u32 = 2;

/// A walled maze in which every open cell can be reached, from the top left to the bottom right.
/// The same size and seed give the same maze.
pub fn generate(rows: usize, cols: usize, seed: u64, options: &Options) -> Result<Map, Error> {
    let (high, wide) = rooms(rows, cols)?;
    let tiles = carve(high, wide, LOOP_ODDS, &mut Rng::with_seed(seed));
    to_map(&fit(tiles, rows, cols), options)
}

/// Like [`generate`], with more routes and with patches of mud and hills. From 9 by 9 up, at the
/// usual moves and prices, the cheapest route is nearly always longer than the shortest.
/// The tiles do not depend on `options`.
pub fn generate_terrain(
    rows: usize,
    cols: usize,
    seed: u64,
    options: &Options,
) -> Result<Map, Error> {
    let (high, wide) = rooms(rows, cols)?;
    let mut rng = Rng::with_seed(seed);
    let tiles = terrain::choose(rows * cols, || {
        let mut tiles = carve(high, wide, TERRAIN_LOOP_ODDS, &mut rng);
        terrain::open_direct_route(&mut tiles, &mut rng);
        let mut tiles = fit(tiles, rows, cols);
        terrain::scatter(&mut tiles, &mut rng);
        tiles
    });
    to_map(&tiles, options)
}

/// How many rooms high and wide a maze of this size is.
fn rooms(rows: usize, cols: usize) -> Result<(usize, usize), Error> {
    if ![rows, cols]
        .iter()
        .all(|n| (MIN_SIDE..=MAX_SIDE).contains(n))
    {
        return Err(Error::new(format!(
            "cannot generate a maze of {rows} by {cols}; each side is from {MIN_SIDE} to {MAX_SIDE}"
        )));
    }
    Ok(((rows - 1) / 2, (cols - 1) / 2))
}

/// Brings carved tiles to their full size, and marks the ends.
fn fit(mut tiles: Vec<Vec<u8>>, rows: usize, cols: usize) -> Vec<Vec<u8>> {
    // Rooms and walls alternate, which gives odd sides. For an even one, the last corridor doubles.
    if tiles.len() < rows {
        tiles.insert(rows - 2, tiles[rows - 3].clone());
    }
    for row in tiles.iter_mut().filter(|row| row.len() < cols) {
        row.insert(cols - 2, row[cols - 3]);
    }
    tiles[1][1] = b'S';
    tiles[rows - 2][cols - 2] = b'G';
    tiles
}

fn to_map(tiles: &[Vec<u8>], options: &Options) -> Result<Map, Error> {
    // Named walls belong to a file, and here they could cut the maze in two.
    let options = Options {
        walls: String::new(),
        ..options.clone()
    };
    let mut builder = MapBuilder::new(Legend::of(Family::Ours, &Census::of(&[]), &options));
    for (row, line) in tiles.iter().zip(1..) {
        builder.push_row(line, &String::from_utf8_lossy(row))?;
    }
    builder.finish()
}

/// The tiles of a maze that is `high` by `wide` rooms.
fn carve(high: usize, wide: usize, loop_odds: u32, rng: &mut Rng) -> Vec<Vec<u8>> {
    let mut tiles = vec![vec![b'#'; 2 * wide + 1]; 2 * high + 1];
    let mut regions = Regions((0..high * wide).collect());
    let mut walls = Vec::new();
    for room in 0..high * wide {
        let (row, col) = (2 * (room / wide) + 1, 2 * (room % wide) + 1);
        tiles[row][col] = b'.';
        if col > 1 {
            walls.push((row, col - 1, room - 1));
        }
        if row > 1 {
            walls.push((row - 1, col, room - wide));
        }
    }
    while !walls.is_empty() {
        let (row, col, beyond) = walls.swap_remove(below(walls.len(), rng));
        if regions.join(row / 2 * wide + col / 2, beyond) || rng.u32(..loop_odds) == 0 {
            tiles[row][col] = b'.';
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

    /// Connects two rooms, and says whether they were apart.
    fn join(&mut self, room: usize, other: usize) -> bool {
        let (one, two) = (self.find(room), self.find(other));
        self.0[one] = two;
        one != two
    }
}
