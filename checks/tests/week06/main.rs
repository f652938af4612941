//! Week 6's solutions and judges, compiled straight into this test.

mod agreement;
#[path = "../common/mod.rs"]
mod common;
mod figures;

#[allow(dead_code)]
#[path = "../../week06/judges/mod.rs"]
mod judges;
#[allow(dead_code, unused_imports)]
#[path = "../../../solutions/week06/src/lib.rs"]
mod solutions;

// Both expect to find these at the root of their crate.
use checks::kit;
use solutions::*;
