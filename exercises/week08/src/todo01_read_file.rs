//! # TODO 1: read_file
//!
//! Read a maze of any size from a file, in which 0 is open and 1 is a wall.
//!
//! Input: the file's path. Its lines end with `\n` or `\r\n`; the last may have no ending.
//! There may be over 1,000 rows, or over 1,000 columns.
//! Returns: `Ok` with a row of the numbers 0 and 1 for each line. Empty lines are ignored, so an
//! empty file has no rows. For any other character (even a space), or for rows that are not all
//! equally long, an `Err` of the kind `io::ErrorKind::InvalidData`.
//! If the file cannot be read at all, the `Err` that reading gave. Never a panic.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let rows = read_file(&maze_file("maze1")).unwrap();
//! (rows.len(), rows[0].len(), rows[0][0], rows[49][49])
//!   => (50, 50, 0, 1)
//! ```

use std::fs;
use std::io;
use std::path::Path;

pub fn read_file(path: &Path) -> io::Result<Vec<Vec<u8>>> {
    todo!("read the text, then check and convert it line by line")
}
