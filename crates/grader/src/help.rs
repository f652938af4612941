//! Fits `--help` to the course that it is asked for in, since an installed grader serves them all.

use clap::Command;
use course::Course;
use std::path::PathBuf;

/// Shows the help or the mistake in usage that `error` stands for.
pub fn exit(command: Command, error: clap::Error) -> ! {
    let lenient = command.clone().ignore_errors(true).disable_help_flag(true);
    let matches = lenient.try_get_matches().unwrap_or_default();
    let folder = matches.try_get_one::<PathBuf>("course").ok().flatten();
    let course = Course::find_ungenerated(folder.map(PathBuf::as_path));
    let fitted = course
        .ok()
        .and_then(|it| fit(command, &it).try_get_matches().err());
    fitted.unwrap_or(error).exit()
}

fn fit(command: Command, course: &Course) -> Command {
    let title = course.title();
    let command = command.about(format!(
        "Grades your {title} exercises, and tells you what to do next"
    ));
    #[cfg(feature = "maps")]
    if !course.has_maps() {
        return crate::maps::hidden_in(command);
    }
    command
}
