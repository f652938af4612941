//! # TODO 1: build_graph
//!
//! Turn a list of friendships into a table of who knows whom.
//!
//! Input: pairs of two different names. A pair may be listed again, either way round.
//! There may be 300 pairs. Names match only if they are exactly the same.
//! Returns: a key for each name in the pairs, and no other. Friendship goes both ways, so each of
//! a pair is in the other's list. No list holds a name twice; its order is up to you.
//! Changes: nothing.
//!
//! ## Checkpoints
//!
//! ```text
//! let mut knows = build_graph(&[("Ana", "Ben"), ("Ana", "Chen"), ("Ben", "Dev"), ("Dev", "Eli")]);
//! knows.values_mut().for_each(|list| list.sort());
//! knows
//!   => {"Ana": ["Ben", "Chen"], "Ben": ["Ana", "Dev"], "Chen": ["Ana"], "Dev": ["Ben", "Eli"], "Eli": ["Dev"]}
//! build_graph(&[("Ana", "Ben"), ("Ben", "Ana")])
//!   => {"Ana": ["Ben"], "Ben": ["Ana"]}
//! ```

use crate::*;

pub fn build_graph(pairs: &[(&str, &str)]) -> Friends {
    todo!("put each of a pair in the other's list")
}
