//! From whatever students handed in to the exercise files of each.
//!
//! No archive is ever unpacked: the few files that matter are read into memory, so a path inside
//! an archive never names a place on disk.

mod choose;
mod findings;
mod listing;
mod metered;
mod names;
mod problem;
mod search;
mod submissions;

pub use choose::{Contents, Wanted};
pub use names::{Account, is_archive, without_date};
pub use problem::{Problem, ProblemKind};
pub use submissions::{Submission, Submissions};
