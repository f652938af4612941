//! One step of a trace, drawn on the map: a panel for each variable that holds cells.

use crate::cell_pictures::floor_of;
use crate::layer::{arrow, places};
use crate::panels::aligned;
use crate::part::Part;
use checker::{Panel, Tone, Value, Watched};
use maze::{Cell, Grid};
use scenes::{is_floor, on_map};
use std::collections::BTreeMap;
use std::ops::Range;

/// Of a larger map, the part around the newest cell is drawn.
const MAX_ROWS: i32 = 7;
const MAX_COLS: i32 = 9;
/// Cells without a map are drawn on an open floor, unless they are further out than this.
const MAX_FLOOR: i32 = 100;

type Marks = BTreeMap<Cell, String>;

pub fn draw(own: &[Watched], of_callers: &[Watched]) -> Vec<Panel> {
    let mut values = own.iter().chain(of_callers).map(|variable| &variable.value);
    let map = values.find_map(|value| value.descendants().into_iter().find_map(Value::to::<Grid>));
    let Some(grid) = map.or_else(|| floor_under(own)) else {
        return Vec::new();
    };
    let mut tuples = own
        .iter()
        .filter(|variable| matches!(variable.value, Value::Tuple(_)))
        .rev();
    let named = tuples.find_map(|variable| Some((&*variable.name, one_cell(&variable.value)?)));
    let centre = named.map_or((0, 0), |(_, cell)| cell);
    let Part { rows, cols } = Part::around(&grid, centre, (MAX_ROWS, MAX_COLS));
    let window = Window {
        grid: &grid,
        rows,
        cols,
    };
    let mut panels = vec![window.map(named)];
    for variable in own {
        match &variable.value {
            // Such as the `(came_from, order)` or the `Some(path)` that a search returns.
            Value::Tuple(parts) | Value::Named(_, parts) => {
                panels.extend(
                    parts
                        .iter()
                        .filter_map(|part| window.collection(&variable.name, part, None)),
                );
            }
            value => {
                panels.extend(window.collection(&variable.name, value, variable.before.as_ref()))
            }
        }
    }
    panels
}

struct Window<'a> {
    grid: &'a Grid,
    rows: Range<i32>,
    cols: Range<i32>,
}

impl Window<'_> {
    /// The tiles with their row and column numbers, and one variable's cell in brackets.
    fn map(&self, named: Option<(&str, Cell)>) -> Panel {
        let named = named.filter(|&(_, cell)| on_map(self.grid, cell));
        let width = (self.rows.end - 1).to_string().len();
        let digits: String = self
            .cols
            .clone()
            .map(|col| format!(" {}", col % 10))
            .collect();
        let mut rows = vec![vec![(" ".repeat(width) + &digits, Tone::Dim)]];
        for row in self.rows.clone() {
            let mut line = vec![(format!("{row:width$}"), Tone::Dim)];
            let is_named = |col| named.is_some_and(|(_, cell)| cell == (row, col));
            for col in self.cols.start..=self.cols.end {
                let bracket = match (is_named(col - 1), is_named(col)) {
                    (true, _) => "]",
                    (_, true) => "[",
                    _ => " ",
                };
                line.push((bracket.to_string(), Tone::Focus));
                if self.cols.contains(&col) {
                    let tone = if is_named(col) {
                        Tone::Focus
                    } else {
                        Tone::Plain
                    };
                    line.push((self.grid[(row, col)].to_string(), tone));
                }
            }
            rows.push(line);
        }
        let title = named.map_or("map".to_string(), |(name, _)| format!("[{name}]"));
        Panel { title, rows }
    }

    /// `None` unless it holds cells, or did a line ago.
    fn collection(&self, name: &str, value: &Value, before: Option<&Value>) -> Option<Panel> {
        let now = marks(self.grid, value)?;
        let before = before
            .and_then(|before| marks(self.grid, before))
            .unwrap_or_default();
        let mark = |cell| {
            let mark = now.get(&cell)?;
            // Taking the first of a list renumbers all the others.
            let is_old = (before.get(&cell))
                .is_some_and(|old| matches!(value, Value::List(_)) || old == mark);
            Some((mark.clone(), if is_old { Tone::Plain } else { Tone::Focus }))
        };
        (!now.is_empty() || !before.is_empty()).then(|| self.panel(name, &mark))
    }

    fn panel(&self, title: &str, mark: &dyn Fn(Cell) -> Option<(String, Tone)>) -> Panel {
        let bare = |cell| if is_floor(self.grid, cell) { "." } else { "#" };
        let draw = |cell| mark(cell).unwrap_or_else(|| (bare(cell).to_string(), Tone::Dim));
        let line = |row| self.cols.clone().map(|col| draw((row, col))).collect();
        // The empty row stands beside the map's column numbers.
        let rows = [Vec::new()].into_iter().chain(self.rows.clone().map(line));
        aligned(title, rows.collect())
    }
}

/// The cell that a value is, or that an entry such as `(cost, cell, parent)` is about.
fn one_cell(value: &Value) -> Option<Cell> {
    let is_entry = matches!(
        value,
        Value::Tuple(_) | Value::Named(..) | Value::Struct(..)
    );
    let inner = || {
        value
            .parts()
            .into_iter()
            .filter(|_| is_entry)
            .find_map(one_cell)
    };
    value.to::<Cell>().or_else(inner)
}

/// What to write on each cell of a collection. `None` for any other value.
fn marks(grid: &Grid, value: &Value) -> Option<Marks> {
    let cells = |items: &[Value]| items.iter().map(one_cell).collect::<Option<Vec<_>>>();
    Some(match value {
        Value::List(items) => places(&cells(items)?),
        Value::Set(items) => cells(items)?
            .into_iter()
            .map(|cell| (cell, "o".into()))
            .collect(),
        Value::Map(entries) => {
            let mark = |(key, value): &(Value, Value)| {
                let cell = one_cell(key)?;
                let text = match (value, one_cell(value)) {
                    (Value::Int(number), _) => number.to_string(),
                    (_, Some(parent)) if on_map(grid, cell) && on_map(grid, parent) => {
                        arrow(grid, cell, Some(parent))
                    }
                    _ if value.name() == Some("None") => arrow(grid, cell, None),
                    _ => "o".to_string(),
                };
                Some((cell, text))
            };
            entries.iter().map(mark).collect::<Option<_>>()?
        }
        _ => return None,
    })
}

/// For code that is given a `came_from`, and no map.
fn floor_under(variables: &[Watched]) -> Option<Grid> {
    let came_from = variables.iter().find_map(|variable| {
        let came_from = variable.value.to::<maze::CameFrom>()?;
        (!came_from.is_empty()).then_some(came_from)
    })?;
    let is_near = |cell: &Cell| {
        [cell.0, cell.1]
            .iter()
            .all(|at| (0..MAX_FLOOR).contains(at))
    };
    if !came_from
        .keys()
        .chain(came_from.values().flatten())
        .all(is_near)
    {
        return None;
    }
    Some(floor_of(&came_from, (0, 0)))
}
