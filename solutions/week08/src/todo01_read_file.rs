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

use std::fs;
use std::io;
use std::path::Path;

pub fn read_file(path: &Path) -> io::Result<Vec<Vec<u8>>> {
    // BEGIN ANSWER
    let text = fs::read_to_string(path)?;
    let mut rows: Vec<Vec<u8>> = Vec::new();
    for line in text.lines() {
        if line.is_empty() {
            continue;
        }
        let mut row = Vec::new();
        for character in line.chars() {
            match character {
                '0' => row.push(0),
                '1' => row.push(1),
                _ => {
                    let message = format!("{character:?} is neither 0 nor 1");
                    return Err(io::Error::new(io::ErrorKind::InvalidData, message));
                }
            }
        }
        if !rows.is_empty() && row.len() != rows[0].len() {
            let message = "the rows are not all equally long";
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
        rows.push(row);
    }
    Ok(rows)
    // END ANSWER
    // STUB: todo!("read the text, then check and convert it line by line")
}
