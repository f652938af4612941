//! A film with an index, so that any step can be shown at once without replaying those before it.

use crate::cell_map::CellMap;
use crate::film::{Change, Film, Mark, Paint, Rule, Step};
use crate::scaled_map::ScaledMap;
use maze::Cell;
use std::cell::RefCell;

const NEVER: u32 = u32::MAX;

pub struct Timeline {
    pub film: Film,
    pub tiles: CellMap<char>,
    /// How many cells are not walls.
    pub open: usize,
    /// The largest number on any cell.
    pub largest: u32,
    /// Which marks the film ever uses, indexed by `Mark`.
    marks: [bool; 4],
    pub(crate) grouped: bool,
    /// Whether any priority is not a whole number.
    pub(crate) has_fractions: bool,
    /// The last change to each cell, from which `links` leads back through the others.
    latest: CellMap<u32>,
    links: Vec<Link>,
    entries: Vec<JoinedEntry>,
    counts: Vec<Counts>,
    /// The cells of the path, in the order drawn.
    path: Vec<Cell>,
    /// The map at the scale that it was last drawn at.
    pub(crate) scaled: RefCell<Option<ScaledMap>>,
}

/// For one change: its step, and the index of the change to the same cell before it.
#[derive(Clone, Copy)]
struct Link {
    step: u32,
    earlier: u32,
}

/// An entry of the frontier.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub cell: Cell,
    pub priority: Option<f64>,
    /// How many entries joined before it.
    pub number: u32,
}

struct JoinedEntry {
    cell: Cell,
    priority: Option<f64>,
    /// The step at which it left the frontier, or `NEVER`.
    left: u32,
}

/// Running totals at the end of a step.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    /// Entries that have ever joined the frontier.
    pub joined: usize,
    /// Entries in the frontier now.
    pub waiting: usize,
    /// Cells with any mark, the waiting ones too.
    pub reached: usize,
    /// Cells that have had a mark other than waiting.
    pub taken: usize,
    /// Cells of the path so far.
    pub path: usize,
}

impl Timeline {
    pub fn new(mut film: Film) -> Timeline {
        if film.steps.is_empty() {
            film.end_step(None, String::new());
        }
        let rows = film.map.len() as i32;
        let cols = film.map.first().map_or(0, |row| row.chars().count()) as i32;
        let mut tiles = CellMap::new(rows, cols, '#');
        let mut open = 0;
        for (row, text) in (0..).zip(&film.map) {
            for (col, tile) in (0..).zip(text.chars()) {
                if tile != '#' {
                    tiles.set((row, col), tile);
                    open += 1;
                }
            }
        }
        let mut timeline = Timeline {
            tiles,
            open,
            largest: 0,
            marks: [false; 4],
            grouped: false,
            has_fractions: false,
            latest: CellMap::new(rows, cols, NEVER),
            links: Vec::with_capacity(film.changes.len()),
            entries: Vec::new(),
            counts: Vec::with_capacity(film.steps.len()),
            path: Vec::new(),
            scaled: RefCell::new(None),
            film,
        };
        timeline.index();
        timeline
    }

    fn index(&mut self) {
        let mut counts = Counts::default();
        let mut taken = CellMap::new(self.tiles.rows, self.tiles.cols, false);
        let changes = &self.film.changes[..];
        let mut index = 0;
        for (step, &Step { end, .. }) in (0..).zip(&self.film.steps) {
            while index < end {
                let cell = match changes[index] {
                    Change::Join { cell, priority } => {
                        self.entries.push(JoinedEntry {
                            cell,
                            priority,
                            left: NEVER,
                        });
                        if let Some(priority) = priority {
                            self.has_fractions |= priority != priority as i64 as f64;
                        }
                        counts.joined += 1;
                        counts.waiting += 1;
                        Some(cell)
                    }
                    Change::Leave { entry } => {
                        self.entries[entry as usize].left = step;
                        counts.waiting -= 1;
                        None
                    }
                    Change::Paint(Paint {
                        cell,
                        mark,
                        number,
                        group,
                        ..
                    }) => {
                        self.marks[mark as usize] = true;
                        self.grouped |= group.is_some();
                        if !matches!(mark, Mark::Waiting) && matches!(taken.get(cell), Some(false))
                        {
                            taken.set(cell, true);
                            counts.taken += 1;
                        }
                        if matches!(mark, Mark::Path) {
                            self.path.push(cell);
                            counts.path += 1;
                        }
                        if let Some(number) = number.filter(|&number| number > self.largest) {
                            self.largest = number;
                        }
                        Some(cell)
                    }
                };
                let mut earlier = NEVER;
                if let Some(cell) = cell
                    && let Some(latest) = self.latest.get(cell)
                {
                    earlier = latest;
                    counts.reached += (latest == NEVER) as usize;
                    self.latest.set(cell, index as u32);
                }
                self.links.push(Link { step, earlier });
                index += 1;
            }
            self.counts.push(counts);
        }
    }

