//! # TODO 1: build_graph
//!
//! Turn a list of friendships into a table of who knows whom.
//!
//! Input: pairs of two different names. A pair may be listed again, either way round.
//! There may be 300 pairs. Names match only if they are exactly the same.
//! Returns: a key for each name in the pairs, and no other. Friendship goes both ways, so each of
//! a pair is in the other's list. No list holds a name twice; its order is up to you.
//! Changes: nothing.

use crate::*;

pub fn build_graph(pairs: &[(&str, &str)]) -> Friends {
    // BEGIN ANSWER
    let mut knows = Friends::new();
    for &(first, second) in pairs {
        for (person, friend) in [(first, second), (second, first)] {
            let list = knows.entry(person.to_string()).or_default();
            let friend = friend.to_string();
            if !list.contains(&friend) {
                list.push(friend);
            }
        }
    }
    knows
    // END ANSWER
    // STUB: todo!("put each of a pair in the other's list")
}
