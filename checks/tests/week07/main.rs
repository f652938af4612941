//! Week 7's solutions, compiled straight into this test.

mod agreement;
#[path = "../common/mod.rs"]
mod common;
mod experiments;
mod figures;

#[allow(dead_code, unused_imports)]
#[path = "../../../solutions/week07/src/lib.rs"]
mod solutions;
#[allow(dead_code, reason = "not every checker is called here")]
#[path = "../../week07"]
mod week {
    pub mod check;
}

// The solutions expect to find each other at the root of their crate.
use solutions::*;
