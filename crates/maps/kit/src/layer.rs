//! What is drawn over a map in one panel. Each reads without colour; colour points at the fault.

use checker::Tone;
use maze::{CameFrom, Cell, Costs, Grid};
use scenes::{Ends, Scene, cells, is_move, on_map};
use std::collections::{BTreeMap, HashMap};

/// A text for some cells of a map. [`draw`](crate::draw) makes a panel of it.
pub struct Layer {
    pub(crate) title: String,
    pub(crate) marks: BTreeMap<Cell, (String, Tone)>,
    /// The cell to keep in sight if the map is too large to draw whole.
    pub(crate) focus: Option<Cell>,
}

impl Layer {
    pub fn new(title: &str) -> Layer {
        Layer {
            title: title.to_owned(),
            marks: BTreeMap::new(),
            focus: None,
        }
    }

    /// Writes each text on its cell, over anything that was there.
    pub fn with<Text: ToString>(
        mut self,
        texts: impl IntoIterator<Item = (Cell, Text)>,
        tone: Tone,
    ) -> Layer {
        for (cell, text) in texts {
            self.marks.insert(cell, (text.to_string(), tone));
        }
        self
    }

    /// Asks for the part of a large map that holds this cell.
    pub fn around(self, focus: Option<Cell>) -> Layer {
        Layer { focus, ..self }
    }

    /// The map's own tiles. A lone named cell is in brackets.
    pub fn map(scene: &Scene) -> Layer {
        let text = |cell: Cell, is_named: bool| {
            let tile = scene.grid[cell];
            match scene.ends {
                Ends::Cell if is_named => (cell, format!("[{tile}]")),
                Ends::Cell => (cell, format!("{tile} ")),
                _ => (cell, tile.to_string()),
            }
        };
        let (named, others): (Vec<Cell>, Vec<Cell>) =
            (cells(&scene.grid).into_iter()).partition(|cell| scene.cells.contains(cell));
        Layer::new("map")
            .with(others.iter().map(|&cell| text(cell, false)), Tone::Plain)
            .with(named.iter().map(|&cell| text(cell, true)), Tone::Focus)
            .around(scene.cells.first().copied())
    }

    /// An `o` on each of the cells.
    pub fn cells(title: &str, cells: &[Cell], tone: Tone) -> Layer {
        Layer::new(title).with(cells.iter().map(|&cell| (cell, 'o')), tone)
    }

    /// The cells of a route, numbered from 1. A cell that is walked twice shows both numbers.
    pub fn route(title: &str, route: &[Cell], tone: Tone) -> Layer {
        Layer::new(title).with(places(route), tone)
    }

    /// "your NOUN" and "right NOUN": two lists of cells, numbered from 1.
    pub fn orders(noun: &str, yours: &[Cell], right: &[Cell]) -> [Layer; 2] {
        compared(noun, places(yours), places(right), parting(yours, right))
    }

    /// "your NOUN" and "right NOUN": a number on each cell that has one.
    pub fn costs(noun: &str, yours: &Costs, right: &Costs) -> [Layer; 2] {
        let numbers = |costs: &Costs| {
            let entries = costs.iter();
            entries
                .map(|(&cell, cost)| (cell, cost.to_string()))
                .collect()
        };
        let focus = first_wrong_key(yours, right);
        compared(noun, numbers(yours), numbers(right), focus)
    }

    /// Two `came_from` maps, each cell pointing to the one that it came from.
    pub fn parents(grid: &Grid, yours: &CameFrom, right: &CameFrom) -> [Layer; 2] {
        let focus = first_wrong_key(yours, right);
        compared("came_from", arrows(grid, yours), arrows(grid, right), focus)
    }
}

type Texts = BTreeMap<Cell, String>;

/// Two answers, coloured where their texts differ.
fn compared(noun: &str, yours: Texts, right: Texts, focus: Option<Cell>) -> [Layer; 2] {
    let side = |whose: &str, own: &Texts, other: &Texts, differs: Tone| {
        let (same, different): (Vec<_>, Vec<_>) = (own.iter())
            .map(|(&cell, text)| (cell, text))
            .partition(|(cell, text)| other.get(cell) == Some(text));
        Layer::new(&format!("{whose} {noun}"))
            .with(same, Tone::Plain)
            .with(different, differs)
            .around(focus)
    };
    [
        side("your", &yours, &right, Tone::Bad),
        side("right", &right, &yours, Tone::Good),
    ]
}

/// The right cell at the first place where two lists differ, or yours if the right list has ended.
pub fn parting(yours: &[Cell], right: &[Cell]) -> Option<Cell> {
    let pairs = yours.iter().zip(right);
    let shared = pairs.take_while(|(your, right)| your == right).count();
    right.get(shared).or(yours.get(shared)).copied()
}

/// The key that a report names: a missing one, or else a stray one, or else one with a wrong value.
fn first_wrong_key<V: PartialEq>(
    yours: &HashMap<Cell, V>,
    right: &HashMap<Cell, V>,
) -> Option<Cell> {
    let missing = right.keys().filter(|cell| !yours.contains_key(cell));
    let stray = yours.keys().filter(|cell| !right.contains_key(cell));
    let wrong = (right.keys()).filter(|cell| yours.get(cell) != right.get(cell));
    missing.min().or(stray.min()).or(wrong.min()).copied()
}

/// Where each cell stands in a list, counting from 1: `2`, or `2,4` or `2,4…` if it is repeated.
pub fn places(list: &[Cell]) -> Texts {
    let mut texts = Texts::new();
    for (place, &cell) in (1..).zip(list) {
        let text = texts.entry(cell).or_default();
        if text.is_empty() {
            *text = format!("{place}");
        } else if !text.contains(',') {
            *text += &format!(",{place}");
        } else if !text.ends_with('…') {
            text.push('…');
        }
    }
    texts
}

pub fn arrows(grid: &Grid, came_from: &CameFrom) -> Texts {
    let entries = came_from.iter();
    entries
        .filter(|(cell, _)| on_map(grid, **cell))
        .map(|(&cell, &parent)| (cell, arrow(grid, cell, parent)))
        .collect()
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
