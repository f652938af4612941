//! Moving AI scenario files: searches on one map, each with the length of its best route.

use std::path::Path;

use maze::{Cell, Grid};

use crate::error::quoted;
use crate::text::{self, Line};
use crate::{Error, file};

const MAX_LINES: usize = 100_000;

/// One search, between two open cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    /// Its line in the file.
    pub line: usize,
    pub start: Cell,
    pub goal: Cell,
    /// The published length. `None` is no route, which a file writes as 0 between two cells.
    pub length: Option<f64>,
}

/// Reads a `.scen` file, and makes sure that all of it fits `grid`.
pub fn load_scenarios(path: &Path, grid: &Grid) -> Result<Vec<Scenario>, Error> {
    file::read(path)
        .and_then(|bytes| parse(&file::decode(&bytes)?, grid))
        .map_err(|error| error.in_file(path))
}

fn parse(text: &str, grid: &Grid) -> Result<Vec<Scenario>, Error> {
    let too_long = || {
        Error::new(format!(
            "the file has more than {MAX_LINES} lines; split it"
        ))
    };
    let mut lines = text::lines(text, MAX_LINES).ok_or_else(too_long)?;
    lines.retain(|line| !line.is_blank());
    let Some((first, rest)) = lines.split_first() else {
        return Err(Error::at(1, "the file is empty; it holds no scenario"));
    };
    let words: Vec<&str> = first.text.split_whitespace().take(3).collect();
    let (rows, has_size) = match words[..] {
        ["version", "1" | "1.0"] => (rest, true),
        ["version", "0" | "0.0"] => (rest, false),
        [bucket, _, _] if is_whole(bucket) => (&lines[..], gives_size(first)),
        _ => {
            let cause = format!(
                "a scenario file opens with \"version 1\" or with a scenario, not {}",
                quoted(first.text)
            );
            return Err(Error::at(first.number, cause));
        }
    };
    if rows.is_empty() {
        return Err(Error::at(first.number, "no scenario follows the version"));
    }
    rows.iter()
        .map(|line| scenario(line, has_size, grid))
        .collect()
}

/// Whether a file with this first line holds scenarios, and so no map.
pub(crate) fn opens_with(line: &Line) -> bool {
    let words: Vec<&str> = line.text.split_whitespace().take(7).collect();
    match words[..] {
        ["version", ..] => true,
        [bucket, name, _, _, _, _, _] => is_whole(bucket) && name.ends_with(".map"),
        _ => false,
    }
}

fn is_whole(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}

/// Whether a number stands before the last five values, where version 0 has the map's name.
fn gives_size(line: &Line) -> bool {
    let mut before = line.text.split_whitespace().rev().skip(5);
    before.next().is_some_and(is_whole) && before.next().is_some()
}

fn scenario(line: &Line, has_size: bool, grid: &Grid) -> Result<Scenario, Error> {
    let fault = |cause: String| Error::at(line.number, cause);
    // Counted from the end, because the map's name may hold spaces.
    let fields: Vec<&str> = line.text.split_whitespace().rev().take(9).collect();
    let (length, goal_y, goal_x, start_y, start_x, size) = match fields[..] {
        [
            length,
            goal_y,
            goal_x,
            start_y,
            start_x,
            height,
            width,
            _,
            _,
        ] if has_size => (
            length,
            goal_y,
            goal_x,
            start_y,
            start_x,
            Some((width, height)),
        ),
        [length, goal_y, goal_x, start_y, start_x, _, _, ..] if !has_size && !gives_size(line) => {
            (length, goal_y, goal_x, start_y, start_x, None)
        }
        _ => {
            let (wanted, size) = if has_size {
                (9, "width, height, ")
            } else {
                (7, "")
            };
            return Err(fault(format!(
                "a scenario has {wanted} values, and this has {}: bucket, map, {size}\
                 start x, start y, goal x, goal y, length",
                line.text.split_whitespace().count()
            )));
        }
    };
    let whole = |text: &str| {
        let cause = |_| fault(format!("{} is not a whole number", quoted(text)));
        text.parse::<i32>().map_err(cause)
    };
    let (width, height) = match size {
        Some((width, height)) => (whole(width)?, whole(height)?),
        None => (grid.cols(), grid.rows()),
    };
    if (width, height) != (grid.cols(), grid.rows()) {
        return Err(fault(format!(
            "this is for a map {width} wide and {height} high, but the map given is {} wide and \
             {} high; name the map that the line names",
            grid.cols(),
            grid.rows()
        )));
    }
    let end = |name: &str, x: &str, y: &str| {
        let (x, y) = (whole(x)?, whole(y)?);
        let why = if !(0..width).contains(&x) || !(0..height).contains(&y) {
            "is off the map"
        } else if grid[(y, x)] == '#' {
            "is a wall; is this the map that the line names?"
        } else {
            return Ok((y, x));
        };
        Err(fault(format!("the {name}, x {x} y {y}, {why}")))
    };
    let start = end("start", start_x, start_y)?;
    let goal = end("goal", goal_x, goal_y)?;
    let length = (length.parse::<f64>().ok())
        .filter(|length| length.is_finite() && *length >= 0.0)
        .ok_or_else(|| fault(format!("{} is not a length", quoted(length))))?;
    Ok(Scenario {
        line: line.number,
        start,
        goal,
        length: (length > 0.0 || start == goal).then_some(length),
    })
}
