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
mod end;
mod error;
mod family;
mod fields;
mod file;
mod generate;
mod legend;
mod map;
mod moving_ai;
mod options;
mod other;
mod recognise;
mod scenario;
mod size_line;
mod strays;
mod terrain;
mod text;

use std::path::Path;

pub use error::Error;
pub use family::Family;
pub use generate::{generate, generate_terrain};
pub use map::{MAX_SIDE, Map};
pub use options::Options;
pub use scenario::{Scenario, load_scenarios};

/// Reads a map file of any family. An error names the file.
pub fn load(path: &Path, options: &Options) -> Result<Map, Error> {
    file::read(path)
        .and_then(|bytes| parse(&bytes, options))
        .map_err(|error| error.in_file(path))
}

/// Reads the contents of a map file of any family.
pub fn parse(bytes: &[u8], options: &Options) -> Result<Map, Error> {
    options.check().map_err(Error::new)?;
    let text = file::decode(bytes)?;
    let lines = text::lines(&text, MAX_SIDE + text::SPARE_LINES).ok_or_else(Error::too_tall)?;
    size_line::read_map(&lines, options).map_err(|error| advice::add(error, &lines, options))
}
