//! Week 9's solutions and judges, compiled straight into this test.

mod agreement;
#[path = "../common/mod.rs"]
mod common;
mod figures;
mod wording;

#[allow(dead_code)]
#[path = "../../week09/judges/mod.rs"]
mod judges;
#[allow(dead_code)]
#[path = "../../../solutions/week09/src/lib.rs"]
mod solutions;

// Both expect to find these at the root of their crate.
use checks::kit;
use solutions::*;
