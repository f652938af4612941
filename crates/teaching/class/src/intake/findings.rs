//! What the search of a submission has found.

use super::problem::Problem;

/// A file that may be wanted.
pub struct Candidate {
    pub path: String,
    /// How many archives lie around it.
    pub nesting: usize,
    pub contents: Result<Vec<u8>, Problem>,
}

#[derive(Default)]
pub struct Findings {
    pub candidates: Vec<Candidate>,
    /// Other Rust, which an answer may load. It is among `others` too.
    pub modules: Vec<Candidate>,
    /// The paths of all other files.
    pub others: Vec<String>,
    /// Why an archive or a link was passed over.
    pub problems: Vec<Problem>,
}
