//! Map files: reads those of Search Lab and of other courses, writes ours, reads Moving AI
//! scenarios, and generates mazes.
//!
//! ```
//! let map = mapfile::parse(b"%%%%%\n%P .%\n%%%%%\n", &mapfile::Options::default())?;
//! assert_eq!((map.start, map.goal), ((1, 1), (1, 3)));
//! assert_eq!(map.to_text(), "#####\n#S.G#\n#####\n");
//! # Ok::<(), mapfile::Error>(())
//! ```

mod advice;
mod builder;
mod census;
mod digits;
mod drawn;
mod error;
mod family;
mod fields;
mod generate;
mod legend;
mod moving_ai;
mod options;
mod other;
mod scenario;
mod size_line;
mod strays;
mod terrain;
mod text;

use std::path::Path;

use maze::{Cell, Grid};

pub use error::Error;
pub use family::Family;
pub use generate::{generate, generate_terrain};
pub use options::Options;
pub use scenario::{Scenario, load_scenarios};

/// The most rows, and the most columns, that a map may have.
pub const MAX_SIDE: usize = 2048;

/// A grid and the two ends of a search on it. Both ends are open cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// Walls are `#` and floor is `.`, whatever the family. The tiles `S` and `G` appear only where
    /// the file marked an end, so find the ends by `start` and `goal`.
    pub grid: Grid,
    pub start: Cell,
    pub goal: Cell,
    pub family: Family,
    /// What the reader had to decide, such as ends that the file left unmarked. Show each one.
    pub notes: Vec<String>,
    /// Those that it was read with.
    pub options: Options,
}

impl Map {
    /// The options that give another map the same moves and prices.
    pub fn rules(&self) -> Options {
        Options {
            from: None,
            to: None,
            ones_open: false,
            walls: String::new(),
            ..self.options.clone()
        }
    }

    /// The map in our format, where `S` and `G` take the place of the tiles at the two ends.
    /// Moves and prices are not part of the format.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for row in 0..self.grid.rows() {
            text.extend((0..self.grid.cols()).map(|col| match (row, col) {
                cell if cell == self.start => 'S',
                cell if cell == self.goal => 'G',
                cell => self.grid[cell],
            }));
            text.push('\n');
        }
        text
    }
}

/// Reads a map file of any family. An error names the file.
pub fn load(path: &Path, options: &Options) -> Result<Map, Error> {
    text::read(path)
        .and_then(|bytes| parse(&bytes, options))
        .map_err(|error| error.in_file(path))
}

/// Reads the contents of a map file of any family.
pub fn parse(bytes: &[u8], options: &Options) -> Result<Map, Error> {
    options.check().map_err(Error::new)?;
    let text = text::decode(bytes)?;
    let lines = text::lines(&text, MAX_SIDE + text::SPARE_LINES).ok_or_else(Error::too_tall)?;
    read(&lines, options).map_err(|error| advice::add(error, &lines, options))
}

/// Like `parse`, but an error has no advice on flags yet.
fn read(lines: &[text::Line], options: &Options) -> Result<Map, Error> {
    size_line::read(lines, options)?.finish()
}
