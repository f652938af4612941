use crate::*;
use harness::{Answer, Request};

pub fn answer(request: &mut Request) -> Option<Answer> {
    Some(match request.function() {
        "take_smallest" => {
            let mut items = request.arg();
            let taken = take_smallest(&mut items);
            Answer::new(&(taken, items))
        }
        "route_cost" => Answer::new(&route_cost(&list(request), &list(request))),
        "build_one_way" => Answer::new(&build_one_way(&list(request))),
        "affordable" => Answer::new(&affordable(&request.arg(), request.arg())),
        "trip_cost" => Answer::new(&trip_cost(&request.arg(), &list(request))),
        "step_cost" => Answer::new(&step_cost(&request.arg(), request.arg())),
        "neighbors" => Answer::new(&neighbors(&request.arg(), request.arg())),
        "take_cheapest" => {
            let mut frontier: Vec<Entry<Name>> = request.arg();
            let taken = take_cheapest(&mut frontier);
            Answer::new(&(taken, frontier))
        }
        "search" => {
            let (grid, start, goal) = (request.arg(), request.arg(), request.arg());
            let cheapest = request.arg();
            let mode = if cheapest {
                Mode::Cheapest
            } else {
                Mode::Steps
            };
            Answer::new(&search(&grid, start, goal, mode))
        }
        "rebuild_path" => Answer::new(&rebuild_path(&request.arg(), request.arg())),
        "path_cost" => Answer::new(&path_cost(&request.arg(), &list(request))),
        "cost_map" => Answer::new(&cost_map(&request.arg(), &list(request))),
        "within_budget" => Answer::new(&within_budget(&request.arg(), request.arg())),
        "route_via" => {
            let (grid, start) = (request.arg(), request.arg());
            Answer::new(&route_via(&grid, start, request.arg(), request.arg()))
        }
        "search_with_heap" => {
            let (grid, start, goal) = (request.arg(), request.arg(), request.arg());
            Answer::new(&search_with_heap(&grid, start, goal))
        }
        "receipt" => Answer::new(&receipt(&request.arg(), &list(request))),
        _ => return None,
    })
}

fn list<T: harness::Wire>(request: &mut Request) -> Vec<T> {
    request.arg()
}
