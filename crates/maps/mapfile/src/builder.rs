//! A map being read: takes rows in a family's characters, and settles the start and the goal.

use maze::{Cell, Grid};

use crate::end::End;
use crate::error::{Fault, size_limit};
use crate::legend::Legend;
use crate::strays::Strays;
use crate::{Error, Family, MAX_SIDE, Map, Options};

/// In the table of meanings, a character that is no tile.
const UNKNOWN: u8 = 0;

pub(crate) struct MapBuilder<'a> {
    pub legend: Legend<'a>,
    options: &'a Options,
    /// Our tile for each of the file's ASCII characters.
    meanings: [u8; 128],
    strays: Strays,
    /// Row after row, all ASCII.
    tiles: Vec<u8>,
    cols: usize,
    /// The line of the file that each row came from.
    row_lines: Vec<usize>,
    /// For each end, the cells that the file marks, and on which line.
    marks: [Vec<(Cell, usize)>; 2],
    pub notes: Vec<String>,
}

impl<'a> MapBuilder<'a> {
    pub fn new(legend: Legend<'a>) -> MapBuilder<'a> {
        let (family, options) = (legend.family, legend.options);
        let meanings =
            std::array::from_fn(|byte| legend.meaning(char::from(byte as u8)).unwrap_or(UNKNOWN));
        let mut notes = Vec::new();
        if options.ones_open && family != Family::Digits {
            notes.push(format!("--ones-open changes nothing in a {family}."));
        }
        MapBuilder {
            legend,
            options,
            meanings,
            strays: Strays::default(),
            tiles: Vec::new(),
            cols: 0,
            row_lines: Vec::new(),
            marks: [Vec::new(), Vec::new()],
            notes,
        }
    }

    /// Adds a row that has one character for each cell.
    pub fn push_row(&mut self, line: usize, text: &str) -> Result<(), Error> {
        self.add_row(line, text)
            .map_err(|error| match self.strays.all.first() {
                Some(first) if !self.strays.are_too_many() => Error::of_stray(first, &self.legend)
                    .asking_to_replace(first)
                    .and_also(&error),
                _ => error,
            })
    }

    fn add_row(&mut self, line: usize, text: &str) -> Result<(), Error> {
        let row = self.row_lines.len();
        if row == MAX_SIDE {
            return Err(Error::too_tall());
        }
        if text.is_empty() {
            let cause =
                "a blank line inside the map; remove all such lines, and keep one map in a file";
            return Err(Error::at(line, cause));
        }
        let mut col = 0;
        for (at, &byte) in text.as_bytes().iter().enumerate() {
            if byte >= 128 && !text.is_char_boundary(at) {
                continue;
            }
            if col == MAX_SIDE {
                let cause = format!("the row is too long; {}", size_limit());
                return Err(Error::at(line, cause));
            }
            let mut tile = if byte < 128 {
                self.meanings[byte as usize]
            } else {
                UNKNOWN
            };
            if tile == UNKNOWN {
                let found = text[at..].chars().next().unwrap_or_default();
                tile = match self.legend.meaning(found) {
                    Some(tile) => tile,
                    None => self.add_stray(found, (row as i32, col as i32), line)?,
                };
            }
            match tile {
                b'S' => self.mark(End::Start, (row as i32, col as i32), line),
                b'G' => self.mark(End::Goal, (row as i32, col as i32), line),
                _ => {}
            }
            // Only the marks that `finish` settles on become tiles.
            let marked = tile == b'S' || tile == b'G';
            self.tiles.push(if marked { b'.' } else { tile });
            col += 1;
        }
        if row == 0 {
            self.cols = col;
        } else if col != self.cols {
            let cause = format!(
                "this row is {col} wide, but the row on line {} is {} wide; make all rows equally long",
                self.row_lines[0], self.cols
            );
            return Err(Error::at(line, cause));
        }
        self.row_lines.push(line);
        Ok(())
    }

    /// Returns the control character that holds its place among the tiles.
    fn add_stray(&mut self, found: char, cell: Cell, line: usize) -> Result<u8, Error> {
        let place_holder = self.strays.add(found, cell, line);
        if self.strays.are_too_many() {
            let first = &self.strays.all[0];
            return Err(Error::of_stray(first, &self.legend).asking_to_replace(first));
        }
        Ok(place_holder)
    }

    /// Refuses the rows if any character was no tile.
    pub fn without_strays(mut self) -> Result<Self, Error> {
        let Some(first) = self.strays.all.first() else {
            return Ok(self);
        };
        let error = Error::of_stray(first, &self.legend);
        let marks = self.marks.iter().map(Vec::len).sum();
        self.strays.survey(&self.tiles, self.cols, marks);
        Err(error.with_fault(Some(Fault::Strays(self.strays))))
    }

    /// Rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.row_lines.len(), self.cols)
    }

    pub fn mark(&mut self, end: End, cell: Cell, line: usize) {
        self.marks[end as usize].push((cell, line));
    }

    /// Holds the rows to the size that a header gave on `line`.
    pub fn expect_size(&self, rows: usize, cols: usize, line: usize) -> Result<(), Error> {
        let found = self.size();
        if found == (rows, cols) {
            return Ok(());
        }
        let cause = format!(
            "the header says {cols} wide and {rows} high, but the map is {} wide and {} high; \
             if no part of the map is missing, correct the header",
            found.1, found.0
        );
        Err(Error::at(line, cause))
    }

