//! The rules that several contracts share, each in one sentence.

pub const ROUTE_EXISTS: &str = "When the goal can be reached, there must be a path.";
pub const NO_ROUTE: &str = "When the goal cannot be reached, the path must be empty.";
pub const ROUTE_STARTS: &str = "A path must begin with the start.";
pub const ROUTE_ENDS: &str = "A path must end with the goal.";
pub const ROUTE_STEPS: &str = "Each cell of a path must be one move from the cell before it.";
pub const ONLY_FLOOR: &str = "Every cell that is reached must be an open cell on the map.";

pub const START_HAS_NO_PARENT: &str = "The start must be in came_from, and come from None.";
pub const PARENT_IS_A_MOVE: &str =
    "Every cell but the start must come from a cell that is one move before it.";
pub const PARENTS_LEAD_BACK: &str =
    "Following came_from from any cell must lead back to the start.";
pub const ALL_RECORDED: &str = "Every cell that the search reaches must be in came_from.";

pub const START_FIRST: &str = "The start must be taken first.";
pub const TAKEN_ONCE: &str = "A cell must not be taken twice.";
pub const TAKEN_IN_REACH: &str =
    "A cell must be taken only after a cell that is one move before it.";
pub const ENDS_AT_GOAL: &str = "The search must end as soon as the goal is taken.";
pub const TAKES_ALL: &str = "The search must go on until it takes the goal or runs out of cells.";
pub const TAKES_ALL_IN_REACH: &str = "Every cell that can be reached must be taken.";
