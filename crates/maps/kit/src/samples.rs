//! Arguments for a recorded exercise that takes a map, and has no generator of its own.

use checker::Samples;
use scenes::{Ends, Moves, scenes};

/// For each of many calls, the Rust for each parameter that is a map, a cell or a list of cells.
/// `types` is how the parameters' types are written, without `&`. The cells are all open.
pub fn sample_arguments(types: &[String], seed: u64) -> Samples {
    let types: Vec<&str> = types.iter().map(String::as_str).collect();
    let is_list = |written: &&str| ["[Cell]", "Vec<Cell>"].contains(written);
    let ends = match types.iter().filter(|&&written| written == "Cell").count() {
        _ if types.iter().any(is_list) => Ends::Starts,
        0 => Ends::Nothing,
        1 => Ends::Start,
        2 => Ends::StartGoal,
        _ => Ends::StartViaGoal,
    };
    let mut calls = Vec::new();
    for scene in scenes(&mut harness::Rng::with_seed(seed), ends, Moves::Usual) {
        let mut cells = scene.cells.iter().cycle();
        let argument = |written: &&str| match *written {
            "Grid" => Some(format!("{:?}", scene.grid)),
            "Cell" => cells.next().map(|cell| format!("{cell:?}")),
            _ => is_list(written).then(|| format!("{:?}", scene.cells)),
        };
        calls.push(types.iter().map(argument).collect());
    }
    calls
}
