//! The copy of the course that build.rs packed into this binary.

pub static COURSE: handout::Packed = include!(concat!(env!("OUT_DIR"), "/packed.rs"));
