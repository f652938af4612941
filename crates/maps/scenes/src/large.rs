//! Maps that show a fixed limit in an answer. They are narrow, so even a slow search is soon done.

use maze::Cell;

use super::{Ends, Scene, open_floor};

/// More cells than a limit of 1,000. A list or a map of so many still fits in a record.
pub const LONG: i32 = 1100;

/// More cells than a limit of 10,000, for calls whose result is short.
pub const VERY_LONG: i32 = 10_100;

/// How often a search may look around each cell of a very long corridor. That is under a million
/// reads: above that a call loses its extra time, which a search with a `Vec` of seen cells needs.
pub const VERY_LONG_PASSES: u64 = 16;

/// One row of floor, from its first cell to its last.
pub fn corridor(length: i32, ends: Ends) -> Scene {
    let (first, last) = ((0, 0), (0, length - 1));
    let cells: &[Cell] = match ends {
        Ends::Nothing => &[],
        Ends::Cell | Ends::Start | Ends::Starts => &[first],
        Ends::StartGoal => &[first, last],
        Ends::StartViaGoal => &[first, (0, length - 10), last],
    };
    Scene::new(open_floor(1, length), ends, cells)
}
