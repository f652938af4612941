use crate::*;
use harness::{Answer, Request};
use std::path::Path;

pub fn answer(request: &mut Request) -> Option<Answer> {
    Some(match request.function() {
        "digit_rows" => Answer::new(&digit_rows(request.arg::<&str>())),
        "by_frequency" => Answer::new(&by_frequency(request.arg::<&str>())),
        "read_file" => {
            let bytes: Vec<u8> = request.arg();
            std::fs::write("maze.txt", bytes).expect("the scratch folder should be writable");
            read("maze.txt")
        }
        "read_missing_file" => read("no_such_file.txt"),
        "euclidean_distance" => Answer::new(&euclidean_distance(request.arg(), request.arg())),
        "manhattan_distance" => Answer::new(&manhattan_distance(request.arg(), request.arg())),
        "greedy" => Answer::new(&greedy(&request.arg(), request.arg(), request.arg())),
        "can_traverse" => Answer::new(&can_traverse(&request.arg(), request.arg(), request.arg())),
        "a_star" => {
            let (grid, start, goal) = (request.arg(), request.arg(), request.arg());
            let estimate: fn(Cell, Cell) -> f64 = match request.arg::<String>().as_str() {
                "manhattan" => |a, b| f64::from(a.0.abs_diff(b.0) + a.1.abs_diff(b.1)),
                "euclidean" => |a, b| f64::from(a.0 - b.0).hypot(f64::from(a.1 - b.1)),
                "zero" => |_, _| 0.0,
                _ => return None,
            };
            Answer::new(&a_star(&grid, start, goal, estimate))
        }
        "octile" => Answer::new(&octile(&request.arg(), request.arg(), request.arg())),
        _ => return None,
    })
}

/// An error crosses as its kind and its message.
fn read(path: &str) -> Answer {
    let rows = read_file(Path::new(path));
    Answer::new(&rows.map_err(|error| (format!("{:?}", error.kind()), error.to_string())))
}
