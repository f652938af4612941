//! What the user asked for, beyond what a file says.

use maze::{Cell, Grid};

/// How to read a map, and the moves and prices to give it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The start, in place of the file's.
    pub from: Option<Cell>,
    /// The goal, in place of the file's.
    pub to: Option<Cell>,
    /// Adds the four diagonal moves.
    pub diagonal: bool,
    /// Removes every move that goes up.
    pub no_up: bool,
    /// A tile with a price is open, in any family. Of two prices for one tile, the later counts.
    pub prices: Vec<(char, u32)>,
    /// In a map of digits, 1 is open and 0 is a wall.
    pub ones_open: bool,
    /// Characters that are walls, in any family.
    pub walls: String,
}

impl Options {
    /// Why a tile cannot have this price, if it cannot.
    pub fn check_price(tile: char, price: u32) -> Result<(), String> {
        match tile {
            '#' => Err("'#' is a wall, and a wall has no price".into()),
            'S' | 'G' => Err(format!("{tile:?} marks an end of the route, and costs 1")),
            _ if !tile.is_ascii_graphic() => Err(format!(
                "{tile:?} cannot be a tile; use an ASCII letter, digit or sign"
            )),
            _ if price == 0 => Err("a price is at least 1".into()),
            _ => Ok(()),
        }
    }

    /// Why a character cannot be named as a wall, if it cannot.
    pub fn check_wall(wall: char) -> Result<(), String> {
        match wall {
            'S' | 'G' => Err(format!("{wall:?} marks an end of the route")),
            _ if wall.is_whitespace() || wall.is_control() => Err(format!(
                "{wall:?} cannot be a wall; use a visible character"
            )),
            _ => Ok(()),
        }
    }

    pub(crate) fn check(&self) -> Result<(), String> {
        self.walls.chars().try_for_each(Options::check_wall)?;
        match self.walls.chars().find(|&wall| self.has_price(wall)) {
            Some(both) => Err(format!(
                "{both:?} is given to both --wall and --price; leave it out of one"
            )),
            None => Ok(()),
        }
    }

    pub(crate) fn has_price(&self, tile: char) -> bool {
        self.prices.iter().any(|&(priced, _)| priced == tile)
    }

    /// Whether a flag says what this character is.
    pub(crate) fn names(&self, tile: char) -> bool {
        self.has_price(tile) || self.walls.contains(tile)
    }

    pub(crate) fn apply(&self, mut grid: Grid) -> Result<Grid, String> {
        let mut moves = grid.directions().to_vec();
        if self.diagonal {
            moves.extend([(-1, -1), (-1, 1), (1, -1), (1, 1)]);
        }
        if self.no_up {
            moves.retain(|&(rows, _)| rows >= 0);
        }
        for &(tile, price) in &self.prices {
            Options::check_price(tile, price)?;
            grid = grid.with_price(tile, price);
        }
        Ok(grid.with_directions(&moves))
    }
}
