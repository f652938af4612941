//! The rules that several contracts share, each in one sentence.

pub const ROUTE_EXISTS: &str = "When the goal can be reached, there must be a path.";
pub const NO_ROUTE: &str = "When the goal cannot be reached, there is no path.";
pub const ROUTE_STARTS: &str = "A path begins with the start.";
pub const ROUTE_ENDS: &str = "A path ends with the goal.";
pub const ROUTE_STEPS: &str = "Each cell of a path is one move from the cell before it.";
pub const ONLY_FLOOR: &str = "Only open cells on the map can be reached.";

pub const START_HAS_NO_PARENT: &str = "The start is in came_from, and comes from None.";
pub const PARENT_IS_A_MOVE: &str = "Every other cell comes from a cell that is one move before it.";
pub const PARENTS_LEAD_BACK: &str = "Following came_from from any cell leads back to the start.";
pub const ALL_RECORDED: &str = "Every cell that the search reaches is in came_from.";

pub const START_FIRST: &str = "The start is taken first.";
pub const TAKEN_ONCE: &str = "No cell is taken twice.";
pub const TAKEN_IN_REACH: &str = "A cell is taken only after a cell that is one move before it.";
pub const ENDS_AT_GOAL: &str = "The search ends as soon as the goal is taken.";
pub const TAKES_ALL: &str = "The search goes on until it takes the goal or runs out of cells.";
pub const TAKES_ALL_IN_REACH: &str = "Every cell that can be reached is taken.";
