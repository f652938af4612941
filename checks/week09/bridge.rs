use crate::*;
use harness::{Answer, Request};

pub fn answer(request: &mut Request) -> Option<Answer> {
    Some(match request.function() {
        "knight_moves" => Answer::new(&knight_moves(request.arg(), request.arg())),
        "one_letter_apart" => Answer::new(&one_letter_apart(request.arg(), request.arg())),
        "build_graph" => Answer::new(&build_graph(&request.arg::<Vec<_>>())),
        "steps_from" => Answer::new(&steps_from(&request.arg(), request.arg())),
        "minutes_to_water" => {
            Answer::new(&minutes_to_water(&request.arg(), &request.arg::<Vec<_>>()))
        }
        "knight_route" => Answer::new(&knight_route(request.arg(), request.arg(), request.arg())),
        "find_way" => Answer::new(&find_way(&request.arg(), request.arg(), request.arg())),
        "word_ladder" => {
            let words: Vec<&str> = request.arg();
            Answer::new(&word_ladder(&words, request.arg(), request.arg()))
        }
        "measure" => Answer::new(&measure(request.arg(), request.arg())),
        "cheapest_trip" => {
            let roads: Vec<(&str, &str, u32)> = request.arg();
            Answer::new(&cheapest_trip(&roads, request.arg(), request.arg()))
        }
        "count_routes" => Answer::new(&count_routes(request.arg(), request.arg(), request.arg())),
        _ => return None,
    })
}
