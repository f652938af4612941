//! What only a course about maps has: the built-in views, and `grader solve`.

mod options;
pub mod solve;

use crate::Lab;
use anyhow::Result;
use course::{Course, Week};
use options::{MapOptions, MapSource};
use visualizer::Recorder;

#[derive(clap::Args, Default)]
pub struct ViewArgs {
    /// The number of a view [default: show the menu]
    view: Option<usize>,
    #[command(flatten)]
    options: MapOptions,
    #[command(flatten)]
    source: MapSource,
}

/// The command line without these parts in its help, for a course on another subject.
pub fn hidden_in(command: clap::Command) -> clap::Command {
    let hide = |arg: clap::Arg| {
        let is_hidden = arg.get_id() != "week";
        arg.hide(is_hidden)
    };
    command
        .mut_subcommand("solve", |solve| solve.hide(true))
        .mut_subcommand("view", |view| view.mut_args(hide))
}

/// False if the week is locked, or if the student's code failed in the view that was asked for.
pub fn show(lab: &Lab, week: &Week, args: &ViewArgs) -> Result<bool> {
    // Wrong usage and a bad map are refused before the time is spent on grading.
    let views = checks::views_of(week)?;
    views.numbered(args.view.unwrap_or(1))?;
    let week_map = lab.course.folder(week, lab.origin).join("map.txt");
    let (map, map_file) = args.source.load(&week_map, &args.options.options())?;
    if !lab.is_unlocked(week)? {
        return Ok(false);
    }
    let (runner, answers) = (lab.runner()?, lab.answers(week)?);
    let mut recorder = Recorder::new(&runner, week, &answers, map);
    recorder.map_file = map_file;
    visualizer::show(&mut recorder, views, args.view, lab.course.root())
}

/// The week that these views belong to or, if the course lacks it, one that borrows them.
fn week_with<'a>(course: &'a Course, views: &str) -> Result<&'a Week> {
    let mut weeks = course.weeks().iter();
    let borrower = weeks.find(|week| week.views.as_deref() == Some(views));
    course.week(views).or_else(|error| borrower.ok_or(error))
}
