//! Placeholder.

pub const JUDGES: grading::Judges = &[];
