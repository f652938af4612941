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
//!
//! ## Checkpoints
//!
//! ```text
//! measure((3, 5), 4).map(|states| states.len())
//!   => Some(7)
//! measure((2, 4), 3)
//!   => None
//! measure((3, 5), 5)
//!   => Some([(0, 0), (0, 5)])
//! ```

pub fn measure(jugs: (u32, u32), wanted: u32) -> Option<Vec<(u32, u32)>> {
    todo!("measure the amount in the fewest moves")
}
