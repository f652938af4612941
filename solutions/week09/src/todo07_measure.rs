//! # TODO 7: measure
//!
//! Measure out `wanted` litres with two unmarked jugs and a tap. Both jugs start empty. A move
//! fills one jug to the brim, or empties one, or pours one into the other until the first is
//! empty or the second is full. You are done as soon as either jug holds exactly `wanted`.
//!
//! Input: how much each jug can hold, from 1 to 100 litres, and the amount wanted, which may be 0.
//! Returns: `Some` of what the two jugs hold at the start, `(0, 0)`, and after each move, for any
//! way that takes the fewest moves. `None` if it cannot be done.
//! Changes: nothing.

// BEGIN ANSWER
use std::collections::{HashMap, VecDeque};

/// What the jugs can hold one move after holding `a` and `b`.
fn after_one_move(jugs: (u32, u32), (a, b): (u32, u32)) -> [(u32, u32); 6] {
    let into_second = a.min(jugs.1 - b);
    let into_first = b.min(jugs.0 - a);
    [
        (jugs.0, b),
        (a, jugs.1),
        (0, b),
        (a, 0),
        (a - into_second, b + into_second),
        (a + into_first, b - into_first),
    ]
}

// END ANSWER
pub fn measure(jugs: (u32, u32), wanted: u32) -> Option<Vec<(u32, u32)>> {
    // BEGIN ANSWER
    let mut came_from = HashMap::from([((0, 0), None)]);
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some(state) = queue.pop_front() {
        if state.0 == wanted || state.1 == wanted {
            let mut states = Vec::new();
            let mut earlier = Some(state);
            while let Some(current) = earlier {
                states.push(current);
                earlier = came_from[&current];
            }
            states.reverse();
            return Some(states);
        }
        for next in after_one_move(jugs, state) {
            if came_from.contains_key(&next) {
                continue;
            }
            came_from.insert(next, Some(state));
            queue.push_back(next);
        }
    }
    None
    // END ANSWER
    // STUB: todo!("measure the amount in the fewest moves")
}
