//! Turns a search into a film: a step for each take, then the path.

use super::Search;
use crate::cell_map::CellMap;
use crate::film::{Film, Mark, Paint, Rule};
use crate::notes;
use mapfile::Map;
use maze::Cell;
use terminal::{counted, grouped};

/// A longer path is drawn several cells at a time.
const MOST_PATH_STEPS: usize = 60;

/// What a search's film needs besides its trace.
pub struct FilmOptions<'a> {
    pub title: &'a str,
    pub rule: Rule,
    /// Why a cell is the one taken: "the oldest", "the cheapest", "the nearest".
    pub reason: &'a str,
    /// What a waiting cell shows, and what [`Rule::Lowest`] compares, given the cost to reach it.
    pub priority: &'a dyn Fn(Cell, u32) -> Option<f64>,
}

impl<'a> FilmOptions<'a> {
    /// A queue or a stack, whose entries have no priority.
    pub fn plain(title: &'a str, rule: Rule) -> FilmOptions<'a> {
        let reason = if rule == Rule::Oldest {
            "the oldest"
        } else {
            "the newest"
        };
        FilmOptions {
            title,
            rule,
            reason,
            priority: &|_, _| None,
        }
    }

    /// Whether a priority is the cost so far and something more, as it is at the start of A*.
    fn adds_estimate(&self, start: Cell) -> bool {
        let priorities = (self.priority)(start, 0).zip((self.priority)(start, 1));
        priorities.is_some_and(|(free, paid)| free > 0.0 && (paid - free - 1.0).abs() < 1e-6)
    }
}

/// What is known of a cell that has joined the frontier.
#[derive(Clone, Copy)]
struct Joined {
    entry: u32,
    paid: u32,
}

impl Search {
    /// The film. If the search keeps costs, cells show them and are coloured by them.
    ///
    /// The frontier holds each cell once, at its best offer so far: a costlier copy would be skipped.
    pub fn film(&self, map: &Map, options: &FilmOptions) -> Film {
        let mut film = Film::of_map(options.title, map);
        film.rule = Some(options.rule);
        film.heat = self.takes().iter().filter_map(|take| take.cost).max();
        let mut joined = CellMap::like(&map.grid, None);
        let has_estimates = options.adds_estimate(map.start);
        let join = |film: &mut Film, cell, paid| {
            if has_estimates {
                film.paid.push(paid);
            }
            film.join(cell, (options.priority)(cell, paid))
        };
        let entry = join(&mut film, map.start, 0);
        joined.set(map.start, Some(Joined { entry, paid: 0 }));
        film.end_step(None, "The frontier holds only the start.".into());
        let mut waiting = 1;
        for (take, offers) in self.takes_with_offers(map.goal) {
            let Some(Some(own)) = joined.get(take.cell) else {
                continue;
            };
            let paid = take.cost.unwrap_or(own.paid);
            film.leave(own.entry);
            let reached = Paint::new(take.cell, Mark::Reached);
            film.paint(Paint {
                number: take.cost,
                from: take.from,
                ..reached
            });
            let mut fresh = 0;
            for &(cell, price) in offers {
                let paid = paid.saturating_add(price);
                match joined.get(cell) {
                    Some(Some(old)) if paid < old.paid && options.rule == Rule::Lowest => {
                        if (options.priority)(cell, paid) == (options.priority)(cell, old.paid) {
                            continue;
                        }
                        film.leave(old.entry);
                    }
                    Some(None) => fresh += 1,
                    _ => continue,
                }
                let entry = join(&mut film, cell, paid);
                joined.set(cell, Some(Joined { entry, paid }));
            }
            let ending = if self.ends_at(take, map.goal) {
                "It is the goal: stop."
            } else {
                joining(options.rule, fresh)
            };
            let caption = caption(options, take.cell, paid, waiting, ending);
            film.end_step(Some(take.cell), caption);
            waiting = waiting + fresh - 1;
        }
        let mut numbers = CellMap::like(&map.grid, None);
        if film.heat.is_some() {
            self.takes()
                .iter()
                .for_each(|take| numbers.set(take.cell, take.cost));
        }
        draw_path(&mut film, self.path(), &|cell| numbers.get(cell).flatten());
        film.end_step(None, self.summary(map));
        film
    }

    /// How the search ended, in a sentence.
    pub fn summary(&self, map: &Map) -> String {
        let (Some(steps), Some(cost)) = (self.steps(), self.cost) else {
            let taken = counted(self.takes().len(), "cell");
            return format!("No route: after {taken}, nothing was left to take.");
        };
        let is_flat = || {
            self.path()
                .iter()
                .all(|&cell| map.grid.price(map.grid[cell]) == 1)
        };
        if self.takes().iter().all(|take| take.cost.is_none()) && is_flat() {
            format!(
                "The path has {}: {}.",
                counted(steps + 1, "cell"),
                counted(steps, "step")
            )
        } else {
            format!(
                "The route takes {} and costs {}.",
                counted(steps, "step"),
                grouped(cost)
            )
        }
    }
}

fn caption(options: &FilmOptions, cell: Cell, paid: u32, waiting: usize, ending: &str) -> String {
    let (row, col) = cell;
    let at = match (options.priority)(cell, paid) {
        Some(priority) => format!(" at {}", notes::priority(priority)),
        None => String::new(),
    };
    match waiting {
        1 => format!("Took ({row},{col}){at}, the only one waiting. {ending}"),
        _ => format!(
            "Took ({row},{col}){at}, {} of {waiting} waiting. {ending}",
            options.reason
        ),
    }
}

fn joining(rule: Rule, fresh: usize) -> &'static str {
    match (fresh, rule) {
        (0, _) => "No neighbour is new.",
        (1, Rule::Newest) => "One neighbour goes on top.",
        (1, _) => "One neighbour joins.",
        (2, Rule::Newest) => "Two neighbours go on top.",
        (2, _) => "Two neighbours join.",
        (3, Rule::Newest) => "Three neighbours go on top.",
        (3, _) => "Three neighbours join.",
        (_, Rule::Newest) => "Its neighbours go on top.",
        (_, _) => "Its neighbours join.",
    }
}

/// Draws a path growing from its start. The last step is left open for the caller's caption.
pub fn draw_path(film: &mut Film, path: &[Cell], number: &dyn Fn(Cell) -> Option<u32>) {
    let stride = path.len().div_ceil(MOST_PATH_STEPS);
    for (drawn, &cell) in (1..).zip(path) {
        film.paint(Paint {
            number: number(cell),
            ..Paint::new(cell, Mark::Path)
        });
        if drawn % stride == 0 && drawn < path.len() {
            film.end_step(
                None,
                format!(
                    "Tracing the path from the start: cell {drawn} of {}.",
                    path.len()
                ),
            );
        }
    }
}
