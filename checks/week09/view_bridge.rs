use crate::*;
use harness::{Answer, Request};

pub fn answer(request: &mut Request) -> Option<Answer> {
    Some(match request.function() {
        "build_graph" => Answer::new(&build_graph(&request.arg::<Vec<_>>())),
        "steps_from" => Answer::new(&steps_from(&request.arg(), request.arg())),
        "minutes_to_water" => {
            let (grid, sprinklers): (Grid, Vec<Cell>) = request.arg();
            Answer::new(&minutes_to_water(&grid, &sprinklers))
        }
        "wet_at" => Answer::new(&wet_at(&request.arg(), request.arg())),
        "knight_moves" => Answer::new(&knight_moves(request.arg(), request.arg())),
        "knight_route" => Answer::new(&knight_route(request.arg(), request.arg(), request.arg())),
        "word_ladder" => {
            let (words, from, to): (Vec<&str>, _, _) = request.arg();
            Answer::new(&word_ladder(&words, from, to))
        }
        "measure" => Answer::new(&measure(request.arg(), request.arg())),
        "cheapest_trip" => {
            let (roads, from, to): (Vec<_>, _, _) = request.arg();
            Answer::new(&cheapest_trip(&roads, from, to))
        }
        _ => return None,
    })
}

/// Each cell's minute, by `steps_from`: cells are friends with their neighbours, and a tap is
/// friends with every sprinkler.
fn wet_at(grid: &Grid, sprinklers: Vec<Cell>) -> Vec<(Cell, u32)> {
    let cols = grid.cols();
    let name = |(row, col): Cell| (row * cols + col).to_string();
    let names = |cells: &[Cell]| cells.iter().map(|&cell| name(cell)).collect::<Vec<_>>();
    let cells = (0..grid.rows() * cols).map(|number| (number / cols, number % cols));
    let floor = cells.filter(|&cell| grid[cell] != '#');
    let mut knows: Friends = floor
        .map(|it| (name(it), names(&neighbors(grid, it))))
        .collect();
    for sprinkler in names(&sprinklers) {
        knows.entry(sprinkler).or_default().push("tap".to_string());
    }
    knows.insert("tap".to_string(), names(&sprinklers));
    let minute = |(name, steps): (String, u32)| {
        let number: i32 = name.parse().ok()?;
        Some(((number / cols, number % cols), steps.saturating_sub(1)))
    };
    steps_from(&knows, "tap")
        .into_iter()
        .filter_map(minute)
        .collect()
}