    pub(crate) fn uses(&self, mark: Mark) -> bool {
        self.marks[mark as usize] || (mark == Mark::Waiting && self.film.rule.is_some())
    }

    pub(crate) fn has_priorities(&self) -> bool {
        self.entries.first().is_some_and(|it| it.priority.is_some())
    }

    pub fn last_step(&self) -> usize {
        self.film.steps.len() - 1
    }

    /// The state after `step`. Past the end of the film, that is its last state.
    pub fn at(&self, step: usize) -> Frame<'_> {
        let step = step.min(self.last_step());
        Frame {
            timeline: self,
            step,
            end: self.film.steps[step].end,
            counts: self.counts[step],
        }
    }

    pub fn end(&self) -> Frame<'_> {
        self.at(usize::MAX)
    }
}

/// One step of a film.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub timeline: &'a Timeline,
    pub step: usize,
    /// How many changes have happened.
    end: usize,
    pub counts: Counts,
}

impl<'a> Frame<'a> {
    pub fn film(&self) -> &'a Film {
        &self.timeline.film
    }

    pub fn caption(&self) -> &'a str {
        &self.film().steps[self.step].caption
    }

    pub fn current(&self) -> Option<Cell> {
        self.film().steps[self.step].current
    }

    /// The moment at which this step's cell is taken, before its neighbours join the frontier.
    pub fn before_joins(mut self) -> Frame<'a> {
        while self.current().is_some()
            && let Some(Change::Join { .. }) = self.film().changes[..self.end].last()
        {
            self.end -= 1;
            self.counts.joined -= 1;
            self.counts.waiting -= 1;
            self.counts.reached -= usize::from(self.timeline.links[self.end].earlier == NEVER);
        }
        self
    }

    pub fn is_last(&self) -> bool {
        self.step == self.timeline.last_step()
    }

    /// What is shown on a cell.
    pub fn paint(&self, cell: Cell) -> Option<Paint> {
        self.aged_paint(cell).map(|(paint, _)| paint)
    }

    /// What is shown on a cell, and for how many steps it has been there.
    pub(crate) fn aged_paint(&self, cell: Cell) -> Option<(Paint, usize)> {
        let index = self.last_change(cell)?;
        let paint = match self.film().changes[index] {
            Change::Paint(paint) => paint,
            _ => Paint::new(cell, Mark::Waiting),
        };
        Some((paint, self.step - self.timeline.links[index].step as usize))
    }

    /// The priority at which a cell waits.
    pub(crate) fn priority(&self, cell: Cell) -> Option<f64> {
        match self.film().changes[self.last_change(cell)?] {
            Change::Join { priority, .. } => priority,
            _ => None,
        }
    }

    fn last_change(&self, cell: Cell) -> Option<usize> {
        let mut index = self.timeline.latest.get(cell)?;
        while index != NEVER {
            if (index as usize) < self.end {
                return Some(index as usize);
            }
            index = self.timeline.links[index as usize].earlier;
        }
        None
    }

    /// The frontier, oldest entry first.
    pub fn frontier(&self) -> Vec<Entry> {
        let joined = &self.timeline.entries[..];
        let mut entries = Vec::with_capacity(self.counts.waiting);
        // Most of those still waiting joined lately, so the search from the back is short.
        let (mut index, mut missing) = (self.counts.joined, self.counts.waiting);
        while missing > 0 {
            index -= 1;
            if joined[index].left as usize > self.step {
                let JoinedEntry { cell, priority, .. } = joined[index];
                let number = index as u32;
                entries.push(Entry {
                    cell,
                    priority,
                    number,
                });
                missing -= 1;
            }
        }
        entries.reverse();
        entries
    }

    /// Every entry that the film's rule allows to be taken next.
    pub(crate) fn takeable(&self) -> Vec<Entry> {
        let mut frontier = self.frontier();
        match self.film().rule {
            Some(Rule::Oldest) => frontier.truncate(1),
            Some(Rule::Newest) => frontier = frontier.pop().into_iter().collect(),
            Some(Rule::Lowest) => {
                let priority = |entry: &Entry| entry.priority.unwrap_or(0.0);
                let lowest = frontier.iter().map(priority).fold(f64::INFINITY, f64::min);
                frontier.retain(|entry| priority(entry) <= lowest + 1e-9);
            }
            None => frontier.clear(),
        }
        frontier
    }

    /// The cells of the path that have been drawn so far, in order.
    pub fn path(&self) -> &'a [Cell] {
        &self.timeline.path[..self.counts.path]
    }
}

#[cfg(test)]
mod tests;
