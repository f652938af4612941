//! Checks that come from a solution, through the real binaries.

mod attacks;
mod checkers;
mod choices;
mod closures;
mod deep;
mod edges;
mod faults;
mod growth;
mod inputs;
mod marks;
mod method;
mod promises;
mod rare;
mod week;
