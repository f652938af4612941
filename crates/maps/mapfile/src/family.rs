//! The families of map file.

use std::fmt;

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
    /// Any other picture, such as one with a size line, split tiles or walls that a flag names.
    Other,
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
            Family::Other => "text map",
        })
    }
}
