use crate::*;
use harness::{Answer, Request};

pub fn answer(request: &mut Request) -> Option<Answer> {
    Some(match request.function() {
        // Each number is pushed, and each `None` is a pop. Reports (popped, peek, is_empty) after each.
        "stack" => {
            let mut stack = Stack::new();
            let mut states = vec![(None, stack.peek(), stack.is_empty())];
            for action in request.arg::<Vec<Option<i32>>>() {
                let mut popped = None;
                match action {
                    Some(item) => stack.push(item),
                    None => popped = stack.pop(),
                }
                states.push((popped, stack.peek(), stack.is_empty()));
            }
            Answer::new(&states)
        }
        "items_moved" => Answer::new(&items_moved(request.arg())),
        "is_legal_pos" => Answer::new(&is_legal_pos(&request.arg(), request.arg())),
        "dfs" => Answer::new(&dfs(&request.arg(), request.arg(), request.arg())),
        "dfs_recursive" => {
            Answer::new(&dfs_recursive(&request.arg(), request.arg(), request.arg()))
        }
        "search_order" => Answer::new(&search_order(&request.arg(), request.arg())),
        "distances" => Answer::new(&distances(&request.arg(), request.arg())),
        "came_from_map" => Answer::new(&came_from_map(&request.arg(), request.arg())),
        "nearest" => Answer::new(&nearest(&request.arg(), &request.arg::<Vec<Cell>>())),
        "count_rooms" => Answer::new(&count_rooms(&request.arg())),
        "count_reachable" => Answer::new(&count_reachable(&request.arg(), request.arg())),
        "directions" => Answer::new(&directions(&request.arg::<Vec<Cell>>())),
        "count_routes" => Answer::new(&count_routes(&request.arg(), request.arg(), request.arg())),
        _ => return None,
    })
}
