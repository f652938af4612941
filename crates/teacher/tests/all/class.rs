//! `teacher class` and `teacher gradescope`, through the binary and the real compiler.

#[cfg(target_os = "linux")]
mod gradescope;
mod independent;
mod marks;
mod proof;
#[cfg(target_os = "linux")]
mod sandbox;
