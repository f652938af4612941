//! The lesson's Dijkstra figure. A view keeps each square's best entry alone; this film keeps every
//! entry that TODO 4 pushes, so that squares wait twice and the repeat guard has work to do.

use super::{Mode, search};
use anyhow::{Context, Result};
use maze::Cell;
use std::collections::HashMap;
use visualizer::{Film, Mark, Paint, Recorder, Rule, coordinates, counted, draw_path};

/// An entry's cost, and its number in the film.
type Entry = (u32, u32);

pub fn record(recorder: &mut Recorder) -> Result<Film> {
    let search = search(recorder, Mode::Cheapest)?;
    let map = &recorder.map;
    let mut film = Film::of_map(Mode::Cheapest.title(), map);
    film.rule = Some(Rule::Lowest);
    film.heat = search.takes().iter().filter_map(|take| take.cost).max();
    let mut copies = HashMap::from([(map.start, vec![(0, film.join(map.start, Some(0.0)))])]);
    film.end_step(None, "The frontier holds only the start.".into());
    // The copies of finished squares. The search's answer does not say when they came out, but
    // each did so before any entry that is dearer.
    let mut repeats: Vec<(Entry, Cell)> = Vec::new();
    let mut waiting = 1;
    let mut costs = HashMap::new();
    for (take, offers) in search.takes_with_offers(map.goal) {
        let mut own: Vec<Entry> = copies.remove(&take.cell).unwrap_or_default();
        own.sort_unstable();
        let (&first, others) = own.split_first().context("a square was taken unpushed")?;
        repeats.sort_unstable();
        let due = repeats.partition_point(|&(copy, _)| copy < first);
        for ((cost, entry), cell) in repeats.drain(..due) {
            film.leave(entry);
            let (took, best) = (took(cell, cost, waiting), costs[&cell]);
            let caption = format!("{took} It was finished at {best}, so skip it.");
            film.end_step(Some(cell), caption);
            waiting -= 1;
        }
        repeats.extend(others.iter().map(|&copy| (copy, take.cell)));

        let (cost, entry) = first;
        costs.insert(take.cell, cost);
        film.leave(entry);
        film.paint(Paint {
            number: Some(cost),
            from: take.from,
            ..Paint::new(take.cell, Mark::Reached)
        });
        let mut again = 0;
        for &(cell, price) in offers {
            let paid = cost.saturating_add(price);
            if copies.contains_key(&cell) {
                again += 1;
            }
            let entry = film.join(cell, Some(paid.into()));
            copies.entry(cell).or_default().push((paid, entry));
        }
        let ending = if take.cell == map.goal {
            "It is the goal: stop.".into()
        } else {
            pushed(offers.len(), again)
        };
        let took = took(take.cell, cost, waiting);
        film.end_step(Some(take.cell), format!("{took} Finished. {ending}"));
        waiting = waiting + offers.len() - 1;
    }
    draw_path(&mut film, search.path(), &|cell| costs.get(&cell).copied());
    film.end_step(None, search.summary(map));
    Ok(film)
}

fn took(cell: Cell, cost: u32, waiting: usize) -> String {
    let cell = coordinates(cell);
    match waiting {
        1 => format!("Took {cell} at {cost}, the only entry."),
        _ => format!("Took {cell} at {cost}, the cheapest of {waiting}."),
    }
}

/// `again` of the entries are for squares that were waiting already.
fn pushed(count: usize, again: usize) -> String {
    match (count, again) {
        (0, _) => "Nothing to push.".into(),
        (_, 0) => format!("Pushed {}.", counted(count, "neighbour")),
        (1, _) => "Pushed a repeat.".into(),
        _ => format!("Pushed {count}, with {}.", counted(again, "repeat")),
    }
}
