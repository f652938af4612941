//! What each character of one file means: its family's legend, as the flags change it.

use crate::census::Census;
use crate::{Family, Options};

pub(crate) struct Legend<'a> {
    pub family: Family,
    pub options: &'a Options,
    pub walls: String,
    pub floor: String,
    /// Open tiles that keep their own character, and so their own price.
    terrain: &'static str,
    pub start: Option<char>,
    pub goal: Option<char>,
}

impl<'a> Legend<'a> {
    pub fn of(family: Family, census: &Census, options: &'a Options) -> Legend<'a> {
        let (mut walls, mut floor, terrain) = match family {
            Family::Ours | Family::Other => ("#", ".", "~^"),
            Family::Digits if options.ones_open => ("0", "1", ""),
            Family::Digits => ("1", "0", ""),
            Family::Star => ("*", " ", ""),
            Family::Cs50 => ("#", " ", ""),
            // Capsules, ghosts and numbered players all stand on floor.
            Family::Pacman => ("%", " oG1234", ""),
            // Water cannot be entered from land, which to a search on land makes it a wall.
            Family::MovingAi => ("@OTW", ".GS", ""),
        };
        // Whoever names the only floor as the wall has a map that is the other way round.
        if floor.len() == 1 && options.walls.contains(floor) {
            (walls, floor) = (floor, walls);
        }
        let (start, goal) = marks(family, census, options);
        Legend {
            family,
            options,
            walls: walls.into(),
            floor: floor.into(),
            terrain,
            start,
            goal,
        }
    }

    /// Our tile for one of the file's characters.
    pub fn meaning(&self, found: char) -> Option<u8> {
        match found {
            _ if self.options.walls.contains(found) => Some(b'#'),
            _ if self.start == Some(found) => Some(b'S'),
            _ if self.goal == Some(found) => Some(b'G'),
            _ if self.terrain.contains(found) || self.options.has_price(found) => {
                u8::try_from(found).ok()
            }
            _ if self.walls.contains(found) => Some(b'#'),
            _ if self.floor.contains(found) => Some(b'.'),
            _ => None,
        }
    }

    /// The family's own characters, for a message.
    pub fn listed(&self) -> String {
        let tiles = [&self.walls, &self.floor, self.terrain].concat();
        let all = tiles.chars().chain(self.start).chain(self.goal);
        all.map(|tile| format!("{tile:?}"))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// The characters that mark the start and the goal.
fn marks(family: Family, census: &Census, options: &Options) -> (Option<char>, Option<char>) {
    let is_free = |mark: char| census.characters().any(|c| c == mark) && !options.names(mark);
    // With two of them in a file, one is something else, and nothing says which.
    let only_one_of = |marks: &str| {
        let mut present = marks.chars().filter(|&mark| is_free(mark));
        present.next().filter(|_| present.next().is_none())
    };
    let goal = |usual: char, others: &str| match only_one_of(others) {
        Some(other) if !census.characters().any(|c| c == usual) => Some(other),
        _ => Some(usual),
    };
    let has_capitals = census.any_of("SG");
    match family {
        Family::Ours => (Some('S'), Some('G')),
        Family::Digits => (Some('S'), goal('F', "EG")),
        Family::Cs50 => (Some('A'), Some('B')),
        Family::Pacman => (Some('P'), Some('.')),
        Family::Star | Family::MovingAi => (None, None),
        Family::Other if !has_capitals && is_free('A') && is_free('B') => (Some('A'), Some('B')),
        Family::Other => match only_one_of("gef") {
            Some(small) if !has_capitals && is_free('s') => (Some('s'), Some(small)),
            _ => (Some('S'), goal('G', "EF")),
        },
    }
}
