//! Short Rust for a call on a large map, which a student can still paste.

use harness::{Input, Inputs};
use maze::{Cell, Grid};

use super::{Ends, Scene};

/// A map whose own Rust is no longer than this takes two lines, and is left as it is.
const SHORT_MAP: usize = 130;
/// A shorter run of one tile, or of one row, is written out.
const LONG_RUN_OF_TILES: usize = 24;
const LONG_RUN_OF_ROWS: usize = 4;

/// Adds the call of `function` with the scene's map and cells.
pub fn add_scene<'a>(inputs: &'a mut Inputs, function: &str, scene: &Scene) -> &'a mut Input {
    let (grid, start, goal) = (&scene.grid, scene.start(), scene.goal());
    let (input, cells) = match scene.ends {
        Ends::Nothing => (inputs.add(grid), String::new()),
        Ends::Cell | Ends::Start => (inputs.add((grid, start)), format!(", {start:?}")),
        Ends::StartGoal => (
            inputs.add((grid, start, goal)),
            format!(", {start:?}, {goal:?}"),
        ),
        Ends::StartViaGoal => {
            let via = scene.cells[1];
            (
                inputs.add((grid, start, via, goal)),
                format!(", {start:?}, {via:?}, {goal:?}"),
            )
        }
        Ends::Starts => (
            inputs.add((grid, &scene.cells)),
            format!(", &{}", list_of(&scene.cells)),
        ),
    };
    write_on_map(input, grid, &format!("{function}(&grid{cells})"))
}

/// Shows `call` after a line that makes `grid`, if that is a large map with runs to count.
pub fn write_on_map<'a>(input: &'a mut Input, grid: &Grid, call: &str) -> &'a mut Input {
    let (in_full, brief) = (format!("{grid:?}"), briefly(grid));
    if in_full.len() > SHORT_MAP && brief.len() < in_full.len() {
        input.written_as(&format!("let grid = {brief};\n{call}"));
    }
    input
}

fn list_of(cells: &[Cell]) -> String {
    let count = cells.len() as i32;
    if cells.len() >= LONG_RUN_OF_TILES && (0..count).map(|col| (0, col)).eq(cells.iter().copied())
    {
        return format!("Vec::from_iter((0..{count}).map(|col| (0, col)))");
    }
    format!("{cells:?}")
}

fn briefly(grid: &Grid) -> String {
    let text = grid.to_string();
    let rows: Vec<&str> = text.lines().collect();
    let plain = format!("{:?}", Grid::from_rows(&rows));
    let moves_and_prices = format!("{grid:?}").split_off(plain.len());
    format!("Grid::from_rows(&{}){moves_and_prices}", all_rows(&rows))
}

fn all_rows(rows: &[&str]) -> String {
    let listed = |rows: &[&str]| Vec::from_iter(rows.iter().map(|row| one_row(row))).join(", ");
    if rows.len() >= 2 * LONG_RUN_OF_ROWS
        && rows[0] != rows[1]
        && rows[2..] == rows[..rows.len() - 2]
    {
        let (pair, pairs) = (listed(&rows[..2]), rows.len().div_ceil(2));
        return format!("[{pair}].repeat({pairs})[..{}]", rows.len());
    }
    if rows.len() > 1 && rows.iter().all(|row| *row == rows[0]) {
        return format!("[{}; {}]", one_row(rows[0]), rows.len());
    }
    let mut lists = Vec::new();
    for (run, is_repeat) in runs(rows, LONG_RUN_OF_ROWS) {
        lists.push(match is_repeat {
            true => format!("[{}; {}]", one_row(run[0]), run.len()),
            false => format!("[{}]", listed(run)),
        });
    }
    match &lists[..] {
        [only] => only.clone(),
        _ => format!("[vec!{}].concat()", lists.join(", vec!")),
    }
}

/// A `&str`, such as `(".".repeat(259) + "G").as_str()`.
fn one_row(row: &str) -> String {
    let tiles: Vec<char> = row.chars().collect();
    let text = |tiles: &[char]| format!("{:?}", String::from_iter(tiles));
    if tiles.len() > 2 * LONG_RUN_OF_TILES
        && tiles[0] != tiles[1]
        && tiles[..2].repeat(tiles.len() / 2) == tiles
    {
        return format!("{}.repeat({}).as_str()", text(&tiles[..2]), tiles.len() / 2);
    }
    let repeated = |run: &[char]| format!("{}.repeat({})", text(&run[..1]), run.len());
    match &runs(&tiles, LONG_RUN_OF_TILES)[..] {
        [] | [(_, false)] => text(&tiles),
        [(run, true)] => format!("{}.as_str()", repeated(run)),
        [(first, is_repeat), others @ ..] => {
            let mut sum = match is_repeat {
                true => repeated(first),
                false => format!("String::from({})", text(first)),
            };
            for (run, is_repeat) in others {
                sum += &match is_repeat {
                    true => format!(" + &{}", repeated(run)),
                    false => format!(" + {}", text(run)),
                };
            }
            format!("({sum}).as_str()")
        }
    }
}

/// Cuts out each run of at least `long` equal items. Each piece comes with whether it is one.
fn runs<T: PartialEq>(items: &[T], long: usize) -> Vec<(&[T], bool)> {
    let mut pieces = Vec::new();
    let (mut start, mut at) = (0, 0);
    for run in items.chunk_by(|one, next| one == next) {
        if run.len() >= long {
            pieces.extend([(&items[start..at], false), (run, true)]);
            start = at + run.len();
        }
        at += run.len();
    }
    pieces.push((&items[start..], false));
    pieces.retain(|(piece, _)| !piece.is_empty());
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::wide_bend;
    use crate::{drawn, open_floor};

    #[test]
    fn runs_of_tiles_and_of_rows_are_counted() {
        for (grid, rows) in [
            (drawn("S./.G"), r#"["S.", ".G"]"#),
            (open_floor(1, 270), r#"[".".repeat(270).as_str()]"#),
            (open_floor(2, 300), r#"[".".repeat(300).as_str(); 2]"#),
            (open_floor(300, 2), r#"[".."; 300]"#),
            (drawn(&".#".repeat(40)), r#"[".#".repeat(40).as_str()]"#),
            (
                drawn("S/././././G"),
                r#"[vec!["S"], vec!["."; 4], vec!["G"]].concat()"#,
            ),
            (drawn("./#/./#/./#/./#/."), r##"[".", "#"].repeat(5)[..9]"##),
            (
                wide_bend().grid,
                r##"[(".".repeat(259) + "G").as_str(), (String::from("S") + &"#".repeat(259)).as_str()]"##,
            ),
        ] {
            assert_eq!(briefly(&grid), format!("Grid::from_rows(&{rows})"));
        }
    }

    #[test]
    fn moves_and_prices_are_kept() {
        let grid = drawn("S~").with_directions(&[(0, 1)]).with_price('~', 2);
        assert_eq!(briefly(&grid), format!("{grid:?}"));
    }
}
