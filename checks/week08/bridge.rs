//! The two calls that no literal can spell: one needs a file, and the other takes a function.

use crate::*;
use harness::{Answer, Request};
use std::path::Path;

pub fn answer(request: &mut Request) -> Option<Answer> {
    Some(match request.function() {
        "read_file" => read(request.arg()),
        "a_star" => {
            let (grid, start, goal) = (request.arg(), request.arg(), request.arg());
            let estimate: fn(Cell, Cell) -> f64 = match request.arg::<String>().as_str() {
                "manhattan_distance" => manhattan_distance,
                "euclidean_distance" => euclidean_distance,
                "|_, _| 0.0" => |_, _| 0.0,
                _ => return None,
            };
            Answer::new(&a_star(&grid, start, goal, estimate))
        }
        _ => return None,
    })
}

/// `None` is a file that does not exist. An error is sent as its kind and its message.
fn read(file: Option<Vec<u8>>) -> Answer {
    let path = match file {
        Some(bytes) => {
            std::fs::write("maze.txt", bytes).expect("the scratch folder should be writable");
            "maze.txt"
        }
        None => "no_such_file.txt",
    };
    let rows = read_file(Path::new(path));
    Answer::new(&rows.map_err(|error| (format!("{:?}", error.kind()), error.to_string())))
}
