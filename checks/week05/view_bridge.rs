use crate::*;
use harness::{Answer, Request, Trace};

pub fn answer(request: &mut Request) -> Option<Answer> {
    if request.function() != "trace_search" {
        return None;
    }
    let (grid, start, goal): (Grid, Cell, Cell) = request.arg();
    let mode = if request.arg() { Mode::Bfs } else { Mode::Dfs };
    let (came_from, order) = search(&grid, start, goal, mode);
    let path = rebuild_path(&came_from, goal);
    let found = (came_from, Costs::new(), order);
    let trace = Trace::of(&found, path, |cell| neighbors(&grid, cell), |_| 1);
    Some(Answer::new(&trace))
}
