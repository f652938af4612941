//! The part of a student's program that is ours. It takes calls from the grader, runs them under
//! limits and sends back what they returned. It never sees an expected answer.
//!
//! The grader links this crate for [`Wire`] and [`protocol`]. The runner also compiles it with
//! plain rustc and `--cfg student_program`, so it may depend on nothing but `maze`.

mod memory;
mod meter;
mod platform;
mod printing;
pub mod protocol;
mod serve;
mod trace;
mod watchdog;
mod wire;

#[doc(hidden)]
pub use meter::Unmetered;
#[doc(hidden)]
pub use printing::{print_err, print_out};
pub use serve::{Answer, Request, serve};
pub use trace::{Take, Trace};
pub use wire::Wire;
