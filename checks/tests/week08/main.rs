//! Week 8's solutions, compiled straight into this test.

mod agreement;
#[path = "../common/mod.rs"]
mod common;
mod figures;
mod mazes;

#[allow(dead_code, unused_imports)]
#[path = "../../../solutions/week08/src/lib.rs"]
mod solutions;
#[allow(dead_code, reason = "not every checker is called here")]
#[path = "../../week08"]
mod week {
    pub mod check;
}

// The solutions expect to find each other at the root of their crate.
use solutions::*;
