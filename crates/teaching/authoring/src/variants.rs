//! Variants of a solution, many of them in one program: its mutants, and the other choices that
//! it could make among equals.

pub mod mutants;
pub mod mutations;
mod schema;
pub mod ties;
