use grading::Spelled;

use super::{Ends, Scene};

/// A call of `function` with the scene's map and cells, to which more arguments can be added.
pub fn spelled(function: &str, scene: &Scene) -> Spelled {
    let call = Spelled::new(function).borrowed("grid", format!("{:?}", scene.grid));
    match scene.ends {
        Ends::Starts => call.literal(format!("&{:?}", scene.cells)),
        _ => scene.cells.iter().fold(call, Spelled::arg),
    }
}
