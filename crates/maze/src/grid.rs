//! The map, its cells, and what counts as reading it.

use harness::value::{FromValue, Value};
use harness::{Wire, count_read};
use std::collections::HashMap;
use std::fmt;
use std::ops::Index;

/// In the message of the panic for such a cell.
pub const OFF_THE_MAP: &str = "is off the map";

/// What a view and a verdict both say of code that reads the map too often.
pub const TOO_MANY_READS: &str =
    "Your code looked at the map far more often than this task needs, so it was stopped.";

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
    #[track_caller]
    pub fn directions(&self) -> &[Cell] {
        count_read(&GridRead::Directions);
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
            "cell {cell:?} {OFF_THE_MAP}, which has {} and {}",
            counted(self.rows, "row"),
            counted(self.cols, "column"),
        );
        count_read(&GridRead::Tile(cell));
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
        let rows: Vec<String> = self.lines().collect();
        write!(f, "Grid::from_rows(&{rows:?})")?;
        let usual = Grid::from_rows(&[]);
        if self.directions != usual.directions {
            write!(f, ".with_directions(&{:?})", self.directions)?;
        }
        let prices = self.prices.iter().chain(&usual.prices);
        let mut tiles: Vec<char> = prices.map(|&(tile, _)| tile).collect();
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

impl Wire for Grid {
    fn put(&self, out: &mut Vec<u8>) {
        self.rows().put(out);
        self.to_string().put(out);
        self.directions().to_vec().put(out);
        let mut prices = self.__prices().to_vec();
        for &(tile, _) in Grid::from_rows(&[]).__prices() {
            prices.push((tile, self.price(tile)));
        }
        prices.put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        let row_count = usize::take(input)?;
        let tiles = String::take(input)?;
        let rows: Vec<&str> = tiles.split('\n').take(row_count).collect();
        let width = |row: &&str| row.chars().count();
        if rows.iter().any(|row| width(row) != width(&rows[0])) {
            return None;
        }
        let mut grid = Grid::from_rows(&rows).with_directions(&Vec::take(input)?);
        for (tile, price) in Vec::<(char, u32)>::take(input)? {
            grid = (price > 0).then(|| grid.with_price(tile, price))?;
        }
        Some(grid)
    }
}

/// Reads back what `{:?}` prints.
impl FromValue for Grid {
    fn from_value(value: &Value) -> Option<Grid> {
        let calls = match value {
            Value::Chain(calls) => &calls[..],
            call => std::slice::from_ref(call),
        };
        let mut grid: Option<Grid> = None;
        for call in calls {
            grid = Some(match (call.name()?, &call.parts()[..]) {
                ("from_rows", [rows]) => {
                    let rows: Vec<String> = rows.to()?;
                    Grid::from_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>())
                }
                ("with_directions", [moves]) => grid?.with_directions(&moves.to::<Vec<Cell>>()?),
                ("with_price", [tile, price]) => grid?.with_price(tile.to()?, price.to()?),
                _ => return None,
            });
        }
        grid
    }
}

/// One use of a [`Grid`] that the grader counts as work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridRead {
    Tile(Cell),
    /// A call of [`Grid::directions`].
    Directions,
}

impl Wire for GridRead {
    fn put(&self, out: &mut Vec<u8>) {
        match *self {
            GridRead::Tile(cell) => Some(cell).put(out),
            GridRead::Directions => None::<Cell>.put(out),
        }
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        let cell: Option<Cell> = Wire::take(input)?;
        Some(cell.map_or(GridRead::Directions, GridRead::Tile))
    }
}
