//! The families of map file: what each one's characters mean, and which one a file belongs to.

use std::fmt;

use crate::text::Line;
use crate::{Error, Options};

/// A kind of map file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Search Lab's own, the only one that is written.
    Ours,
    Digits,
    Star,
    Cs50,
    Pacman,
    MovingAi,
}

/// The characters of one family.
pub(crate) struct Legend {
    pub walls: &'static str,
    pub floor: &'static str,
    /// Open tiles that keep their own character, and so their own price.
    pub terrain: &'static str,
    pub start: &'static str,
    pub goal: &'static str,
}

impl Legend {
    pub fn characters(&self) -> String {
        [self.walls, self.floor, self.terrain, self.start, self.goal].concat()
    }
}

impl Family {
    pub(crate) fn legend(self, options: &Options) -> Legend {
        let (walls, floor, terrain, start, goal) = match self {
            Family::Ours => ("#", ".", "~^", "S", "G"),
            Family::Digits if options.ones_open => ("0", "1", "", "S", "F"),
            Family::Digits => ("1", "0", "", "S", "F"),
            Family::Star => ("*", " ", "", "", ""),
            Family::Cs50 => ("#", " ", "", "A", "B"),
            // Capsules, ghosts and numbered players all stand on floor.
            Family::Pacman => ("%", " oG1234", "", "P", "."),
            // Water cannot be entered from land, which to a search on land makes it a wall.
            Family::MovingAi => ("@OTW", ".GS", "", "", ""),
        };
        Legend {
            walls,
            floor,
            terrain,
            start,
            goal,
        }
    }

    /// The family that explains the most characters. Its reader then refuses any that is left, so
    /// a close count only decides which character the error points at.
    pub(crate) fn of(lines: &[Line], options: &Options) -> Result<Family, Error> {
        let Some(first) = lines.iter().find(|line| !line.is_blank()) else {
            return Err(Error::at(1, "the file is empty; it holds no map"));
        };
        match first.text.split_whitespace().next() {
            Some("type" | "height" | "width") => return Ok(Family::MovingAi),
            Some("version") => {
                let cause = "this is a scenario file, not a map; use solve MAP --scen FILE";
                return Err(Error::at(first.number, cause));
            }
            _ => {}
        }
        let counts = count_bytes(lines);
        let any_of = |wanted: &str| wanted.bytes().any(|byte| counts[usize::from(byte)] > 0);
        let explained = |family: Family| -> usize {
            let mut known = family.legend(options).characters();
            if family == Family::Digits {
                known.push_str("23456789,;\t \"");
            }
            let unpriced = known.bytes().filter(|&byte| !options.has_price(byte));
            unpriced.map(|byte| counts[usize::from(byte)]).sum()
        };
        // A family needs a character that is typical of it. Of equals, the last wins.
        let candidates = [
            (Family::Star, any_of("*")),
            (Family::Pacman, any_of("%")),
            (Family::Cs50, any_of("#AB")),
            (Family::Digits, any_of("01F")),
            (Family::Ours, true),
        ];
        let likeliest = (candidates.into_iter().filter(|&(_, possible)| possible))
            .map(|(family, _)| family)
            .max_by_key(|&family| explained(family));
        Ok(likeliest.unwrap_or(Family::Ours))
    }
}

/// Spaces at the end of a line are left out, because a file of any family may have them.
fn count_bytes(lines: &[Line]) -> [usize; 256] {
    // The start of a line says enough, and an oversized file is then refused without delay.
    const SAMPLE: usize = crate::MAX_SIDE;
    let mut counts = [0; 256];
    for line in lines {
        let bytes = line.text.trim_end().as_bytes();
        for &byte in &bytes[..bytes.len().min(SAMPLE)] {
            counts[byte as usize] += 1;
        }
    }
    counts
}

/// A noun to follow "a".
impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Family::Ours => "Search Lab map",
            Family::Digits => "map of digits",
            Family::Star => "map of stars",
            Family::Cs50 => "CS50 maze",
            Family::Pacman => "Pacman layout",
            Family::MovingAi => "Moving AI map",
        })
    }
}
