//! The part of a student's program that is ours. It takes calls from the grader, runs them under
//! limits and sends back what they returned. It never sees an expected answer.
//!
//! The grader links this crate for [`Wire`] and [`protocol`]. The runner also compiles it with
//! plain rustc and `--cfg student_program`, so it may depend on nothing but std. A new file must be
//! listed in runner/src/support/recipe.rs.

#[doc(hidden)]
pub mod cases;
mod digest;
mod inputs;
mod lock;
mod memory;
mod meter;
mod platform;
mod printing;
#[doc(hidden)]
pub mod probe;
pub mod protocol;
mod replies;
mod rng;
mod serve;
#[doc(hidden)]
pub mod steps;
mod tally;
#[doc(hidden)]
pub mod tests;
pub mod value;
#[doc(hidden)]
pub mod variants;
mod watchdog;
mod wire;

pub use digest::digest;
pub use inputs::{Input, Inputs};
#[doc(hidden)]
pub use meter::Unmetered;
pub use meter::count_read;
#[doc(hidden)]
pub use printing::{print_err, print_out};
pub use rng::Rng;
pub use serve::{Answer, Request, last_panic, serve};
#[doc(hidden)]
pub use tally::Tally;
pub use wire::Wire;
