//! The map that the exercises search: a [`Grid`] of tiles, each named by a [`Cell`].
//!
//! ```
//! use maze::Grid;
//!
//! let grid = Grid::from_rows(&["S~#", "..G"]);
//! assert_eq!((grid.rows(), grid.cols()), (2, 3));
//! assert_eq!(grid[(0, 2)], '#');
//! assert_eq!(grid.price(grid[(0, 1)]), 5);
//! ```

use std::collections::HashMap;
use std::fmt;
use std::ops::Index;
use std::sync::OnceLock;

/// A place on the map, as `(row, col)`. `(0, 0)` is the top left corner.
pub type Cell = (i32, i32);

/// For each cell that a search reached, the cell it came from. The start maps to `None`.
pub type CameFrom = HashMap<Cell, Option<Cell>>;

/// For each cell that a search reached, what it costs to get there.
pub type Costs = HashMap<Cell, u32>;

/// A rectangle of tiles, with the moves and the prices that apply on it.
///
/// `grid[cell]` is the tile at a cell. `'#'` is a wall, and every other tile is open.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    tiles: Vec<char>,
    rows: i32,
    cols: i32,
    directions: Vec<Cell>,
    prices: Vec<(char, u32)>,
}

impl Grid {
    /// A map with one row for each string, and the usual moves and prices.
    ///
    /// # Panics
    /// If the rows are not all equally long.
    #[track_caller]
    pub fn from_rows(rows: &[&str]) -> Grid {
        let cols = rows.first().map_or(0, |row| row.chars().count());
        let mut tiles = Vec::with_capacity(rows.len() * cols);
        for (index, row) in rows.iter().enumerate() {
            tiles.extend(row.chars());
            let width = tiles.len() - index * cols;
            assert!(
                width == cols,
                "row {index} of the map has {width} tiles, but row 0 has {cols}"
            );
        }
        Grid {
            tiles,
            rows: rows.len() as i32,
            cols: cols as i32,
            directions: vec![(-1, 0), (1, 0), (0, -1), (0, 1)],
            prices: vec![('^', 9), ('~', 5)],
        }
    }

    /// The same map with other moves, each a change of `(row, col)`.
    #[must_use]
    pub fn with_directions(mut self, directions: &[Cell]) -> Grid {
        self.directions = directions.to_vec();
        self
    }

    /// The same map with another price for one kind of tile.
    ///
    /// # Panics
    /// If the price is 0.
    #[must_use]
    #[track_caller]
    pub fn with_price(mut self, tile: char, price: u32) -> Grid {
        assert!(price > 0, "the price of {tile:?} must be at least 1");
        self.prices.retain(|&(priced, _)| priced != tile);
        if price != 1 {
            self.prices.push((tile, price));
            self.prices.sort_unstable();
        }
        self
    }

    /// How many rows the map has. They are numbered from 0.
    pub fn rows(&self) -> i32 {
        self.rows
    }

    /// How many columns the map has. They are numbered from 0.
    pub fn cols(&self) -> i32 {
        self.cols
    }

    /// The moves allowed on this map, each a change of `(row, col)`.
    /// Usually up, down, left and right, in that order.
    pub fn directions(&self) -> &[Cell] {
        tell_observer(None);
        &self.directions
    }

    /// What it costs to step onto a tile of this kind; never 0.
    /// Usually mud `'~'` is 5, a hill `'^'` is 9, and any other tile is 1.
    pub fn price(&self, tile: char) -> u32 {
        let listed = self.prices.iter().find(|&&(priced, _)| priced == tile);
        listed.map_or(1, |&(_, price)| price)
    }

    /// Every tile whose price is not 1. For the grader, and not part of the stable interface.
    #[doc(hidden)]
    pub fn __prices(&self) -> &[(char, u32)] {
        &self.prices
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        let width = self.cols as usize;
        (0..self.rows as usize).map(move |row| self.tiles[row * width..][..width].iter().collect())
    }
}

impl Index<Cell> for Grid {
    type Output = char;

    #[track_caller]
    fn index(&self, cell: Cell) -> &char {
        let (row, col) = cell;
        assert!(
            (0..self.rows).contains(&row) && (0..self.cols).contains(&col),
            "cell {cell:?} is off the map, which has {} and {}",
            counted(self.rows, "row"),
            counted(self.cols, "column"),
        );
        tell_observer(Some(cell));
        &self.tiles[row as usize * self.cols as usize + col as usize]
    }
}

/// The tiles, a row on each line.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.lines().collect::<Vec<_>>().join("\n"))
    }
}

/// The Rust that builds this map.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Grid::from_rows(&{:?})", Vec::from_iter(self.lines()))?;
        let usual = Grid::from_rows(&[]);
        if self.directions != usual.directions {
            write!(f, ".with_directions(&{:?})", self.directions)?;
        }
        let mut tiles = Vec::from_iter(self.prices.iter().chain(&usual.prices).map(|p| p.0));
        tiles.sort_unstable();
        tiles.dedup();
        for tile in tiles {
            if self.price(tile) != usual.price(tile) {
                write!(f, ".with_price({tile:?}, {})", self.price(tile))?;
            }
        }
        Ok(())
    }
}

fn counted(count: i32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

static OBSERVER: OnceLock<fn(Option<Cell>)> = OnceLock::new();

/// Reports each read of a tile, and with `None` each call of `directions`. Only the first observer
/// counts, and the grader's is set before any exercise runs. Not part of the stable interface.
#[doc(hidden)]
pub fn __observe(observer: fn(Option<Cell>)) {
    OBSERVER.get_or_init(|| observer);
}

fn tell_observer(cell: Option<Cell>) {
    if let Some(observer) = OBSERVER.get() {
        observer(cell);
    }
}
