//! The judges of week 8. Its other exercises are recorded.

mod a_star;
mod distance;
mod greedy;
mod maps;
mod read_file;

pub const JUDGES: grading::Judges = &[
    ("week08.read_file", &read_file::ReadFile),
    ("week08.greedy", &greedy::Greedy),
    ("week08.a_star", &a_star::AStar),
];
