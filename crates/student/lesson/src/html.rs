//! Writes lessons as web pages. Each is one file, with its style, script and films inside.

mod article;
mod direction;
mod figures;
mod index;
mod inline;
mod mathml;
mod page;
mod player;
mod timetable;

pub use figures::NO_SCRIPT;
pub use page::{Page, has_page};

use crate::{Lesson, Pictures};
use anyhow::Result;
use article::{Article, Entry};
use course::{Course, Week, escape_markup};
use direction::Direction;
use page::{Document, ENGLISH, THEME_BUTTON, file_name, top_bar};
use std::path::Path;

/// An index of all the `lessons`, and then the page of each that is among the `wanted` weeks.
pub fn pages(course: &Course, lessons: &[Lesson], wanted: &[Week]) -> Result<Vec<Page>> {
    let mut pages = vec![index::page(course, lessons)?];
    for (position, lesson) in lessons.iter().enumerate() {
        if wanted.iter().any(|week| week.name == lesson.week.name) {
            pages.push(week_page(course, lessons, position)?);
        }
    }
    Ok(pages)
}

/// A page with no lesson. `body` has figures that play what is `recorded`, as in a figures.json.
/// `root` is the course's.
pub fn figure_page(root: &Path, title: &str, body: &str, recorded: &str) -> Result<String> {
    let heading = escape_markup(title);
    let top_bar =
        format!("<header class=\"top\"><h1 class=\"brand\">{heading}</h1>{THEME_BUTTON}</header>");
    let document = Document {
        // Every word of it is ours.
        language: Some("en"),
        title,
        top_bar: &top_bar,
        body,
        figures: &player::embed(root, recorded)?,
    };
    Ok(document.html())
}

fn week_page(course: &Course, lessons: &[Lesson], position: usize) -> Result<Page> {
    let lesson = &lessons[position];
    let week = lesson.week;
    let recorded = figures::Recorded::read(week)?;
    let pictures = Pictures::of(course, week)?;
    let article = Article::write(lesson, lessons, &recorded, &pictures);

    let mut contents = String::new();
    for Entry { id, html, class } in &article.contents {
        contents += &format!("<li class=\"{class}\"><a href=\"#{id}\">{html}</a></li>\n");
    }
    if !contents.is_empty() {
        contents = format!(
            "<nav class=\"contents\" aria-label=\"Contents\"><details open><summary {ENGLISH}>Contents</summary>\n\
             <ol>\n{contents}</ol></details></nav>"
        );
    }
    let mut onward = String::new();
    for (relation, word, other) in [
        ("prev", "Previous", position.wrapping_sub(1)),
        ("next", "Next", position + 1),
    ] {
        if let Some(Lesson { week, .. }) = lessons.get(other) {
            let (file, label, title) = (file_name(week), week.label(), escape_markup(&week.title));
            onward += &format!(
                "<a rel=\"{relation}\" href=\"{file}\"><small {ENGLISH}>{word}: {label}</small><bdi>{title}</bdi></a>"
            );
        }
    }
    let body = format!(
        "<div class=\"lesson\"{}>{}\n<main id=\"main\">\n{}<div class=\"onward\">{onward}</div>\n</main></div>",
        article.direction.attribute(Direction::LeftToRight),
        contents,
        article.html
    );
    let title = format!("{}: {}", week.label(), week.title);
    let document = Document {
        language: course.language(),
        title: &title,
        top_bar: &top_bar(course.title(), lessons, Some(position)),
        body: &body,
        figures: &recorded.embed(course.root())?,
    };
    let file_name = file_name(week);
    let unrecorded = article.missing_figures.iter().map(|name| {
        format!("{file_name} has no figure {name:?}: it is not recorded. A teacher can run `teacher generate`.")
    });
    let warnings = unrecorded.chain(pictures.faults.iter().cloned()).collect();
    Ok(Page {
        html: document.html(),
        file_name,
        warnings,
    })
}