    pub fn finish(mut self) -> Result<Map, Error> {
        let open = |&tile: &u8| tile != b'#';
        let (Some(first), Some(last)) = (
            self.tiles.iter().position(open),
            self.tiles.iter().rposition(open),
        ) else {
            let line = *self.row_lines.first().unwrap_or(&1);
            let cause = format!("the map has no open cell{}", self.which_are_walls());
            return Err(Error::at(line, cause).with_fault(self.wall_fault()));
        };
        let start = self.settle(End::Start, self.options.from)?;
        let goal = self.settle(End::Goal, self.options.to)?;
        let cols = self.cols;
        let cell_at = |index: usize| ((index / cols) as i32, (index % cols) as i32);
        let start = match start {
            Some(cell) => cell,
            None => self.stand_in(End::Start, cell_at(first), goal, cell_at(last))?,
        };
        let goal = match goal {
            Some(cell) => cell,
            None => self.stand_in(
                End::Goal,
                cell_at(last),
                (first < last).then_some(start),
                cell_at(first),
            )?,
        };
        Ok(Map {
            grid: self.grid()?,
            start,
            goal,
            family: match self.legend.family {
                // Saving over the file would lose its own walls.
                Family::Ours if !self.options.walls.is_empty() => Family::Other,
                family => family,
            },
            notes: self.notes,
            options: self.options.clone(),
        })
    }

    /// The cell that was asked for, or else the one that the file marks.
    fn settle(&mut self, end: End, asked: Option<Cell>) -> Result<Option<Cell>, Error> {
        let (name, flag, _) = end.words();
        if let Some((row, col)) = asked {
            let fault =
                |why| Error::new(format!("{flag} {row},{col} {why}")).with_fault(self.wall_fault());
            return self.open_index((row, col)).map(|_| asked).map_err(fault);
        }
        let marks = &self.marks[end as usize];
        let Some(&((row, col), line)) = marks.first() else {
            return Ok(None);
        };
        if let Some((_, other_line)) = marks.iter().find(|mark| mark.0 != (row, col)) {
            let kind = match (end, self.legend.goal) {
                (End::Goal, Some('.')) => " (each dot is one)".into(),
                (End::Goal, Some(mark)) if mark != 'G' => format!(" (each {mark} is one)"),
                _ => String::new(),
            };
            let cause = format!(
                "the map has {} {name}s{kind}, the first on line {line}; \
                 choose one with {flag} ROW,COL",
                marks.len()
            );
            let fault = Fault::Unchosen(end, (row, col));
            return Err(Error::at(*other_line, cause).with_fault(Some(fault)));
        }
        let fault = |why| {
            Error::at(line, format!("the {name}, row {row} column {col}, {why}"))
                .with_fault(self.wall_fault())
        };
        let index = self.open_index((row, col)).map_err(fault)?;
        self.tiles[index] = if end == End::Start { b'S' } else { b'G' };
        Ok(Some((row, col)))
    }

    /// Takes `cell` for an end that nobody named, unless the other end is there already.
    /// The user is then offered `spare`.
    fn stand_in(
        &mut self,
        end: End,
        cell: Cell,
        other: Option<Cell>,
        spare: Cell,
    ) -> Result<Cell, Error> {
        let ((name, flag, which), (row, col)) = (end.words(), cell);
        if other == Some(cell) {
            let cause = format!(
                "no {name} is marked, and the {which} open cell is the route's other end; \
                 give {flag} ROW,COL"
            );
            let error = Error::at(self.row_lines[row as usize], cause);
            return Err(error.with_fault(Some(Fault::Unchosen(end, spare))));
        }
        self.notes.push(format!(
            "No {name} is marked: using the {which} open cell, {row},{col}. {flag} changes it."
        ));
        Ok(cell)
    }

    /// Where an open cell is in `tiles`; otherwise what is wrong with it.
    fn open_index(&self, (row, col): Cell) -> Result<usize, String> {
        let (rows, cols) = (self.row_lines.len() as i32, self.cols as i32);
        if !(0..rows).contains(&row) || !(0..cols).contains(&col) {
            return Err(format!(
                "is off the map, whose rows are 0 to {} and columns 0 to {}",
                rows - 1,
                cols - 1
            ));
        }
        let index = (row * cols + col) as usize;
        if self.tiles[index] == b'#' {
            return Err(format!("is a wall{}", self.which_are_walls()));
        }
        Ok(index)
    }

    fn which_are_walls(&self) -> &'static str {
        match self.legend.family {
            Family::Digits if self.options.ones_open => "; with --ones-open, 0 is a wall",
            Family::MovingAi => "; trees and water count as walls",
            _ => "",
        }
    }

    fn wall_fault(&self) -> Option<Fault> {
        match self.legend.family {
            Family::Digits if !self.options.ones_open => Some(Fault::WallOfOnes),
            Family::MovingAi => Some(Fault::WallOfWater),
            _ => None,
        }
    }

    fn grid(&self) -> Result<Grid, Error> {
        let text = String::from_utf8_lossy(&self.tiles);
        let rows = (0..self.row_lines.len()).map(|row| &text[row * self.cols..][..self.cols]);
        let grid = Grid::from_rows(&rows.collect::<Vec<_>>());
        let grid = self.options.apply(grid).map_err(Error::new)?;
        // Costs are u32, and a right answer must not overflow: at worst it pays for every tile
        // once, and then prices one more step.
        let dearest = self.options.prices.iter().map(|&(_, price)| price).max();
        if let Some(dearest) = dearest {
            let prices: Vec<u32> = (0..128u8).map(|tile| grid.price(tile.into())).collect();
            let open = self.tiles.iter().filter(|&&tile| tile != b'#');
            let total: u64 = open.map(|&tile| u64::from(prices[tile as usize])).sum();
            if total + u64::from(dearest.max(grid.price('^'))) > u64::from(u32::MAX) {
                return Err(Error::new(format!(
                    "at these prices a route could cost more than {}, the most that a u32 holds; \
                     lower --price",
                    u32::MAX
                )));
            }
        }
        Ok(grid)
    }
}
