//! # TODO 2: steps_from
//!
//! How many introductions does it take for `person` to meet everybody else?
//!
//! Input: who knows whom, and a `person`. Friendship goes both ways, and every name, `person`
//! too, is a key of `knows`. There may be 100 people, far too many to try every chain of friends.
//! Names match only if they are exactly the same.
//! Returns: the fewest steps to each person who can be reached: 0 for `person`, 1 for a friend,
//! 2 for a friend's friend. Anyone who cannot be reached is left out.
//! Changes: nothing.

use crate::*;
use std::collections::BTreeMap;
// BEGIN ANSWER
use std::collections::VecDeque;
// END ANSWER

pub fn steps_from(knows: &Friends, person: &str) -> BTreeMap<String, u32> {
    // BEGIN ANSWER
    let mut steps = BTreeMap::from([(person.to_string(), 0)]);
    let mut queue = VecDeque::from([person.to_string()]);
    while let Some(current) = queue.pop_front() {
        let so_far = steps[&current];
        for friend in &knows[&current] {
            if !steps.contains_key(friend) {
                steps.insert(friend.clone(), so_far + 1);
                queue.push_back(friend.clone());
            }
        }
    }
    steps
    // END ANSWER
    // STUB: todo!("spread out from the person, a ring at a time")
}
