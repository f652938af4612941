//! The weeks' views that were built into this program.

use anyhow::{Context, Result};
use course::{Course, Week};
use std::collections::BTreeMap;
use visualizer::ViewSet;

// Declares each checks/WEEK/views/ as the module `WEEK_views`, and lists them all in `VIEWS`.
include!(concat!(env!("OUT_DIR"), "/weeks.rs"));
weeks!();

/// One `checks/WEEK/views/`.
struct WeekViews {
    week: &'static str,
    /// Of its files, as they were at the build.
    digest: u64,
    set: &'static ViewSet,
}

pub fn digests() -> BTreeMap<String, u64> {
    let all = VIEWS.iter();
    all.map(|views| (views.week.to_string(), views.digest))
        .collect()
}

/// Every set of views, with the name of the week whose folder holds it.
pub fn view_sets() -> impl Iterator<Item = (&'static str, &'static ViewSet)> {
    VIEWS.iter().map(|views| (views.week, views.set))
}

/// The views that a week.toml names: the week's own, or another's.
pub fn views_of(week: &Week) -> Result<&'static ViewSet> {
    let wanted = week.views.as_deref();
    let wanted = wanted.with_context(|| format!("{} has no views", week.label()))?;
    let found = view_sets().find(|&(name, _)| name == wanted);
    found.map(|(_, views)| views).with_context(|| {
        format!(
            "{} asks for the views {wanted:?}, which this visualizer does not have. It is built \
             with them if the course has crates/visualizer and checks/{wanted}/views/mod.rs.",
            week.name
        )
    })
}

/// The week that these views belong to or, if the course lacks it, one that borrows them.
pub fn week_with<'a>(course: &'a Course, views: &str) -> Result<&'a Week> {
    let mut weeks = course.weeks().iter();
    let borrower = weeks.find(|week| week.views.as_deref() == Some(views));
    course.week(views).or_else(|error| borrower.ok_or(error))
}
