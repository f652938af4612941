//! `view --html`: a view's films as one web page, which the lessons' player plays.

use crate::film_page::FilmPage;
use anyhow::{Context, Result, ensure};
use backups::{Backups, Change};
use course::Origin;
use lab::Lab;
use std::path::Path;
use terminal::grouped;
use visualizer::{Rule, Timeline, View};

/// A page holds every step, at up to 300 bytes a cell for each film.
/// docs/maintainer/performance.md has its timings.
const MOST_CELLS: u64 = 100_000;
/// A long film is played fast enough to end in about this time.
const LONGEST_SECONDS: f64 = 30.0;

pub const CANNOT_PLAY: &str =
    "cannot be a page, which plays only a film of one map, or a race between two";

/// Whether the view is a film or a race, which is all that a page can play.
pub fn can_play(view: &dyn View) -> bool {
    !view.timelines().is_empty()
}

pub fn check_size(rows: i32, cols: i32) -> Result<()> {
    let cells = rows as u64 * cols as u64;
    ensure!(
        cells <= MOST_CELLS,
        "this map is {rows} by {cols}, which is {} cells, and a page holds at most {}. \
         Choose a smaller map, or watch this one in the terminal.",
        grouped(cells),
        grouped(MOST_CELLS)
    );
    Ok(())
}

pub fn check_path(path: &Path) -> Result<()> {
    let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(
        !path.is_dir() && !names_folder,
        "{} is a folder. Name a file, such as {}.",
        path.display(),
        path.join("search.html").display()
    );
    Ok(())
}

/// A name for a page that no file in the current folder has.
pub fn unused_name(stem: &str) -> String {
    let numbered = (2..).map(|number| format!("{stem}-{number}.html"));
    let mut names = [format!("{stem}.html")].into_iter().chain(numbered);
    names
        .find(|name| !Path::new(name).exists())
        .unwrap_or_default()
}

/// What the numbers on the cells mean, in the films whose frontier has priorities.
fn note_on_numbers(timelines: &[Timeline]) -> String {
    let films = || timelines.iter().map(|timeline| &timeline.film);
    if let Some(film) = films().find(|film| film.has_estimates()) {
        let title = &film.title;
        format!(
            "In {title}, a taken cell shows g, the cost so far. A waiting cell shows f = g + h."
        )
    } else if films().any(|film| film.rule == Some(Rule::Lowest) && film.heat.is_some()) {
        "On a taken cell, a number is the cost so far. On a waiting cell, it is the priority."
            .into()
    } else {
        String::new()
    }
}

/// Writes the page, and returns the sentences that say so. A file that it replaces is saved first.
pub fn write(lab: &Lab, title: &str, view: &dyn View, path: &Path) -> Result<Vec<String>> {
    ensure!(can_play(view), "this view {CANNOT_PLAY}");
    check_path(path)?;
    let mut films = Vec::new();
    for timeline in view.timelines() {
        check_size(timeline.tiles.rows, timeline.tiles.cols)?;
        films.push(serde_json::to_string(&timeline.film)?);
    }
    let last = view.last_step();
    let page = FilmPage {
        title,
        source: match lab.origin {
            Origin::Exercises => "Recorded from a student's code.",
            Origin::Solutions => "Recorded from the course's solutions.",
        },
        films: &films,
        pace: view.pace().max(last as f64 / LONGEST_SECONDS),
        note: &note_on_numbers(view.timelines()),
        verdict: (films.len() > 1).then(|| view.caption(last)),
    };
    let html = page.html(lab.course.root())?;
    let path = std::path::absolute(path)?;
    let replaced = Backups::open(lab.course.root())?
        .overwrite("view page", &[Change::write(&path, html)])
        .with_context(|| format!("cannot write the page to {}", path.display()))?;
    let mut said = vec![format!("Wrote {}. Open it in a browser.", path.display())];
    if let Some(saved) = replaced.saved_in {
        said.push(format!(
            "The file that it replaces is in {}.",
            saved.display()
        ));
    }
    Ok(said)
}
