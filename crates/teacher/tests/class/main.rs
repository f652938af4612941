//! `teacher class` and `teacher gradescope`, through the binary and the real compiler.

mod feedback;
mod gradebooks;
#[cfg(target_os = "linux")]
mod gradescope;
mod identity;
mod independent;
mod intake;
mod marks;
#[cfg(target_os = "linux")]
mod sandbox;
mod school;
mod teams;
