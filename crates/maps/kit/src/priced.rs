//! What the searches of weeks 7 and 8 share: take rules, checks of costs, and facts about both.

mod costs;
mod facts;
mod offers;
mod picture;
mod searched;

pub use costs::{check_costs_add_up, check_finished, check_least, check_search};
pub(crate) use facts::fact;
pub use offers::{Misstep, Offer, Rank, could_record, follows, jumps_to_goal, misstep};
pub use picture::show_search;
pub use searched::Searched;
