use crate::*;
use harness::{Answer, Request};

pub fn answer(request: &mut Request) -> Option<Answer> {
    (request.function() == "wet_at").then(|| Answer::new(&wet_at(&request.arg(), request.arg())))
}

/// Each cell's minute, by `steps_from`: cells are friends with their neighbours, and a tap is
/// friends with every sprinkler.
fn wet_at(grid: &Grid, sprinklers: Vec<Cell>) -> Vec<(Cell, u32)> {
    let cols = grid.cols();
    let name = |(row, col): Cell| (row * cols + col).to_string();
    let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| name(cell)));
    let cells = (0..grid.rows() * cols).map(|number| (number / cols, number % cols));
    let floor = cells.filter(|&cell| grid[cell] != '#');
    let mut knows = Friends::from_iter(floor.map(|it| (name(it), names(&neighbors(grid, it)))));
    for sprinkler in names(&sprinklers) {
        knows.entry(sprinkler).or_default().push("tap".to_string());
    }
    knows.insert("tap".to_string(), names(&sprinklers));
    let minute = |(name, steps): (String, u32)| {
        let number: i32 = name.parse().ok()?;
        Some(((number / cols, number % cols), steps.saturating_sub(1)))
    };
    Vec::from_iter(steps_from(&knows, "tap").into_iter().filter_map(minute))
}
