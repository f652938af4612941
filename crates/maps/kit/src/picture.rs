//! Pictures of a map with an answer on it. Each reads without colour; colour points at the fault.

use crate::table::Table;
use checker::{Panel, Tone};
use maze::{CameFrom, Cell, Costs, Grid};
use scenes::{Ends, Scene, is_floor, is_move};
use std::collections::{BTreeMap, HashMap};
use std::fmt::Debug;

const MAX_COLUMNS: usize = 20;
const MAX_ROWS: usize = 24;
const MAX_LINES: usize = 14;

type Mark = Option<(String, Tone)>;

/// The map with `mark(cell)` drawn over it. An open cell with no mark is a dot.
pub fn panel(title: &str, grid: &Grid, mark: &dyn Fn(Cell) -> Mark) -> Panel {
    let bare = |cell| if is_floor(grid, cell) { "." } else { "#" };
    let draw = |cell| mark(cell).unwrap_or_else(|| (bare(cell).to_owned(), Tone::Dim));
    // A mark may search a long route, so only the cells that are shown get one.
    let line = |row: usize| {
        let draw_at = |col: usize| draw((row as i32, col as i32));
        ends(grid.cols() as usize, MAX_COLUMNS, draw_at, gap())
    };
    let rows = ends(grid.rows() as usize, MAX_ROWS, line, vec![gap()]);
    aligned(title, rows)
}

fn gap() -> (String, Tone) {
    ("…".to_owned(), Tone::Dim)
}

/// Each of `count` items or, if those are more than `most`, a few from each end around `gap`.
fn ends<T>(count: usize, most: usize, item: impl Fn(usize) -> T, gap: T) -> Vec<T> {
    if count <= most {
        return (0..count).map(item).collect();
    }
    let (first, last) = (0..most / 4, count - most / 4..count);
    let shown = first.map(&item).chain([gap]).chain(last.map(&item));
    shown.collect()
}

/// Texts in columns of one width. A long row or column keeps only its ends, to fit a window.
pub fn aligned(title: &str, all: Vec<Vec<(String, Tone)>>) -> Panel {
    let line = |row: usize| {
        ends(
            all[row].len(),
            MAX_COLUMNS,
            |col| all[row][col].clone(),
            gap(),
        )
    };
    let mut rows = ends(all.len(), MAX_ROWS, line, vec![gap()]);
    let widths = rows.iter().flatten().map(|(text, _)| text.chars().count());
    let width = widths.max().unwrap_or(0);
    for (text, _) in rows.iter_mut().flatten() {
        *text = format!("{text:>width$} ");
    }
    let title = title.to_owned();
    Panel { title, rows }
}

/// Lines of text. A long list loses its end, and so does a long line.
pub fn list_panel(title: &str, mut lines: Vec<(String, Tone)>) -> Panel {
    if lines.len() > MAX_LINES {
        let more = lines.len() - (MAX_LINES - 1);
        lines.truncate(MAX_LINES - 1);
        lines.push((format!("and {more} more"), Tone::Dim));
    }
    if lines.is_empty() {
        lines.push(("(none)".to_owned(), Tone::Dim));
    }
    let row = |(text, tone)| vec![(format!("{text:.36}"), tone)];
    Panel {
        title: title.to_owned(),
        rows: lines.into_iter().map(row).collect(),
    }
}

/// The map's own tiles. A lone named cell is in brackets.
pub fn map_panel(scene: &Scene) -> Panel {
    panel("map", &scene.grid, &|cell| {
        let tile = scene.grid[cell];
        let is_named = scene.cells.contains(&cell);
        let text = match scene.ends {
            Ends::Cell if is_named => format!("[{tile}]"),
            Ends::Cell => format!("{tile} "),
            _ => tile.to_string(),
        };
        Some((text, if is_named { Tone::Focus } else { Tone::Plain }))
    })
}

/// A map's entries in reading order, after its name.
pub fn listed<V: Debug>(name: &str, map: &HashMap<Cell, V>) -> String {
    let entries: BTreeMap<_, _> = map.iter().collect();
    format!("{name} {entries:?}")
}

/// An `o` on each of the cells.
pub fn cells_panel(title: &str, grid: &Grid, cells: &[Cell], tone: Tone) -> Panel {
    let listed = Table::positions(grid, cells);
    let mark = |cell| listed.has(cell).then(|| ("o".to_owned(), tone));
    panel(title, grid, &mark)
}

/// The cells of a route, numbered from 1. A cell that is walked twice shows both numbers.
pub fn route_panel(title: &str, grid: &Grid, route: &[Cell], tone: Tone) -> Panel {
    panel(title, grid, &|cell| Some((places(route, cell)?, tone)))
}

/// "your NOUN" and "right NOUN": two lists of cells, numbered from 1.
pub fn order_panels(noun: &str, grid: &Grid, yours: &[Cell], right: &[Cell]) -> [Panel; 2] {
    compare(noun, grid, yours, right, places)
}

/// Where a cell stands in a list, counting from 1: `2`, or `2,4` or `2,4…` if it is repeated.
pub fn places(list: &[Cell], cell: Cell) -> Option<String> {
    let mut found = (1..)
        .zip(list)
        .filter(|(_, listed)| **listed == cell)
        .map(|(place, _)| place);
    let first: usize = found.next()?;
    Some(match (found.next(), found.next()) {
        (None, _) => first.to_string(),
        (Some(second), None) => format!("{first},{second}"),
        (Some(second), _) => format!("{first},{second}…"),
    })
}

/// "your NOUN" and "right NOUN": a number on each cell that has one.
pub fn costs_panels(noun: &str, grid: &Grid, yours: &Costs, right: &Costs) -> [Panel; 2] {
    let number = |costs: &Costs, cell| costs.get(&cell).map(u32::to_string);
    compare(noun, grid, yours, right, number)
}

/// Two `came_from` maps, each cell pointing to the one that it came from.
pub fn parents_panels(grid: &Grid, yours: &CameFrom, right: &CameFrom) -> [Panel; 2] {
    let pointer = |came_from: &CameFrom, cell| Some(arrow(grid, cell, *came_from.get(&cell)?));
    compare("came_from", grid, yours, right, pointer)
}

/// `*` for no parent, `@` for the cell itself, and `?` for a parent that no move leads from.
pub fn arrow(grid: &Grid, cell: Cell, parent: Option<Cell>) -> String {
    const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', '@', '→'], ['↙', '↓', '↘']];
    let side = |from: i32, to: i32| ((to - from).signum() + 1) as usize;
    match parent {
        None => '*',
        Some(parent) if parent != cell && !is_move(grid, parent, cell) => '?',
        Some(parent) => ARROWS[side(cell.0, parent.0)][side(cell.1, parent.1)],
    }
    .to_string()
}

/// Two answers with `label(answer, cell)` on each cell, coloured where the labels differ.
fn compare<T: ?Sized>(
    noun: &str,
    grid: &Grid,
    yours: &T,
    right: &T,
    label: impl Fn(&T, Cell) -> Option<String>,
) -> [Panel; 2] {
    let side = |whose: &str, answer: &T, other: &T, differs: Tone| {
        panel(&format!("{whose} {noun}"), grid, &|cell| {
            let text = label(answer, cell)?;
            let same = label(other, cell).as_ref() == Some(&text);
            Some((text, if same { Tone::Plain } else { differs }))
        })
    };
    [
        side("your", yours, right, Tone::Bad),
        side("right", right, yours, Tone::Good),
    ]
}
