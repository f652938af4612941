//! What `teacher verify` was asked to do.

use course::Exercise;

pub struct Options {
    /// `None` for every week.
    pub week: Option<String>,
    /// Chooses the exercises and corpus entries that have this in their id, name or title.
    pub only: Option<String>,
    /// Leaves out the attacks too.
    pub no_corpus: bool,
    pub no_attacks: bool,
    /// Prints each mistake's report.
    pub show: bool,
    /// Traces each mistake.
    pub trace: bool,
    pub seed: u64,
}

impl Options {
    pub(super) fn chooses_text(&self, text: &str) -> bool {
        self.only.as_ref().is_none_or(|only| text.contains(only))
    }

    pub(super) fn chooses(&self, exercise: &Exercise) -> bool {
        self.chooses_text(&exercise.id) || self.chooses_text(&exercise.name)
    }
}
