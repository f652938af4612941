use crate::*;
use harness::{Answer, Request};

pub fn answer(request: &mut Request) -> Option<Answer> {
    let mode = |bfs| if bfs { Mode::Bfs } else { Mode::Dfs };
    Some(match request.function() {
        "are_linked" => Answer::new(&are_linked(&request.arg(), request.arg(), request.arg())),
        "reverse" => Answer::new(&reverse(request.arg())),
        "walk_back" => Answer::new(&walk_back(&request.arg(), request.arg())),
        "in_bounds" => Answer::new(&in_bounds(&request.arg(), request.arg())),
        "is_open" => Answer::new(&is_open(&request.arg(), request.arg())),
        "neighbors" => Answer::new(&neighbors(&request.arg(), request.arg())),
        "take_next" => {
            let mut frontier: Vec<i32> = request.arg();
            let taken = take_next(&mut frontier, mode(request.arg()));
            Answer::new(&(taken, frontier))
        }
        "search" => {
            let (grid, start, goal) = (request.arg(), request.arg(), request.arg());
            Answer::new(&search(&grid, start, goal, mode(request.arg())))
        }
        "rebuild_path" => Answer::new(&rebuild_path(&request.arg(), request.arg())),
        "count_distance" => Answer::new(&count_distance(&request.arg(), request.arg())),
        "stop_early" => Answer::new(&stop_early(&request.arg(), request.arg(), request.arg())),
        _ => return None,
    })
}
