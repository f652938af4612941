use crate::*;
use harness::{Answer, Request, Trace};

pub fn answer(request: &mut Request) -> Option<Answer> {
    Some(match request.function() {
        "trace_recursion" => {
            let (grid, start, goal): (Grid, Cell, Cell) = request.arg();
            let (came_from, order) = dfs_recursive(&grid, start, goal);
            trace(&grid, goal, (came_from, Costs::new(), order))
        }
        "trace_rings" => {
            let (grid, start, goal): (Grid, Cell, Cell) = request.arg();
            let came_from = came_from_map(&grid, start);
            let found = (
                came_from,
                distances(&grid, start),
                search_order(&grid, start),
            );
            trace(&grid, goal, found)
        }
        "nearest_of" => Answer::new(&nearest_of(&request.arg(), request.arg())),
        "rooms_of" => Answer::new(&rooms_of(&request.arg(), request.arg())),
        _ => return None,
    })
}

fn trace(grid: &Grid, goal: Cell, found: (CameFrom, Costs, Vec<Cell>)) -> Answer {
    let path = rebuild_path(&found.0, goal);
    Answer::new(&Trace::of(
        &found,
        path,
        |cell| neighbors(grid, cell),
        |_| 1,
    ))
}

/// Each cell's distance, and which of the starts is that far from it.
fn nearest_of(grid: &Grid, starts: Vec<Cell>) -> Vec<(Cell, u32, Option<usize>)> {
    let each = Vec::from_iter(starts.iter().map(|&start| distances(grid, start)));
    let which = |cell, steps| each.iter().position(|from| from.get(&cell) == Some(&steps));
    let all = nearest(grid, &starts).into_iter();
    all.map(|(cell, steps)| (cell, steps, which(cell, steps)))
        .collect()
}

/// The room of each of these cells, numbered in the order that they are met.
fn rooms_of(grid: &Grid, cells: Vec<Cell>) -> Vec<u32> {
    let (mut room_of, mut rooms) = (Costs::new(), 0);
    for &cell in &cells {
        if !room_of.contains_key(&cell) {
            let room = search_order(grid, cell).into_iter().chain([cell]);
            room_of.extend(room.map(|it| (it, rooms)));
            rooms += 1;
        }
    }
    cells.iter().map(|cell| room_of[cell]).collect()
}
