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
//!
//! ## Checkpoints
//!
//! ```text
//! let mut knows = Friends::new();
//! knows.insert("Ana".into(), vec!["Ben".into(), "Chen".into()]);
//! knows.insert("Ben".into(), vec!["Ana".into(), "Dev".into()]);
//! knows.insert("Chen".into(), vec!["Ana".into()]);
//! knows.insert("Dev".into(), vec!["Ben".into(), "Eli".into()]);
//! knows.insert("Eli".into(), vec!["Dev".into()]);
//! knows.insert("Fay".into(), vec![]);
//! steps_from(&knows, "Ana")
//!   => {"Ana": 0, "Ben": 1, "Chen": 1, "Dev": 2, "Eli": 3}
//! ```

use crate::*;
use std::collections::BTreeMap;

pub fn steps_from(knows: &Friends, person: &str) -> BTreeMap<String, u32> {
    todo!("spread out from the person, a ring at a time")
}
