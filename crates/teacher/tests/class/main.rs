//! `teacher class` and `teacher gradescope`, through the binary and the real compiler.

mod gradebooks;
#[cfg(target_os = "linux")]
mod gradescope;
mod intake;
mod marks;
#[cfg(target_os = "linux")]
mod sandbox;
mod school;
