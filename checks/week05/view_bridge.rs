use crate::*;
use harness::{Answer, Request};
use maze::internal::Trace;

pub fn answer(request: &mut Request) -> Option<Answer> {
    Some(match request.function() {
        "trace_search" => {
            let (grid, start, goal): (Grid, Cell, Cell) = request.arg();
            let (came_from, order) = search(&grid, start, goal, mode(request));
            let path = rebuild_path(&came_from, goal);
            let found = (came_from, Costs::new(), order);
            let trace = Trace::of(&found, path, |cell| neighbors(&grid, cell), |_| 1);
            Answer::new(&trace)
        }
        "neighbors" => Answer::new(&neighbors(&request.arg(), request.arg())),
        "take_next" => {
            let mut waiting: Vec<i32> = request.arg();
            Answer::new(&(take_next(&mut waiting, mode(request)), waiting))
        }
        _ => return None,
    })
}

/// The next argument, which is the `Mode` of views/mod.rs.
fn mode(request: &mut Request) -> Mode {
    let is_bfs = request.arg();
    if is_bfs { Mode::Bfs } else { Mode::Dfs }
}
