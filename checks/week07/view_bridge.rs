use crate::*;
use harness::{Answer, Request};
use maze::internal::Trace;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::hint::black_box;
use std::time::Instant;

pub fn answer(request: &mut Request) -> Option<Answer> {
    Some(match request.function() {
        "trace_search" => {
            let (grid, start, goal): (Grid, Cell, Cell) = request.arg();
            let found = search(&grid, start, goal, mode(request));
            let path = rebuild_path(&found.0, goal);
            let price = |cell| step_cost(&grid, cell);
            Answer::new(&Trace::of(
                &found,
                path,
                |cell| neighbors(&grid, cell),
                price,
            ))
        }
        "heap_route" => {
            let (grid, start, goal): (Grid, Cell, Cell) = request.arg();
            let (came_from, costs) = search_with_heap(&grid, start, goal);
            Answer::new(&(
                rebuild_path(&came_from, goal),
                costs.get(&goal).copied(),
                costs.len(),
            ))
        }
        "budgets" => Answer::new(&budgets(
            &cost_map(&request.arg(), &[request.arg()]),
            request.arg(),
        )),
        "time_takes" => Answer::new(&time_takes(request.arg())),
        "path_cost" => Answer::new(&path_cost(&request.arg(), &request.arg::<Vec<Cell>>())),
        "cost_map" => Answer::new(&cost_map(&request.arg(), &request.arg::<Vec<Cell>>())),
        "route_via" => {
            let (grid, start, stop, goal): (Grid, Cell, Cell, Cell) = request.arg();
            Answer::new(&route_via(&grid, start, stop, goal))
        }
        _ => return None,
    })
}

/// The next argument, which is the `Mode` of views/mod.rs.
fn mode(request: &mut Request) -> Mode {
    let is_cheapest = request.arg();
    if is_cheapest {
        Mode::Cheapest
    } else {
        Mode::Steps
    }
}

/// For each budget, how many squares it buys, and those that no earlier budget bought.
fn budgets(costs: &Costs, budgets: Vec<u32>) -> Vec<(usize, Vec<Cell>)> {
    let mut bought = HashSet::new();
    let buy = |budget| {
        let mut cells = within_budget(costs, budget);
        let count = cells.len();
        cells.retain(|&cell| bought.insert(cell));
        (count, cells)
    };
    budgets.into_iter().map(buy).collect()
}

/// Seconds to take every one of `count` entries: by the student's scan, and from std's heap.
fn time_takes(count: u32) -> (f64, f64) {
    let entry = |index: u32| {
        (
            index.wrapping_mul(2_654_435_761) >> 8,
            (0, index as i32),
            None,
        )
    };
    let mut list: Vec<Entry> = (0..count).map(entry).collect();
    let mut heap: BinaryHeap<_> = list.iter().copied().map(Reverse).collect();
    let began = Instant::now();
    for _ in 0..count {
        black_box(take_cheapest(&mut list));
    }
    let scanned = Instant::now();
    while black_box(heap.pop()).is_some() {}
    (
        (scanned - began).as_secs_f64(),
        scanned.elapsed().as_secs_f64(),
    )
}
