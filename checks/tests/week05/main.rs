//! Week 5's solutions, compiled straight into this test, and its records.

mod agreement;
#[allow(dead_code, reason = "it is here to be linted")]
#[path = "../../week05/check.rs"]
mod check;
#[path = "../common/mod.rs"]
mod common;
mod figures;

#[allow(dead_code, unused_imports)]
#[path = "../../../solutions/week05/src/lib.rs"]
mod solutions;

// The solutions expect to find each other at the root of their crate.
use solutions::*;
