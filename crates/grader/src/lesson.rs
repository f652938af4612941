//! `grader lesson`: shows a week's lesson, or writes the lessons as web pages.

use crate::Lab;
use crate::arguments::{self, week_in};
use crate::target;
use anyhow::{Context, Result, ensure};
use backups::{Backups, Change};
use clap::{ArgMatches, Command};
use leaks::Secrets;
use lesson::Lesson;
use std::path::Path;
use terminal::{ColorDepth, Outcome, Page, Terminal};

pub fn command() -> Command {
    let html = arguments::path("html", "DIR").long("html").conflicts_with(arguments::EXERCISE)
.help("Write an index and a page for each week into this folder; without WEEK, for all of them");
    Command::new("lesson")
        .about("Read a week's lesson, or write the lessons as web pages")
        .args(target::arguments())
        .arg(html)
}

pub fn run(lab: &Lab, args: &ArgMatches) -> Result<Outcome> {
    match arguments::path_in(args, "html") {
        Some(folder) => write_pages(lab, week_in(args), folder)?,
        None => show(lab, args)?,
    }
    Ok(Outcome::Done)
}

fn show(lab: &Lab, args: &ArgMatches) -> Result<()> {
    let (week, exercise) = target::find(lab, args)?;
    let lesson = Lesson::read(&lab.course, week)?;
    terminal::page_or_print(lab.layout().width, &|width| {
        page(lab, &lesson, exercise, width)
    })?;
    if Terminal::is_interactive() {
        let pages = format!("{} lesson --html lessons", lab.invocation());
        terminal::write_out(&format!("To read the lessons in a browser: {pages}\n"))?;
    }
    Ok(())
}

/// The lesson for a terminal, opened at the exercise with this id.
pub fn page(lab: &Lab, lesson: &Lesson, exercise: Option<&str>, width: usize) -> Page {
    let layout = lab.layout();
    let (width, grader) = (width.min(layout.width), lab.invocation());
    let lines = lesson.lines(width, layout.colour, &grader);
    let depth = ColorDepth::detect_if(layout.colour);
    Page {
        first: exercise
            .and_then(|id| lesson.row_of(id, width, layout.colour, &grader))
            .unwrap_or(0),
        rows: lines.iter().map(|line| depth.encode(line)).collect(),
    }
}

fn write_pages(lab: &Lab, week: Option<&str>, folder: &Path) -> Result<()> {
    let weeks = lab.course.week_or_all(week)?;
    if week.is_none() {
        lab.mention_drafts();
    }
    ensure!(
        folder.is_dir() || !folder.exists(),
        "{} is a file. Give --html a folder.",
        folder.display()
    );
    // The index keeps the weeks whose pages are there already.
    let is_listed = |week: &&course::Week| {
        weeks.iter().any(|wanted| wanted.name == week.name) || lesson::has_page(folder, week)
    };
    let listed: Vec<_> = lab.course.weeks().iter().filter(is_listed).collect();
    // A student's copy has no secrets.
    if handout::weeks_given(lab.course.root(), "exercises")?.is_none() {
        let secrets = Secrets::of(&lab.course);
        let leaks: Vec<_> = listed
            .iter()
            .flat_map(|week| secrets.in_lesson(week))
            .collect();
        ensure!(leaks.is_empty(), "{}", leaks::refusal(&leaks));
    }
    let lessons = listed.iter().map(|week| Lesson::read(&lab.course, week));
    let pages = lesson::pages(&lab.course, &lessons.collect::<Result<Vec<_>>>()?, weeks)?;
    let folder = std::path::absolute(folder)?;
    let changes = pages
        .iter()
        .map(|page| Change::write(folder.join(&page.file_name), page.html.as_str()));
    let replaced = Backups::open(lab.course.root())?
        .overwrite("lesson pages", &changes.collect::<Vec<_>>())
        .with_context(|| format!("cannot write the pages to {}", folder.display()))?;

    for warning in pages.iter().flat_map(|page| &page.warnings) {
        terminal::write_err(&terminal::visible(&format!("{warning}\n")));
    }
    let index = folder.join(&pages[0].file_name);
    let mut message = format!(
        "Wrote {} pages. Open {} in a browser.\n",
        pages.len(),
        index.display()
    );
    if let Some(saved) = replaced.saved_in {
        message += &format!("The files that they replace are in {}.\n", saved.display());
    }
    terminal::write_out(&terminal::visible(&message))
}
