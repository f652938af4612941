//! `grader view`: the menu, one view, or a view as a web page.

use crate::options::{MapOptions, MapSource};
use crate::page;
use crate::weeks::views_of;
use anyhow::{Result, bail, ensure};
use course::Week;
use lab::Lab;
use std::path::{Path, PathBuf};
use terminal::Outcome;
use visualizer::{Failure, Recorder, View, ViewSet};

#[derive(clap::Args)]
pub struct Args {
    /// The week's name or number [default: the one you edited last]
    week: Option<String>,
    /// The number of a view [default: show the menu]
    view: Option<usize>,
    /// Write the view as a web page that plays offline; without VIEW, the week's main search
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    options: MapOptions,
    #[command(flatten)]
    source: MapSource,
}

pub fn run(lab: &Lab, args: &Args) -> Result<Outcome> {
    let week = lab.week_or_current(args.week.as_deref())?;
    ensure!(
        week.own_view().is_none(),
        "the view of {} is a program that takes no arguments. Run it with `{} view {}`.",
        week.label(),
        lab.invocation(),
        week.name
    );
    Ok(Outcome::done_if(show(lab, week, args)?))
}

/// False if the week is locked, or if the student's code failed in the view that was asked for.
fn show(lab: &Lab, week: &Week, args: &Args) -> Result<bool> {
    // Wrong usage and a bad map are refused before the time is spent on grading.
    let views = views_of(week)?;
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
        let main = (1..)
            .zip(views.menu)
            .find(|(_, view)| view.name == views.main);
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
