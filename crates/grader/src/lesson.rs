//! `grader lesson`: shows a week's lesson, or writes the lessons as web pages.

use crate::Lab;
use anyhow::{Context, Result, ensure};
use backups::{Backups, Change};
use lesson::Lesson;
use std::path::{Path, PathBuf};
use terminal::{ColorDepth, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// The week's name or number [default: the one you edited last; with --html, all]
    week: Option<String>,
    /// Write an index and a page for each week into this folder
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,
}

pub fn run(lab: &Lab, args: &Args) -> Result<Outcome> {
    match &args.html {
        Some(folder) => write_pages(lab, args.week.as_deref(), folder)?,
        None => show(lab, args.week.as_deref())?,
    }
    Ok(Outcome::Done)
}

fn show(lab: &Lab, week: Option<&str>) -> Result<()> {
    let lesson = Lesson::read(&lab.course, lab.course.week_or_current(week)?)?;
    let layout = lab.layout();
    let depth = if layout.colour {
        ColorDepth::detect()
    } else {
        ColorDepth::None
    };
    let lines = lesson.lines(layout.width, layout.colour, &lab.invocation());
    let text: String = lines.iter().map(|line| depth.encode(line) + "\n").collect();
    terminal::write_out(&text)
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
    let lessons = weeks.iter().map(|week| Lesson::read(&lab.course, week));
    let pages = lesson::pages(lab.course.title(), &lessons.collect::<Result<Vec<_>>>()?)?;
    let folder = std::path::absolute(folder)?;
    let changes = pages
        .iter()
        .map(|page| Change::write(folder.join(&page.file_name), page.html.as_str()));
    let replaced = Backups::open(lab.course.root())?
        .overwrite("lesson pages", &changes.collect::<Vec<_>>())
        .with_context(|| format!("cannot write the pages to {}", folder.display()))?;

    for page in &pages {
        for name in &page.missing_figures {
            terminal::write_err(&format!(
                "{} has no figure {name:?}: it is not recorded. A teacher can run `cargo run -p teacher -- generate`.\n",
                page.file_name
            ));
        }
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
