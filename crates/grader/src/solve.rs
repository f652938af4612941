//! `grader solve`, which the visualizer carries out.

use crate::{Lab, handover};
use anyhow::{Result, ensure};
use terminal::Outcome;

pub fn run(lab: &Lab) -> Result<Outcome> {
    let mut weeks = lab.weeks();
    weeks.retain(|week| week.views.is_some());
    ensure!(
        !weeks.is_empty(),
        "no week of this course has a search for `solve` to run. `{} --help` lists its commands.",
        lab.invocation()
    );
    // If all are locked, the report is of the first: the one that the student is working on.
    let current = lab.week_or_current(None)?;
    weeks.sort_by_cached_key(|week| week.name != current.name);
    handover::run(lab, &weeks)
}
