pub mod count_reachable;
pub mod count_rooms;
pub mod count_routes;
pub mod dfs;
pub mod dfs_recursive;
mod directions;
mod items_moved;
pub mod queue;
mod stack;

use crate::kit::{Ends, Question, Steps};

pub const DISTANCES: Steps = Steps {
    function: "distances",
    ends: Ends::Start,
};

pub const NEAREST: Steps = Steps {
    function: "nearest",
    ends: Ends::Starts,
};

pub const JUDGES: grading::Judges = &[
    ("week06.stack", &stack::Stack),
    ("week06.items_moved", &items_moved::JUDGE),
    ("week06.is_legal_pos", &Question::IsLegalPos),
    ("week06.dfs", &dfs::Dfs),
    ("week06.dfs_recursive", &dfs_recursive::DfsRecursive),
    ("week06.search_order", &queue::SearchOrder),
    ("week06.distances", &DISTANCES),
    ("week06.came_from_map", &queue::CameFromMap),
    ("week06.nearest", &NEAREST),
    ("week06.count_rooms", &count_rooms::JUDGE),
    ("week06.count_reachable", &count_reachable::JUDGE),
    ("week06.directions", &directions::JUDGE),
    ("week06.count_routes", &count_routes::JUDGE),
];
