//! `grader view`: opens the visualizer for a week that passes.

use crate::Lab;
use crate::map_options::{MapOptions, MapSource};
use anyhow::Result;
use course::Week;
use report::Outcome;
use visualizer::Studio;

#[derive(clap::Args, Default)]
pub struct Args {
    /// The week, such as week07, 07 or 7 [default: the one you edited last]
    week: Option<String>,
    /// The number of a view [default: show the menu]
    view: Option<usize>,
    #[command(flatten)]
    options: MapOptions,
    #[command(flatten)]
    source: MapSource,
}

pub fn run(lab: &Lab, args: &Args) -> Result<Outcome> {
    let week = lab.course.week_or_current(args.week.as_deref())?;
    let worked = show(lab, week, args)?;
    Ok(if worked {
        Outcome::Done
    } else {
        Outcome::NotYet
    })
}

/// Opens a week's menu, on its own map.
pub fn open(lab: &Lab, week: &Week) -> Result<()> {
    show(lab, week, &Args::default()).map(drop)
}

/// False if the week is locked, or if the student's code failed in the view that was asked for.
fn show(lab: &Lab, week: &Week, args: &Args) -> Result<bool> {
    // Wrong usage and a bad map are refused before the time is spent on grading.
    visualizer::check_request(week, args.view)?;
    let week_map = lab.course.folder(week, lab.origin).join("map.txt");
    let (map, map_file) = args.source.load(&week_map, &args.options.options())?;
    if !lab.is_unlocked(week)? {
        return Ok(false);
    }
    let (runner, answers) = (lab.runner()?, lab.answers(week)?);
    let mut studio = Studio::new(&runner, week, &answers, map);
    studio.map_file = map_file;
    visualizer::show(&mut studio, args.view, lab.course.root())
}
