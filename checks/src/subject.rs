//! What graph search adds to the grader: judges, and facts, symptoms and pictures of maps.

mod facts;
mod samples;
mod search_results;

pub use facts::{
    CIRCUMSTANCES, LARGE_MAPS, READS_OFF_MAP, REPEATS_WORK, is_large_and_open, is_off_map_panic,
};
pub use samples::sample_arguments;

use crate::kit::example_picture;
use anyhow::{Context, Result};
use course::Week;
use grading::recorded::Example;
use grading::{Panel, Subject};
pub use visualizer::ViewSet;

pub static SUBJECT: Subject = Subject {
    judge: crate::find,
    facts: facts::FACTS,
    symptoms: facts::SYMPTOMS,
    picture,
    too_much_work: visualizer::TOO_MANY_READS,
};

fn picture(week: &str, example: &Example) -> Vec<Panel> {
    crate::own_picture(week, example)
        .or_else(|| example_picture(example))
        .unwrap_or_default()
}

/// Every set of views, with the name of the week whose folder holds it.
pub fn view_sets() -> impl Iterator<Item = (&'static str, &'static ViewSet)> {
    crate::VIEWS.iter().copied()
}

/// The views that a week.toml names: the week's own, or another's.
pub fn views_of(week: &Week) -> Result<&'static ViewSet> {
    let wanted = week.views.as_deref();
    let wanted = wanted.with_context(|| format!("{} has no views", week.label()))?;
    let found = view_sets().find(|&(name, _)| name == wanted);
    found.map(|(_, views)| views).with_context(|| {
        format!(
            "{} asks for the views {wanted:?}, which this grader does not have. In the course \
             folder, `cargo run -p grader` builds one that may.",
            week.name
        )
    })
}
