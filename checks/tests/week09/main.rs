//! Week 9's solutions and checkers, compiled straight into this test.

mod agreement;
#[path = "../common/mod.rs"]
mod common;
mod figures;
mod wording;

#[path = "../../week09"]
mod week {
    pub mod check;
}
#[allow(dead_code)]
#[path = "../../../solutions/week09/src/lib.rs"]
mod solutions;

// The solutions expect to find each other at the root of their crate.
use solutions::*;
