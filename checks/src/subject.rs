//! What graph search adds to the grader: judges, and facts, symptoms and pictures of maps.

mod facts;
mod samples;
mod search_results;
mod step_picture;
mod work;

pub use facts::{
    CIRCUMSTANCES, LARGE_MAPS, READS_OFF_MAP, REPEATS_WORK, is_large_and_open, is_off_map_panic,
};
pub use samples::sample_arguments;

use crate::kit::example_picture;
use grading::recorded::Example;
use grading::{Panel, Subject};

pub static SUBJECT: Subject = Subject {
    judge: crate::find,
    facts: facts::FACTS,
    symptoms: facts::SYMPTOMS,
    picture,
    explain_work: work::explain,
    caption,
    draw_step: step_picture::draw,
};

fn picture(week: &str, example: &Example) -> Vec<Panel> {
    crate::own_picture(week, example)
        .or_else(|| example_picture(example))
        .unwrap_or_default()
}

/// A picture shows neither a map's moves nor its prices.
fn caption(call: &str) -> String {
    let own = [
        (
            ".with_directions(",
            "This map has its own moves, which are listed in `with_directions`.",
        ),
        (
            ".with_price(",
            "This map has its own prices, which are set by `with_price`.",
        ),
    ];
    let said = own.iter().filter(|it| call.contains(it.0)).map(|it| it.1);
    said.collect::<Vec<_>>().join(" ")
}
