//! The film format: what a student's code did on a map, as a list of changes.
//!
//! To show step `n`, start from the bare map and apply `changes[..steps[n].end]` in order.
//! Replaying needs no search logic, so a web page can play the same film as the terminal.

use mapfile::Map;
use maze::{Cell, Grid};
use serde::Serialize;

const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Serialize)]
pub struct Film {
    format_version: u32,
    pub title: String,
    /// The tiles, a string for each row. `#` is a wall.
    pub map: Vec<String>,
    /// The price of each kind of open tile on the map.
    pub prices: Vec<(char, u32)>,
    pub starts: Vec<Cell>,
    pub goal: Option<Cell>,
    /// Which entry leaves the frontier next, if the film has a frontier.
    pub rule: Option<Rule>,
    /// If set, reached cells are coloured by their number: green at 0, and red at this.
    pub heat: Option<u32>,
    pub steps: Vec<Step>,
    pub changes: Vec<Change>,
    #[serde(skip)]
    entries: u32,
    /// If a priority is a cost plus an estimate, as in A*, each entry's cost. Otherwise empty.
    #[serde(skip)]
    pub(crate) paid: Vec<u32>,
}

/// A take rule.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Oldest,
    Newest,
    /// The entry of lowest priority; any of them on a tie.
    Lowest,
}

#[derive(Clone, Serialize)]
pub struct Step {
    /// One line on what just happened, and why.
    pub caption: String,
    /// The cell that is being worked on.
    pub current: Option<Cell>,
    /// How many of the film's changes have happened by the end of this step.
    pub end: usize,
}

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Change {
    /// An entry joins the back of the frontier, and its cell is now [`Mark::Waiting`].
    Join { cell: Cell, priority: Option<f64> },
    /// An entry leaves the frontier. Entries are numbered from 0, in the order that they joined.
    Leave { entry: u32 },
    /// A cell looks different from now on.
    Paint(Paint),
}

/// All that is shown on one cell. It replaces whatever was there.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Paint {
    pub cell: Cell,
    pub mark: Mark,
    /// A cost, a distance or a depth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    /// Cells of one group share a colour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<u32>,
    /// The cell that it was reached from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// In the frontier.
    Waiting,
    /// Finished with.
    Reached,
    /// Held by a recursive call that has not returned.
    Trail,
    /// On the route that was found.
    Path,
}

impl Paint {
    /// A mark alone. Add the rest with `Paint { number, ..Paint::new(cell, mark) }`.
    pub fn new(cell: Cell, mark: Mark) -> Paint {
        Paint {
            cell,
            mark,
            number: None,
            group: None,
            from: None,
        }
    }
}

impl Film {
    /// A film of no steps. Record changes, then close each step with [`Film::end_step`].
    pub fn new(title: &str, grid: &Grid, starts: &[Cell], goal: Option<Cell>) -> Film {
        let tiles = grid.to_string();
        let mut kinds = String::from("#\n");
        let mut prices = Vec::new();
        let mut last = '#';
        for tile in tiles.chars() {
            if tile != last && !kinds.contains(tile) {
                kinds.push(tile);
                prices.push((tile, grid.price(tile)));
            }
            last = tile;
        }
        prices.sort_unstable_by_key(|&(tile, price)| (price, tile));
        Film {
            format_version: FORMAT_VERSION,
            title: title.to_string(),
            map: tiles.lines().map(String::from).collect(),
            prices,
            starts: starts.to_vec(),
            goal,
            rule: None,
            heat: None,
            steps: Vec::new(),
            changes: Vec::new(),
            entries: 0,
            paid: Vec::new(),
        }
    }

    /// A film of no steps, from a map's start to its goal.
    pub fn of_map(title: &str, map: &Map) -> Film {
        Film::new(title, &map.grid, &[map.start], Some(map.goal))
    }

    /// Whether a priority is a cost plus an estimate, as in A*.
    pub fn has_estimates(&self) -> bool {
        !self.paid.is_empty()
    }

    /// Adds an entry to the frontier, and returns its number.
    pub fn join(&mut self, cell: Cell, priority: Option<f64>) -> u32 {
        self.changes.push(Change::Join { cell, priority });
        self.entries += 1;
        self.entries - 1
    }

    pub fn leave(&mut self, entry: u32) {
        self.changes.push(Change::Leave { entry });
    }

    pub fn paint(&mut self, paint: Paint) {
        self.changes.push(Change::Paint(paint));
    }

    /// Makes a step of the changes since the last one.
    pub fn end_step(&mut self, current: Option<Cell>, caption: String) {
        let end = self.changes.len();
        self.steps.push(Step {
            caption,
            current,
            end,
        });
    }
}
