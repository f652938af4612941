//! The characters of a file that are no tile, and what their places say about them.

use std::cmp::Reverse;

use maze::Cell;

/// With more different ones than this, a file is not a map with a few new tiles.
const MOST: usize = 12;

/// With more than this that may each be a wall or open, the advice would be too long.
const MOST_UNDECIDED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stray {
    pub found: char,
    /// Where it first occurs.
    pub cell: Cell,
    pub line: usize,
    pub count: usize,
    /// It is part of a frame round the map, and so most likely a wall.
    is_frame: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Strays {
    pub all: Vec<Stray>,
    /// The map's rows and columns.
    pub size: (usize, usize),
    pub has_floor: bool,
    has_walls: bool,
}

/// One guess at what every stray is.
pub(crate) struct Meaning<'a> {
    pub walls: Vec<&'a Stray>,
    /// In a map with no floor that we know.
    pub floor: Option<&'a Stray>,
    pub other_open: Vec<&'a Stray>,
}

impl Strays {
    /// Counts one, and returns the control character that holds its place among the tiles.
    pub fn add(&mut self, found: char, cell: Cell, line: usize) -> u8 {
        let known = self.all.iter().position(|stray| stray.found == found);
        let index = known.unwrap_or(self.all.len());
        if known.is_none() {
            self.all.push(Stray {
                found,
                cell,
                line,
                count: 0,
                is_frame: false,
            });
        }
        self.all[index].count += 1;
        index as u8
    }

    pub fn are_too_many(&self) -> bool {
        self.all.len() > MOST
    }

    /// Looks at the whole map, in which `marks` of the floor tiles are marked ends.
    pub fn survey(&mut self, tiles: &[u8], cols: usize, marks: usize) {
        let rows = tiles.len() / cols;
        self.size = (rows, cols);
        self.has_floor = tiles
            .iter()
            .filter(|&&tile| tile == b'.')
            .nth(marks)
            .is_some();
        self.has_walls = tiles.contains(&b'#');
        if rows.min(cols) < 3 || (self.has_floor && self.has_walls) {
            return;
        }
        let sides = (1..rows - 1).flat_map(|row| [tiles[row * cols], tiles[(row + 1) * cols - 1]]);
        let mut edge: Vec<u8> = sides.collect();
        edge.extend([&tiles[..cols], &tiles[tiles.len() - cols..]].concat());
        let is_common =
            |tile: u8| (self.all.get(tile as usize)).is_some_and(|stray| stray.count > 1);
        let solid = edge.iter().filter(|&&tile| tile == b'#' || is_common(tile));
        let is_inner = |tile: u8| is_common(tile) && !edge.contains(&tile);
        let frames_something = self.has_floor || (0..MOST as u8).any(is_inner);
        if 4 * solid.count() >= 3 * edge.len() && frames_something {
            for (stray, tile) in self.all.iter_mut().zip(0..) {
                stray.is_frame = stray.count > 1 && edge.contains(&tile);
            }
        }
    }

    /// The likely meanings, of which the last has the fewest walls.
    pub fn meanings(&self) -> Vec<Meaning<'_>> {
        let (frame, mut rest): (Vec<&Stray>, Vec<&Stray>) =
            self.all.iter().partition(|it| it.is_frame);
        let mut common: Vec<&Stray> = self.all.iter().filter(|it| it.count > 1).collect();
        common.sort_by_key(|it| (!it.is_frame, Reverse(it.count)));
        if let (false, false, &[one, other]) = (self.has_floor, self.has_walls, &common[..]) {
            // One is the wall and one the floor, and a frame may as well be a margin of floor.
            rest.retain(|it| it.count == 1);
            let meaning = |(wall, floor)| Meaning {
                walls: vec![wall],
                floor: Some(floor),
                other_open: rest.clone(),
            };
            return [(one, other), (other, one)].map(meaning).into();
        }
        rest.sort_by_key(|it| Reverse(it.count));
        let starts_common = |rest: &[&Stray]| rest.first().is_some_and(|it| it.count > 1);
        let needs_floor = !self.has_floor && (self.has_walls || common.len() > 1);
        let floor = (needs_floor && starts_common(&rest)).then(|| rest.remove(0));
        if rest.len() > MOST_UNDECIDED {
            return Vec::new();
        }
        // All of the rest are walls, or only the commonest, or none.
        let mut counts = vec![rest.len(), usize::from(starts_common(&rest)), 0];
        counts.dedup();
        let meaning = |count: usize| Meaning {
            walls: [&frame, &rest[..count]].concat(),
            floor,
            other_open: rest[count..].to_vec(),
        };
        counts.into_iter().map(meaning).collect()
    }
}
