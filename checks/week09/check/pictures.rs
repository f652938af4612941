//! Pictures of week 9's recorded calls.

use super::knight::board_layer;
use checker::{Example, FromValue, Panel, Tone};
use kit::{Ends, Layer, Scene, cells, draw, is_floor, list_panel, open_floor};
use maze::{Cell, Grid};
use std::collections::BTreeMap;

type Friends = BTreeMap<String, Vec<String>>;
type Steps = BTreeMap<String, u32>;

pub fn knight_moves(example: &Example) -> Option<Vec<Panel>> {
    let (size, from): (i32, Cell) = (example.argument(0)?, example.argument(1)?);
    let layer = |title, squares: &Vec<Cell>, _: &Vec<Cell>, tone| {
        Layer::new(title)
            .with(squares.iter().map(|&square| (square, '*')), tone)
            .with([(from, 'N')], Tone::Focus)
            .around(Some(from))
    };
    let layers = side_by_side(example, ["yours", "right"], layer)?;
    Some(draw(example, &open_floor(size, size), &layers))
}

pub fn one_letter_apart(example: &Example) -> Option<Vec<Panel>> {
    let (first, second): (String, String) = (example.argument(0)?, example.argument(1)?);
    let agree = |at| first.get(at..=at) == second.get(at..=at);
    let positions = 0..first.len().max(second.len());
    let marks = positions.map(|at| if agree(at) { ' ' } else { '^' });
    let marks = (marks.collect(), Tone::Focus);
    let lines = vec![(first, Tone::Plain), (second, Tone::Plain), marks];
    Some(vec![list_panel("differences", lines)])
}

pub fn build_graph(example: &Example) -> Option<Vec<Panel>> {
    side_by_side(example, ["yours", "right"], friends_panel)
}

pub fn steps_from(example: &Example) -> Option<Vec<Panel>> {
    let knows: Friends = example.argument(0)?;
    let panel = |title, steps: &Steps, other: &Steps, tone| {
        let line = |person| {
            let number = steps.get(person);
            let text = number.map_or("-".to_owned(), u32::to_string);
            (text, unless_same(number, other.get(person), tone))
        };
        list_panel(title, knows.keys().map(line).collect())
    };
    let mut picture = vec![friends_panel("friends", &knows, &knows, Tone::Plain)];
    picture.extend(side_by_side(example, ["your steps", "right steps"], panel)?);
    Some(picture)
}

pub fn minutes_to_water(example: &Example) -> Option<Vec<Panel>> {
    let (grid, sprinklers): (Grid, Vec<Cell>) = (example.argument(0)?, example.argument(1)?);
    let minutes: Vec<Option<u32>> = example.for_picture.as_ref()?.to()?;
    let last: Option<u32> = example.right()?;
    let mut wet = Layer::new("wet at minute");
    for (cell, minute) in cells(&grid).into_iter().zip(minutes) {
        wet = match minute {
            Some(minute) if Some(minute) == last => {
                wet.with([(cell, minute)], Tone::Good).around(Some(cell))
            }
            Some(minute) => wet.with([(cell, minute)], Tone::Plain),
            None if is_floor(&grid, cell) => {
                wet.with([(cell, "dry")], Tone::Bad).around(Some(cell))
            }
            None => wet,
        };
    }
    // `Ends::Cell` puts each sprinkler in brackets, as it may not stand on an S.
    let scene = Scene::new(grid, Ends::Cell, &sprinklers);
    Some(draw(example, &scene.grid, &[Layer::map(&scene), wet]))
}

pub fn count_routes(example: &Example) -> Option<Vec<Panel>> {
    let size: i32 = example.argument(0)?;
    let (from, to): (Cell, Cell) = (example.argument(1)?, example.argument(2)?);
    let routes: Vec<u64> = example.for_picture.as_ref()?.to()?;
    let board = open_floor(size, size);
    let counts = || cells(&board).into_iter().zip(&routes);
    let counts = Layer::new("routes to each square")
        .with(counts(), Tone::Plain)
        .with(counts().filter(|&(square, _)| square == to), Tone::Good);
    Some(draw(example, &board, &[board_layer(from, to), counts]))
}

/// The student's result, if there is one, and the right one. `show` gets each with the other.
fn side_by_side<T: FromValue, Drawn>(
    example: &Example,
    [your_title, right_title]: [&'static str; 2],
    show: impl Fn(&'static str, &T, &T, Tone) -> Drawn,
) -> Option<Vec<Drawn>> {
    let right: T = example.right()?;
    Some(match example.result() {
        Some(yours) => vec![
            show(your_title, &yours, &right, Tone::Bad),
            show(right_title, &right, &yours, Tone::Good),
        ],
        None => vec![show(right_title, &right, &right, Tone::Good)],
    })
}

/// A line for each person. Those that differ from `other` take the tone.
fn friends_panel(title: &str, knows: &Friends, other: &Friends, tone: Tone) -> Panel {
    let sorted = |list: &Vec<String>| {
        let mut list = list.clone();
        list.sort();
        list
    };
    let line = |(person, list): (&String, &Vec<String>)| {
        let text = format!("{person}: {}", list.join(", "));
        let tone = unless_same(Some(sorted(list)), other.get(person).map(sorted), tone);
        (text.escape_debug().to_string(), tone)
    };
    list_panel(title, knows.iter().map(line).collect())
}

fn unless_same<T: PartialEq>(one: T, other: T, tone: Tone) -> Tone {
    if one == other { Tone::Plain } else { tone }
}
