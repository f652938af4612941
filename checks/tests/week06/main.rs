//! Week 6's solutions, compiled straight into this test, and its records.

mod agreement;
#[path = "../common/mod.rs"]
mod common;
mod figures;

#[allow(dead_code, unused_imports)]
#[path = "../../../solutions/week06/src/lib.rs"]
mod solutions;

use checks::kit;
// The solutions expect to find each other at the root of their crate.
use solutions::*;
