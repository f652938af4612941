//! Fits `--help` to the course that it is asked for in, since an installed grader serves them all.

use crate::handover::{self, Words};
use clap::Command;
use clap::error::ErrorKind;
use course::Course;
use std::path::PathBuf;

/// Shows the help or the mistake in usage that `error` stands for.
pub fn exit(command: Command, error: clap::Error, words: &Words) -> ! {
    let lenient = command.clone().ignore_errors(true).disable_help_flag(true);
    let matches = lenient.try_get_matches_from(&words.own).unwrap_or_default();
    let folder = matches.try_get_one::<PathBuf>("course").ok().flatten();
    let course = Course::find_ungenerated(folder.map(PathBuf::as_path)).ok();
    if error.kind() == ErrorKind::DisplayHelp
        && words.concern_visualizer()
        && let Err(why) = handover::show_help(course.as_ref())
    {
        let why = terminal::visible(&format!("{why:#}"));
        terminal::write_err(&format!("The visualizer's flags are left out: {why}\n\n"));
    }
    let fitted =
        course.and_then(|course| fit(command, &course).try_get_matches_from(&words.own).err());
    fitted.unwrap_or(error).exit()
}

fn fit(command: Command, course: &Course) -> Command {
    let title = course.title();
    let has_views = course.weeks().iter().any(|week| week.views.is_some());
    command
        .about(format!(
            "Grades your {title} exercises, and tells you what to do next"
        ))
        .mut_subcommand("solve", |solve| solve.hide(!has_views))
}
