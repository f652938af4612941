//! What only a course about maps has: the built-in views, and `grader solve`.

mod options;
mod page;
pub mod solve;

use crate::Lab;
use anyhow::{Result, bail};
use course::{Course, Week};
use options::{MapOptions, MapSource};
use std::path::{Path, PathBuf};
use visualizer::{Failure, Recorder, View, ViewSet};

#[derive(clap::Args, Default)]
pub struct ViewArgs {
    /// The number of a view [default: show the menu]
    view: Option<usize>,
    /// Write the view as a web page that plays offline; without VIEW, the week's main search
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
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
    if let Some(path) = &args.html {
        page::check_path(path)?;
        page::check_size(map.grid.rows(), map.grid.cols())?;
    }
    if !lab.is_unlocked(week)? {
        return Ok(false);
    }
    let (runner, answers) = (lab.runner()?, lab.answers(week)?);
    let mut recorder = Recorder::new(&runner, week, &answers, map);
    recorder.map_file = map_file;
    if let Some(path) = &args.html {
        return write_page(lab, &mut recorder, views, args.view, path);
    }
    let write_page = |name: &str, title: &str, view: &dyn View| {
        let file = page::unused_name(&format!("{}-{name}", week.name));
        page::write(lab, title, view, file.as_ref())?;
        Ok(format!(
            "Wrote {file} in this folder. Open it in a browser."
        ))
    };
    visualizer::show(
        &mut recorder,
        views,
        args.view,
        lab.course.root(),
        &write_page,
    )
}

/// Writes this view as a page, or else the week's main one. False if the student's code failed,
/// and then no file is touched.
fn write_page(
    lab: &Lab,
    recorder: &mut Recorder,
    views: &ViewSet,
    number: Option<usize>,
    path: &Path,
) -> Result<bool> {
    let entry = match number {
        Some(number) => views.numbered(number)?,
        None => views.named(views.main)?,
    };
    let view = match (entry.record)(recorder) {
        Ok(view) => view,
        Err(error) => {
            let failure = error.downcast::<Failure>()?;
            say(&[failure.to_string(), "No page was written.".into()])?;
            return Ok(false);
        }
    };
    if !page::can_play(&*view) {
        let main = (1..).zip(views.menu).find(|(_, it)| it.name == views.main);
        let advice = match main.filter(|(_, main)| main.name != entry.name) {
            Some((number, main)) => format!("Try view {number}, {:?}.", main.title),
            None => "Leave out --html to watch it in the terminal.".into(),
        };
        bail!("{:?} {}. {advice}", entry.title, page::CANNOT_PLAY);
    }
    let title = format!("{} · {}", recorder.week.label(), entry.title);
    let written = page::write(lab, &title, &*view, path)?;
    say(&[recorder.map.notes.clone(), written].concat())?;
    Ok(true)
}

fn say(lines: &[String]) -> Result<()> {
    terminal::write_out(&terminal::visible(&(lines.join("\n") + "\n")))
}

/// The week that these views belong to or, if the course lacks it, one that borrows them.
fn week_with<'a>(course: &'a Course, views: &str) -> Result<&'a Week> {
    let mut weeks = course.weeks().iter();
    let borrower = weeks.find(|week| week.views.as_deref() == Some(views));
    course.week(views).or_else(|error| borrower.ok_or(error))
}
