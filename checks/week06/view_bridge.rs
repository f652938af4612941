use crate::*;
use harness::{Answer, Request};
use maze::internal::Trace;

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
        "dfs" => Answer::new(&dfs(&request.arg(), request.arg(), request.arg())),
        "count_rooms" => Answer::new(&count_rooms(&request.arg())),
        "count_reachable" => Answer::new(&count_reachable(&request.arg(), request.arg())),
        "directions" => Answer::new(&directions(&request.arg::<Vec<Cell>>())),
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
    let each: Vec<_> = starts.iter().map(|&start| distances(grid, start)).collect();
    let which = |cell, steps| each.iter().position(|from| from.get(&cell) == Some(&steps));
    let all = nearest(grid, &starts).into_iter();
    all.map(|(cell, steps)| (cell, steps, which(cell, steps)))
        .collect()
}

/// For each of these cells, the index of the first of them from which `search_order` reaches it.
fn rooms_of(grid: &Grid, cells: Vec<Cell>) -> Vec<u32> {
    let mut first = Costs::new();
    let label = |(index, cell): (u32, Cell)| match first.get(&cell) {
        Some(&earlier) => earlier,
        None => {
            first.extend(search_order(grid, cell).into_iter().map(|it| (it, index)));
            index
        }
    };
    (0..).zip(cells).map(label).collect()
}
