mod are_linked;
mod reverse;
pub mod search;
pub mod stop_early;
mod take_next;
mod walk_back;

use crate::kit::{Ends, Neighbors, Question, RebuildPath, Steps};

pub const COUNT_DISTANCE: Steps = Steps {
    function: "count_distance",
    ends: Ends::Start,
};

pub const JUDGES: grading::Judges = &[
    ("week05.are_linked", &are_linked::JUDGE),
    ("week05.reverse", &reverse::JUDGE),
    ("week05.walk_back", &walk_back::JUDGE),
    ("week05.in_bounds", &Question::InBounds),
    ("week05.is_open", &Question::IsOpen),
    ("week05.neighbors", &Neighbors),
    ("week05.take_next", &take_next::JUDGE),
    ("week05.search", &search::BothModes),
    ("week05.rebuild_path", &RebuildPath),
    ("week05.count_distance", &COUNT_DISTANCE),
    ("week05.stop_early", &stop_early::StopEarly),
];
