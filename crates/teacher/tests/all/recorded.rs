//! Checks that come from a solution, through the real binaries.

mod attacks;
mod checkers;
mod deep;
mod faults;
mod growth;
mod inputs;
mod marks;
mod method;
mod promises;
mod rare;
mod week;
