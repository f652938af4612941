//! A student's search on a map: checked against the map, then made into a film.

mod filming;

pub use filming::{FilmOptions, draw_path};

use crate::cell_map::CellMap;
use crate::failure::Failure;
use crate::recorder::Recorder;
use anyhow::Result;
use mapfile::Map;
use maze::internal::{TakenCell, Trace};
use maze::{Cell, Grid};
use runner::Call;

/// What a search did. Every cell in it is open, and its path is a walk from start to goal.
pub struct Search {
    trace: Trace,
    /// The search's own cost for the goal or, if it keeps no costs, the price of its path.
    /// `None` if there is no route.
    pub cost: Option<u64>,
    /// How many cells were ever in the frontier.
    pub reached: usize,
}

#[derive(Clone, Copy)]
enum State {
    Wall,
    Unseen,
    Waiting,
    Taken,
}

impl Search {
    /// Runs a call that answers with a [`Trace`] of the student's function `name` on the recorder's map.
    pub fn run(recorder: &mut Recorder, name: &str, call: Call) -> Result<Search> {
        let trace = recorder.call(name, call)?;
        Ok(Search::checked(trace, name, &recorder.map)?)
    }

    pub fn checked(trace: Trace, name: &str, map: &Map) -> Result<Search, Failure> {
        let mut search = Search {
            trace,
            cost: None,
            reached: 1,
        };
        let found_goal = search.replay(name, map)?;
        let path = &search.trace.path;
        if found_goal || !path.is_empty() {
            check_path(name, map, map.grid.directions(), path)?;
            let own = search.takes().iter().rfind(|take| take.cell == map.goal);
            let own = own.and_then(|take| take.cost).map(u64::from);
            let price = |&cell: &Cell| u64::from(map.grid.price(map.grid[cell]));
            search.cost = own.or_else(|| Some(path[1..].iter().map(price).sum()));
        }
        Ok(search)
    }

    /// Follows the takes, and says whether the goal was among them.
    fn replay(&mut self, name: &str, map: &Map) -> Result<bool, Failure> {
        let mut states = CellMap::like(&map.grid, State::Unseen);
        states.set(map.start, State::Waiting);
        let mut reached = 1;
        for (take, offers) in self.takes_with_offers(map.goal) {
            let why = match state_of(&states, &map.grid, take.cell) {
                Some(State::Waiting) => None,
                Some(State::Unseen) => Some("is not next to any cell that it had taken"),
                Some(State::Taken) => Some("it had taken already"),
                Some(State::Wall) => Some("is a wall"),
                None => Some("is off the map"),
            };
            if let Some(why) = why {
                return Err(Failure::at(name, "took", take.cell, why));
            }
            states.set(take.cell, State::Taken);
            for &(next, _) in offers {
                match state_of(&states, &map.grid, next) {
                    Some(State::Unseen) => {
                        states.set(next, State::Waiting);
                        reached += 1;
                    }
                    Some(State::Waiting | State::Taken) => {}
                    _ => {
                        return Err(Failure::at(
                            "neighbors",
                            "listed",
                            next,
                            "is not an open cell",
                        ));
                    }
                }
            }
        }
        self.reached = reached;
        if matches!(states.get(map.goal), Some(State::Taken)) {
            return Ok(true);
        }
        let is_waiting = |&cell: &Cell| matches!(states.get(cell), Some(State::Waiting));
        match states.cells().find(is_waiting) {
            Some(cell) => Err(Failure::at(
                name,
                "stopped before",
                cell,
                "was still waiting",
            )),
            None => Ok(false),
        }
    }

    /// Each take with the neighbours that it offers. A search that ends at the goal offers none there.
    pub fn takes_with_offers(
        &self,
        goal: Cell,
    ) -> impl Iterator<Item = (&TakenCell, &[(Cell, u32)])> {
        let mut rest = &self.trace.offers[..];
        self.takes().iter().map(move |take| {
            let offers;
            (offers, rest) = rest.split_at(take.offers);
            let ends_here = rest.is_empty() && self.ends_at(take, goal);
            (take, if ends_here { &[] } else { offers })
        })
    }

    fn ends_at(&self, take: &TakenCell, goal: Cell) -> bool {
        take.cell.0 == goal.0
            && take.cell.1 == goal.1
            && self.takes().last().is_some_and(|last| last.cell == goal)
    }

    pub fn takes(&self) -> &[TakenCell] {
        &self.trace.takes
    }

    /// From start to goal; empty if there is no route.
    pub fn path(&self) -> &[Cell] {
        &self.trace.path
    }

    /// The steps of the path, or `None` if there is no route.
    pub fn steps(&self) -> Option<usize> {
        self.path().len().checked_sub(1)
    }
}

fn state_of(states: &CellMap<State>, grid: &Grid, cell: Cell) -> Option<State> {
    match states.get(cell)? {
        State::Unseen if grid[cell] == '#' => Some(State::Wall),
        state => Some(state),
    }
}

pub fn is_open(grid: &Grid, (row, col): Cell) -> bool {
    row >= 0 && row < grid.rows() && col >= 0 && col < grid.cols() && grid[(row, col)] != '#'
}

/// Whether `path` is a walk from the map's start to its goal, by these moves.
pub fn check_path(name: &str, map: &Map, moves: &[Cell], path: &[Cell]) -> Result<(), Failure> {
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return Err(Failure::new(
            name,
            "It reached the goal, but its path is empty.".into(),
        ));
    };
    if let Some(&cell) = path.iter().find(|&&cell| !is_open(&map.grid, cell)) {
        return Err(Failure::at(
            name,
            "gave a path through",
            cell,
            "is not an open cell",
        ));
    }
    if first != map.start {
        return Err(Failure::at(
            name,
            "gave a path from",
            first,
            "is not the start",
        ));
    }
    if last != map.goal {
        return Err(Failure::at(name, "gave a path to", last, "is not the goal"));
    }
    let is_move = |pair: &&[Cell]| moves.contains(&(pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
    match path.windows(2).find(|pair| !is_move(pair)) {
        Some(pair) => {
            let why = format!("is not one move from {:?}", pair[0]);
            Err(Failure::at(
                name,
                "gave a path that jumps to",
                pair[1],
                &why,
            ))
        }
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests;
